#pragma once

#include "editor/pages/previews/floor_overlays.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLayout;
class QStackedWidget;

namespace frostline {

class SeedCheck;

/// The floor that a design gives for a seed and a depth, with overlays and the many-seed check.
class FloorPreview : public QWidget {
    Q_OBJECT

public:
    explicit FloorPreview(QWidget* parent = nullptr);

    /// Zoom and overlay stay as they are. The seed check's result lasts as long as the Ruleset
    /// is the same object.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth);

signals:
    /// The user wants to see this floor.
    void floorChosen(frostline::Seed seed, int depth);

private:
    class OutlinedMap;

    QLayout* createToolRow();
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
    QStackedWidget* pages_;
    OutlinedMap* map_;
    QLabel* failure_;
    QLabel* legend_;
    QLabel* status_;
    QLabel* cursor_;
    SeedCheck* check_;
};

} // namespace frostline
