#pragma once

#include "core/content/tile.h"

#include <array>

namespace frostline {

/// The colour of each letter's keys and locks, as 0xRRGGBB, on screen and in exported maps.
inline constexpr std::array<std::uint32_t, keyLetterCount> keyColours = {
    0xffb340, 0x5cc8ff, 0xff8ad0, 0xb9a0ff, 0xe4f25a, 0xf2f2f2};

} // namespace frostline
