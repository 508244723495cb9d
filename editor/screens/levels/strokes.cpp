#include "editor/screens/levels/strokes.h"

#include "core/content/level_edits.h"

#include <QCoreApplication>

#include <set>

namespace frostline {
namespace {

struct StrokeText {
    Q_DECLARE_TR_FUNCTIONS(StrokeText)
};

/// Whether the stamp is one cell with a monster, an item or an object in it.
bool stampsLonePlacement(const LevelDraft& draft) {
    return !draft.hasLargeStamp() && placementCount(draft.stamp()) > 0;
}

class DraftStroke : public Stroke {
public:
    DraftStroke(LevelDraft& levelDraft, Point cell) : draft(levelDraft), first(cell) {}

protected:
    LevelDraft& draft;
    const Point first;
};

/// Lays down the stamp, in the cells that take it.
class StampStroke : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

protected:
    /// Returns whether some cells had to be left out.
    bool paint(Level& level, std::vector<Point> cells) const {
        const std::size_t leftOut =
            std::erase_if(cells, [&](Point cell) { return !takesStamp(draft, cell); });
        const bool isLone = stampsLonePlacement(draft);
        const std::vector<std::string> rows = isLone ? level.rows : std::vector<std::string>();
        paintCells(level, draft.stamp(), cells, first);
        // A lone placement goes into a group's cell, and leaves it in the group.
        if (isLone) {
            level.rows = rows;
        }
        return leftOut > 0;
    }

    void commit(const QString& stepName, bool hasLeftOut) const {
        draft.commit(stepName);
        if (hasLeftOut) {
            emit draft.refused(
                StrokeText::tr("Monsters, items and objects go only on plain floor."));
        }
    }
};

class PencilStroke final : public StampStroke {
public:
    using StampStroke::StampStroke;

    void moveTo(Point cell) override {
        Level level = draft.level();
        const std::vector<Point> cells = lineCells(std::exchange(last_, cell), cell);
        if (draft.hasLargeStamp()) {
            for (const Point each : cells) {
                pastePiece(level, draft.stamp(), stampCorner(draft.stamp(), each));
            }
        } else {
            hasLeftOut_ |= paint(level, cells);
        }
        draft.preview(std::move(level));
    }

    void finish() override { commit(StrokeText::tr("Paint in %1"), hasLeftOut_); }

private:
    bool hasLeftOut_ = false;
    Point last_ = first;
};

/// A shape that is drawn afresh wherever the pointer goes, with the stamp as its pattern.
class ShapeStroke final : public StampStroke {
public:
    ShapeStroke(LevelDraft& levelDraft, Point cell, LevelTool tool)
        : StampStroke(levelDraft, cell), tool_(tool) {}

    void moveTo(Point cell) override {
        Level level = draft.stored();
        hasLeftOut_ = paint(level, cellsTo(cell));
        draft.preview(std::move(level));
    }

    void finish() override {
        if (tool_ == LevelTool::Fill) {
            commit(StrokeText::tr("Fill in %1"), hasLeftOut_);
        } else {
            commit(tool_ == LevelTool::Line ? StrokeText::tr("Draw a line in %1")
                                            : StrokeText::tr("Draw a rectangle in %1"),
                   hasLeftOut_);
        }
    }

private:
    std::vector<Point> cellsTo(Point cell) const {
        const Rect bounds = boundsOf(draft.stored());
        if (tool_ == LevelTool::Line) {
            return lineCells(first, cell);
        }
        if (tool_ == LevelTool::Fill) {
            const Rect selection = draft.selection();
            return cellsJoinedTo(draft.stored(), first,
                                 selection.contains(first) ? selection : bounds);
        }
        const Rect area = Rect::spanning(first, cell);
        std::vector<Point> cells = cellsIn(area.clippedTo(bounds));
        if (tool_ == LevelTool::Rectangle) {
            std::erase_if(cells, [&](Point each) { return area.grown(-1).contains(each); });
        }
        return cells;
    }

