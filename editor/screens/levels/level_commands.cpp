#include "editor/screens/levels/level_commands.h"

#include "editor/screens/levels/level_clipboard.h"
#include "editor/screens/levels/resize_dialog.h"
#include "editor/text/problem_text.h"

namespace frostline {

namespace {

std::size_t placedAndWaypoints(const Level& level) {
    std::size_t count = placementCount(level);
    for (const auto& [cell, monster] : level.monsters) {
        count += monster->patrol.size();
    }
    return count;
}

} // namespace

LevelCommands::LevelCommands(LevelDraft& draft, LevelCanvas& canvas)
    : QObject(&canvas), draft_(draft), canvas_(canvas) {}

Rect LevelCommands::markedArea() const {
    const std::optional<Point> cell = draft_.chosenCell();
    return cell ? Rect::at(*cell, 1, 1).clippedTo(boundsOf(draft_.stored())) : draft_.selection();
}

void LevelCommands::copy() {
    const Rect area = markedArea().empty() ? boundsOf(draft_.stored()) : markedArea();
    if (!area.empty()) {
        copyToClipboard(pieceOf(draft_.stored(), area));
    }
}

void LevelCommands::cut() {
    if (!markedArea().empty()) {
        copy();
    }
    remove();
}

void LevelCommands::paste() {
    const Result<Level> piece = pieceInClipboard();
    if (!piece) {
        emit draft_.refused(
            tr("The clipboard holds no level. %1").arg(problemLine(piece.problem())));
        return;
    }
    draft_.select({});
    draft_.setStamp(*piece);
    canvas_.setTool(LevelTool::Pencil);
    canvas_.setFocus();
    const Rect size = boundsOf(*piece);
    if (size.clippedTo(boundsOf(draft_.stored())) != size) {
        emit draft_.refused(tr("The stamp is %1 × %2. Resize the level if all of it is to fit.")
                                .arg(size.width())
                                .arg(size.height()));
    }
}

void LevelCommands::remove() {
    Level level = draft_.stored();
    if (const std::optional<Point> cell = draft_.chosenCell(); cell && holdsEntity(level, *cell)) {
        removeEntity(level, *cell);
        draft_.apply(tr("Remove an entity from %1"), std::move(level));
    } else if (!markedArea().empty()) {
        clearArea(level, markedArea());
        draft_.apply(tr("Clear cells in %1"), std::move(level));
    } else {
        emit draft_.refused(tr("Select some cells (R) or an entity (S) first."));
    }
}

void LevelCommands::selectAll() {
    canvas_.setTool(LevelTool::Select);
    draft_.select(boundsOf(draft_.stored()));
}

void LevelCommands::reorient(Reorientation how) {
    if (!canvas_.isVisible()) {
        emit draft_.refused(tr("Go to the Paint tab first."));
        return;
    }
    const bool isTurn = how == Reorientation::Clockwise || how == Reorientation::Anticlockwise;
    Level level = draft_.stored();
    const Rect selection = draft_.selection();
    if (usesStamp(canvas_.tool()) && draft_.hasLargeStamp()) {
        draft_.setStamp(reoriented(draft_.stamp(), how));
    } else if (selection.empty() || selection == boundsOf(level)) {
        draft_.select({});
        draft_.apply(isTurn ? tr("Rotate %1") : tr("Mirror %1"), reoriented(level, how));
        if (boundsOf(draft_.stored()) != boundsOf(level)) {
            canvas_.fit();
        }
    } else if (const std::optional<Rect> turned = reorientArea(level, selection, how)) {
        draft_.apply(isTurn ? tr("Rotate cells in %1") : tr("Mirror cells in %1"),
                     std::move(level));
        draft_.select(*turned);
    } else {
        emit draft_.refused(tr("Rotated, the selection would not fit in the level."));
    }
}

void LevelCommands::askToResize() {
    if (ResizeDialog dialog(draft_.stored(), &canvas_); dialog.exec() == QDialog::Accepted) {
        resizeTo(dialog.area());
    }
}

void LevelCommands::cropToSelection() {
    if (draft_.selection().empty()) {
        emit draft_.refused(tr("Select the cells to keep (R) first."));
    } else {
        resizeTo(draft_.selection());
    }
}

void LevelCommands::resizeTo(Rect area) {
    if (area != boundsOf(draft_.stored())) {
        draft_.select({});
        const std::size_t before = placedAndWaypoints(draft_.stored());
        draft_.apply(tr("Resize %1"), resized(draft_.stored(), area));
        canvas_.fit();
        if (const std::size_t lost = before - placedAndWaypoints(draft_.stored()); lost > 0) {
            emit draft_.refused(
                tr("Monsters, items and waypoints that were cut off: %1").arg(lost));
        }
    }
}

} // namespace frostline
