#pragma once

#include "editor/screens/levels/level_marks.h"
#include "editor/screens/levels/strokes.h"
#include "widgets/map/cell_canvas.h"
#include "widgets/map/map_item.h"

#include <set>

namespace frostline {

/// Shows a draft, with its faults, and turns the mouse and the keys into strokes of a tool.
class LevelCanvas : public CellCanvas {
    Q_OBJECT

public:
    explicit LevelCanvas(LevelDraft& draft);

    LevelTool tool() const { return tool_; }
    void setTool(LevelTool tool);
    void showOverlay(LevelOverlay overlay, bool isShown);
    /// Centres the cell, chooses it and puts the cursor there.
    void goTo(Point cell);
    /// What an action "here" means: the cursor's cell, or else the chosen or the one selected.
    std::optional<Point> cellInHand() const;

signals:
    void toolChanged();
    void menuRequested(const QPoint& globalPosition);

protected:
    Rect grid() const override;
    void paintGrid(QPainter& painter, const QRectF& exposed) override;
    void press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void drag(Point cell) override;
    void release() override;
    void abandon() override;
    bool event(QEvent* event) override;

private:
    void dropStroke();
    void refreshPictures();
    void paintFaults(QPainter& painter) const;
    void paintCursor(QPainter& painter, const QRectF& exposed);
    void requestMenu();

    LevelDraft& draft_;
    LevelTool tool_ = LevelTool::Pencil;
    std::set<LevelOverlay> overlays_;
    MapItem map_;
    MapItem brush_;
    bool isMapStale_ = true;
    bool isBrushStale_ = true;

    std::unique_ptr<Stroke> stroke_;
    Rect selectionBeforeStroke_;
    std::optional<Point> chosenBeforeStroke_;
    /// Where the pencil last was, from which Shift draws a line.
    std::optional<Point> lastPencilled_;
    bool opensMenuOnRelease_ = false;
};

} // namespace frostline