    LevelTool tool_;
    bool hasLeftOut_ = false;
};

class EraserStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override {
        Level level = draft.level();
        for (const Point each : lineCells(std::exchange(last_, cell), cell)) {
            if (erased_.insert(each).second) {
                eraseCell(level, each);
            }
        }
        draft.preview(std::move(level));
    }

    void finish() override { draft.commit(StrokeText::tr("Erase in %1")); }

private:
    Point last_ = first;
    /// Erasing a cell twice would take the floor as well as what stood on it.
    std::set<Point> erased_;
};

class PickerStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override { draft.select(Rect::spanning(first, cell)); }

    void finish() override {
        const Rect area = draft.selection();
        draft.select({});
        if (!area.empty()) {
            draft.setStamp(pieceOf(draft.stored(), area));
        }
    }
};

class SelectStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override { draft.select(Rect::spanning(first, cell)); }
    void finish() override {}
};

class MoveStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override {
        Level level = draft.stored();
        const Rect bounds = boundsOf(level);
        const Point corner{
            std::clamp(area_.left + cell.x - first.x, 0, bounds.width() - area_.width()),
            std::clamp(area_.top + cell.y - first.y, 0, bounds.height() - area_.height())};
        moveArea(level, area_, corner);
        draft.preview(std::move(level));
        draft.select(Rect::at(corner, area_.width(), area_.height()));
    }

    void finish() override { draft.commit(StrokeText::tr("Move cells in %1")); }

private:
    Rect area_ = draft.selection();
};

class EntityStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override {
        Level level = draft.stored();
        if (cell == first) {
            draft.discard();
            draft.chooseCell(boundsOf(level).contains(cell) ? std::optional(cell) : std::nullopt);
        } else if (moveEntity(level, first, cell)) {
            draft.preview(std::move(level));
            draft.chooseCell(cell);
        } else if (holdsEntity(level, first)) {
            draft.discard();
            draft.chooseCell(first);
            emit draft.refused(StrokeText::tr("That cell is taken, or outside the level."));
        }
    }

    void finish() override { draft.commit(StrokeText::tr("Move an entity in %1")); }
};

/// A click chooses a monster, or adds a waypoint to the chosen one's patrol, or takes one out.
class PatrolStroke final : public DraftStroke {
public:
    using DraftStroke::DraftStroke;

    void moveTo(Point cell) override {
        Level level = draft.stored();
        const std::optional<Point> monster = draft.chosenCell();
        if (level.monsters.find(cellText(first))) {
            draft.chooseCell(first);
        } else if (!monster || !level.monsters.find(cellText(*monster))) {
            emit draft.refused(
                StrokeText::tr("Click a monster first, and then the cells that it walks to."));
        } else if (boundsOf(level).contains(cell)) {
            toggleWaypoint(level, *monster, cell);
            draft.preview(std::move(level));
        }
    }

    void finish() override { draft.commit(StrokeText::tr("Change a patrol in %1")); }
};

} // namespace

bool usesStamp(LevelTool tool) {
    return tool <= LevelTool::Fill;
}

bool takesStamp(const LevelDraft& draft, Point cell) {
    return !stampsLonePlacement(draft) || takesPlacements(letterAt(draft.stored(), cell));
}

Point stampCorner(const Level& stamp, Point cell) {
    return cell - boundsOf(stamp).centre();
}

std::unique_ptr<Stroke> beginStroke(LevelTool tool, LevelDraft& draft, Point cell) {
    switch (tool) {
    case LevelTool::Pencil:
        return std::make_unique<PencilStroke>(draft, cell);
    case LevelTool::Eraser:
        return std::make_unique<EraserStroke>(draft, cell);
    case LevelTool::Picker:
        return std::make_unique<PickerStroke>(draft, cell);
    case LevelTool::Select:
        if (draft.selection().contains(cell)) {
            return std::make_unique<MoveStroke>(draft, cell);
        }
        return std::make_unique<SelectStroke>(draft, cell);
    case LevelTool::Entities:
        return std::make_unique<EntityStroke>(draft, cell);
    case LevelTool::Patrol:
        return std::make_unique<PatrolStroke>(draft, cell);
    default:
        return std::make_unique<ShapeStroke>(draft, cell, tool);
    }
}

} // namespace frostline
