#pragma once

#include "core/base/rect.h"
#include "core/content/level.h"

namespace frostline {

// A level's rows as cells, however ragged or faulty they are, and the shapes that tools draw.

/// In a vault, the cell stays as the generator made it.
inline constexpr char keepLetter = '?';

/// As wide as the longest row.
Rect boundsOf(const Level& level);

/// A space, the missing end of a short row and the outside are all `#`. What is not printable
/// ASCII is `*`, which is no tile either.
char letterAt(const Level& level, Point cell);
/// The cell must be inside the bounds. A row whose cell already reads so is left as it is written.
void setLetter(Level& level, Point cell, char letter);
/// What an empty cell holds: wall, or in a vault `?`.
char blankLetterOf(const Level& level);
/// Whether a level of this kind may hold the letter.
bool suitsKind(char letter, LevelKind kind);
bool holdsPlacement(const Level& level, Point cell);
/// Plain floor does, and a group's cell for when it is floor.
bool takesPlacements(char letter);

/// Gives `groups` an entry for each digit in the rows, and for no other.
void listGroups(Level& level);

/// From one cell to the other in straight steps, so that a line of floor can be walked.
std::vector<Point> lineCells(Point from, Point to);
/// In reading order.
std::vector<Point> cellsIn(Rect area);
/// The cells inside `limit` that have the letter of `from` and are joined to it by straight steps.
std::vector<Point> cellsJoinedTo(const Level& level, Point from, Rect limit);

} // namespace frostline
