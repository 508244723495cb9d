#pragma once

#include "core/reachability/blueprint.h"
#include "core/reachability/route.h"

namespace frostline {

/// The cells that come within reach with one more key.
struct Opening {
    /// Its letter index; absent for the cells that need no key.
    std::optional<int> key;
    BitGrid cells;
};

/// First what needs no key, then each key that can be had, in an order in which it can be fetched.
std::vector<Opening> openingsFrom(const Terrain& terrain, Point start);

/// The cells which, if blocked, would cut some of the others off from the rest.
BitGrid chokepointsOf(const BitGrid& walkable);

/// What a designer needs to see of a level while painting it. Every grid has the level's size.
struct LevelStudy {
    /// The walkable cells that cannot be reached: in a vault, from outside it. A level with no
    /// start has none.
    BitGrid cutOff;
    /// Empty without a start.
    std::vector<Opening> openings;
    /// Never in a vault.
    std::optional<Route> route;
    BitGrid chokepoints;
};

/// Of the variation that fails, if one does.
LevelStudy studyLevel(const Blueprint& level, LevelKind kind);

/// Whether every cell can be reached in that variation.
bool canBeFinished(const Blueprint& level, LevelKind kind, Variation variation);

/// The one of the level's problems that says why this cell is cut off or at fault, if any does.
std::optional<Problem> problemAt(const Blueprint& level, const LevelStudy& study, Point cell);

} // namespace frostline
