#pragma once

#include "core/base/point.h"
#include "core/content/entity.h"
#include "core/content/table.h"

namespace frostline {

inline constexpr int largestLevelSide = 512;

enum class LevelKind { Level, Vault };
std::span<const EnumName> namesOf(LevelKind);

// A placement names an entity, or else a named `table`, or else draws `fromZone`. It is there by
// its `chance`.

struct MonsterPlacement {
    /// An enemy or an encounter.
    std::string enemy;
    /// Waypoints, each written as `cellText` does.
    std::vector<std::string> patrol;
    std::string table;
    bool fromZone = false;
    Chance chance = Chance::percent(100);

    friend bool operator==(const MonsterPlacement&, const MonsterPlacement&) = default;
};

struct ItemPlacement {
    std::string item;
    std::string table;
    bool fromZone = false;
    Chance chance = Chance::percent(100);

    friend bool operator==(const ItemPlacement&, const ItemPlacement&) = default;
};

struct ObjectPlacement {
    std::string object;
    std::string table;
    bool fromZone = false;
    Chance chance = Chance::percent(100);

    friend bool operator==(const ObjectPlacement&, const ObjectPlacement&) = default;
};

/// The entity's id, in a placement of any sort.
template <class Placement>
auto& placedId(Placement& placement) {
    if constexpr (requires { placement.enemy; }) {
        return placement.enemy;
    } else if constexpr (requires { placement.item; }) {
        return placement.item;
    } else {
        return placement.object;
    }
}

/// The cells that have one digit, which are floor or wall together.
struct CellGroup {
    /// Of being floor; in a set, its weight.
    Chance chance = Chance::percent(50);
    /// Of the groups that have the same name here, exactly one is floor.
    std::string oneOf;
};

inline constexpr std::string_view groupLetters = "123456789";
constexpr bool isGroupLetter(char letter) {
    return letter >= groupLetters.front() && letter <= groupLetters.back();
}

/// An authored floor, or a vault: a set piece to stamp into generated ones.
struct Level : Entity {
    LevelKind kind = LevelKind::Level;
    /// Whether a level also gets its zone's random monsters and loot.
    bool populate = false;
    /// How a vault may be turned.
    bool rotate = true;
    bool mirror = true;
    std::vector<std::string> rows;
    /// All three are keyed by `cellText`.
    Table<MonsterPlacement> monsters;
    Table<ItemPlacement> items;
    Table<ObjectPlacement> objects;
    /// By digit. One that is not listed has the defaults.
    Table<CellGroup> groups;
};

/// Calls `visit(key, member)` for each of a Level's tables of placements, the topmost first.
template <class Visit>
void forEachPlacementSort(Visit visit) {
    visit("monsters", &Level::monsters);
    visit("items", &Level::items);
    visit("objects", &Level::objects);
}

inline std::size_t placementCount(const Level& level) {
    return level.monsters.size() + level.items.size() + level.objects.size();
}

/// "3,4"
std::string cellText(Point cell);
/// Reads exactly what `cellText` writes, so that a cell has one key.
std::optional<Point> parseCell(const std::string& text);

} // namespace frostline
