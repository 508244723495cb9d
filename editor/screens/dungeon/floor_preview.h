#pragma once

#include "core/lab/surveys/floor_survey.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class ContactSheet;
class FloorHistogram;
class FloorView;
class NoteLabel;
class RequirementNote;
class SeedCheck;

/// What a design gives at a depth: one seed's floor, a contact sheet, or a histogram above the
/// floor. The many-seed check is below them all.
class FloorPreview : public QWidget {
    Q_OBJECT

public:
    FloorPreview();

    /// Zoom and overlay stay as they are. Results over many seeds last as long as the Ruleset is
    /// the same object.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth);
    /// With separators. They are enabled only while it is in view.
    QList<QAction*> menuActions() const;

signals:
    /// The user wants to see this floor.
    void floorChosen(frostline::Seed seed, int depth);
    void placeChosen(const frostline::Path& place);
    /// The user wants the floor on show as a level.
    void editRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Tab { FloorTab, SheetTab, HistogramTab };

    void createActions();
    void addTab(const QString& title, const QString& menuText, QKeyCombination keys);
    void showEditAction(bool isAuthored);
    void showTab();
    void openFloor(Seed seed, int depth);
    void openFailure(const FloorFailure& failure);

    std::shared_ptr<const Ruleset> rules_;
    Seed seed_;
    int depth_ = 1;
    QTabBar* tabs_;
    NoteLabel* authored_;
    FloorView* floor_;
    ContactSheet* sheet_;
    FloorHistogram* histogram_;
    RequirementNote* requirement_;
    SeedCheck* check_;
    QActionGroup* actions_;
    QAction* edit_;
};

} // namespace frostline
