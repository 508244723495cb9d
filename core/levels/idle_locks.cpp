#include "core/levels/idle_locks.h"

#include "core/generation/layout.h"
#include "core/reachability/exploration.h"
#include "core/reachability/level_setting.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind walkedRound{"lock_guards_nothing",
                                  FROSTLINE_TR("Lock %1 guards nothing: it can be walked round."),
                                  Severity::Warning};
constexpr ProblemKind nothingBehind{
    "lock_guards_nothing", FROSTLINE_TR("Lock %1 guards nothing: there is nothing behind it."),
    Severity::Warning};

/// The cells of the level that cannot be reached while the locks of the letter stay shut.
BitGrid behindLocks(const LevelSetting& setting, int letter) {
    Terrain shut = setting.terrain;
    for (const Point lock : shut.cellsOf(lockTile(letter))) {
        shut.set(lock, Tile::Wall);
    }
    return setting.inLevel(
        shut.walkable().without(Exploration(shut, firstCellOf(shut, Tile::Start)).reachedCells()));
}

bool holdsAnything(const Blueprint& level, const BitGrid& cells) {
    const auto isInside = [&](const Placements::Placed& placed) { return cells.test(placed.cell); };
    return std::ranges::any_of((cells & level.terrain.fixtures()).cells(),
                               [&](Point cell) { return level.terrain.at(cell) != Tile::Door; }) ||
           std::ranges::any_of(level.placements.lists(), [&](const auto* list) {
               return std::ranges::any_of(*list, isInside);
           });
}

} // namespace

Problems idleLocks(const Blueprint& level, const Level& design) {
    std::array<std::optional<Point>, keyLetterCount> firstLocks;
    level.terrain.walkable().without(level.terrain.passable()).forEachCell([&](Point cell) {
        std::optional<Point>& first = firstLocks[letterIndex(level.terrain.at(cell))];
        first = first.value_or(cell);
    });
    // A lock that only some variations can get round is there on purpose.
    if (!level.groups.empty() || level.terrain.walkable() == level.terrain.passable()) {
        return {};
    }
    const LevelSetting setting(level, design.kind);
    const bool getsLoot = design.kind == LevelKind::Level && design.populate;
    Problems problems;
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        const BitGrid behind = firstLocks[letter] ? behindLocks(setting, letter) : BitGrid();
        if (firstLocks[letter] && !(behind.any() && (getsLoot || holdsAnything(level, behind)))) {
            problems.push_back({.kind = behind.any() ? nothingBehind : walkedRound,
                                .path = {"levels", level.id, "rows"},
                                .arguments = {{letterOf(lockTile(letter))}},
                                .cell = firstLocks[letter]});
        }
    }
    return problems;
}

} // namespace frostline
