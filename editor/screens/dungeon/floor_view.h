#pragma once

#include "editor/screens/dungeon/floor_overlays.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// The floor that a design gives for a seed and a depth, with overlays; or why it gives none.
class FloorView : public QWidget {
    Q_OBJECT

public:
    FloorView();

    /// Zoom and overlay stay as they are.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth);
    bool hasFloor() const { return studied_.has_value(); }
    /// Leaves only the map and its summary.
    void setCompact(bool isCompact);
    void showNextOverlay();

signals:
    void placeChosen(const frostline::Path& place);

private:
    class OutlinedMap;

    QWidget* createToolRow();
    QWidget* createFailurePage();
    OverlayKind overlayKind() const;
    void showFloor();
    void showFailure(const Problem& problem);
    void showOverlay();
    void showCursor();
    QString summary() const;
    QString nameAt(Point cell) const;
    QString describe(Point cell) const;

    std::shared_ptr<const Ruleset> rules_;
    std::optional<StudiedFloor> studied_;
    QComboBox* overlays_;
    QStackedWidget* screens_;
    OutlinedMap* map_;
    QLabel* failure_;
    QLabel* legend_;
    QLabel* status_;
    QLabel* cursor_;
    QPushButton* goToField_;
    QWidget* tools_ = nullptr;
    Path faultyField_;
};

} // namespace frostline
