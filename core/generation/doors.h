#pragma once

#include "core/base/random_stream.h"
#include "core/grid/terrain.h"

#include <span>
#include <vector>

namespace frostline {

/// The walkable cells in a room's four walls, corners apart.
std::vector<Point> openingsOf(Rect room, const Terrain& terrain);

/// Whether a door would fit: the cell has wall on two opposite sides and a way on the other two.
bool isDoorway(Point cell, const Terrain& terrain);

/// Puts a door, with the given chance, in each doorway of the rooms.
void addDoors(Terrain& terrain, std::span<const Rect> rooms, Chance chance, RandomStream& stream);

} // namespace frostline
