#pragma once

#include "core/base/point.h"
#include "core/content/entity.h"
#include "core/content/table.h"

namespace frostline {

inline constexpr int largestLevelSide = 512;

enum class LevelKind { Level, Vault };
std::span<const EnumName> namesOf(LevelKind);

struct MonsterPlacement {
    /// An enemy or an encounter.
    std::string enemy;
    /// Waypoints, each written as `cellText` does.
    std::vector<std::string> patrol;
};

struct ItemPlacement {
    std::string item;
};

/// An authored floor, or a vault: a set piece to stamp into generated ones.
struct Level : Entity {
    LevelKind kind = LevelKind::Level;
    /// Whether a level also gets its zone's random monsters and loot.
    bool populate = false;
    /// How a vault may be turned.
    bool rotate = true;
    bool mirror = true;
    std::vector<std::string> rows;
    /// Both are keyed by `cellText`.
    Table<MonsterPlacement> monsters;
    Table<ItemPlacement> items;
};

/// "3,4"
std::string cellText(Point cell);
/// Reads exactly what `cellText` writes, so that a cell has one key.
std::optional<Point> parseCell(const std::string& text);

} // namespace frostline
