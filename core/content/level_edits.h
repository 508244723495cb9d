#pragma once

#include "core/content/level_cells.h"

namespace frostline {

// The edits that painting makes. A piece is a level of its own, cut out of another or made for a
// brush. Placements and waypoints travel with their cells. Cells that fall outside a level are
// dropped, but only resizing drops a waypoint: elsewhere it stays, as a design problem.

enum class Reorientation { Clockwise, Anticlockwise, LeftToRight, TopToBottom };

/// Its monsters keep their whole patrols, which may lead outside it.
Level pieceOf(const Level& level, Rect area);

/// Gives each cell what the piece has there, when it is repeated from `origin` in all directions.
/// Placements stay unless the piece has one of the same sort. A start moves the one there was, and
/// a piece's `?` leaves a cell alone in what is no vault.
void paintCells(Level& level, const Level& piece, std::span<const Point> cells, Point origin);
/// Paints the piece once, in place of the placements that it covers.
void pastePiece(Level& level, const Level& piece, Point corner);
/// Takes the placements off a cell, or else its entity, or else blanks it.
void eraseCell(Level& level, Point cell);
void clearArea(Level& level, Rect area);

/// Leaves blank cells behind. The area must be inside the level.
void moveArea(Level& level, Rect area, Point corner);
/// Turns or mirrors the area about its middle, or as near to that as the level's edges allow, and
/// returns where it then lies. Nothing, and no change, if it would not fit.
std::optional<Rect> reorientArea(Level& level, Rect area, Reorientation how);
Level reoriented(const Level& level, Reorientation how);
/// The level becomes `area`, which may reach beyond it. New cells are blank.
Level resized(const Level& level, Rect area);

/// Whether the cell has a placement, or else a door, start, stairs, key or lock.
bool holdsEntity(const Level& level, Point cell);
/// Moves the first there is of the cell's monster, its item, its object and its tile, which leaves
/// floor. False, and no change, if the other cell is outside the level or taken.
bool moveEntity(Level& level, Point from, Point to);
/// Removes what `moveEntity` would move.
void removeEntity(Level& level, Point cell);
/// Adds the waypoint to the end of the monster's patrol, or takes it out if it is there.
void toggleWaypoint(Level& level, Point monster, Point waypoint);

} // namespace frostline
