#pragma once

#include "core/base/random_stream.h"
#include "core/grid/terrain.h"

namespace frostline {

/// Sinks up to `count` rounded chasms in open floor, leaving a ledge along the walls. They may cut
/// the floor apart, so repair comes afterwards.
void addChasms(Terrain& terrain, int count, RandomStream& stream);

} // namespace frostline
