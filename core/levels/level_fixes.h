#pragma once

#include "core/base/problem.h"
#include "core/content/level.h"
#include "core/content/object.h"

namespace frostline {

enum class LevelFix {
    AddRoom,
    PlaceStart,
    PlaceStairs,
    MakeFloor,
    MakeWall,
    CarveCorridor,
    PlaceKey,
    MoveKey,
    MoveToFloor,
    RemovePlacement
};
/// The labels are imperatives, such as "Carve a corridor".
std::span<const EnumName> namesOf(LevelFix);

/// The quick fix for one of a level's problems, if its kind has one. This is cheap.
std::optional<LevelFix> fixFor(const Problem& problem);

/// The problem must be of this very level, and have a fix. Fails if there is no room for that.
Result<Level> withFix(Level level, const Problem& problem, const Levers& levers = {});

} // namespace frostline
