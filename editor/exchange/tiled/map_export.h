#pragma once

#include "core/content/level.h"

namespace frostline::tiled {

/// The picture of the tileset, which must be in the same folder as an exported map.
inline constexpr const char* tilesetImageName = "frostline-tiles.png";

// The level must have tiles, only letters for which `isRowLetter` holds, and cells that parse.

std::string writeTmx(const Level& level);
std::string writeTmj(const Level& level);

} // namespace frostline::tiled
