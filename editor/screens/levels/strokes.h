#pragma once

#include "editor/screens/levels/level_draft.h"

namespace frostline {

enum class LevelTool {
    Pencil,
    Line,
    Rectangle,
    FilledRectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    Entities,
    Patrol
};

/// Whether the tool lays down the stamp.
bool usesStamp(LevelTool tool);
/// A lone placement keeps to plain floor, so that a slip of the hand never breaches a wall or
/// destroys a lock. Any other stamp goes anywhere.
bool takesStamp(const LevelDraft& draft, Point cell);

/// Where the stamp's top left corner goes when the pencil is at the cell.
Point stampCorner(const Level& stamp, Point cell);

/// One use of a tool, from the press to the release. Until it is finished it changes the draft
/// alone. Its cells may lie outside the level.
class Stroke {
public:
    virtual ~Stroke() = default;

    /// First to the cell where it began.
    virtual void moveTo(Point cell) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<Stroke> beginStroke(LevelTool tool, LevelDraft& draft, Point cell);

} // namespace frostline
