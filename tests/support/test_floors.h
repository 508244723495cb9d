#pragma once

#include "core/base/random_stream.h"
#include "core/grid/terrain.h"

#include <string_view>

namespace frostline::test {

/// The terrain of a text level that is known to be well formed.
Terrain terrainFrom(std::string_view text);

/// Each cell is set with the given chance.
BitGrid randomCells(int width, int height, int percent, RandomStream& stream);

Point randomCell(const BitGrid& grid, RandomStream& stream);

/// The cells that a player can reach from the first start, by a plain flood fill over the tiles
/// that shares no code with the game's check.
BitGrid floodWithKeys(const Terrain& terrain);

} // namespace frostline::test
