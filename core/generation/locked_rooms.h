#pragma once

#include "core/base/random_stream.h"
#include "core/generation/layout.h"

#include <span>

namespace frostline {

/// Gives a connected floor `count` locked rooms, lettered from A, each with a key that can be
/// fetched: in the open, or in the room before. They are dead ends among `rooms`, or are dug into
/// the rock; start, stairs and vaults stay outside them. False, with the work half done, if there
/// is no space for them all.
[[nodiscard]] bool addLockedRooms(Layout& layout, std::span<const Rect> rooms, int count,
                                  RandomStream& stream);

} // namespace frostline
