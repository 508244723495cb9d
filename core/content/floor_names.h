#pragma once

#include "core/base/named_enum.h"

#include <string>

namespace frostline {

// What a condition can ask about a floor.

/// A number that every floor has. Users' conditions hold the keys, so they never change.
enum class FloorMetric {
    Depth,
    OpenArea,
    RouteLength,
    Loops,
    DeadEnds,
    Threat,
    Monsters,
    Items,
    Doors,
    Locks,
    Chasms,
    Vaults,
    Carved,
    Objects
};
std::span<const EnumName> namesOf(FloorMetric);
/// What exactly it counts.
Label meaningOf(FloorMetric metric);

/// What a floor can be asked about for each entity of a table.
enum class FloorFamily { Zone, Level, Vault, Enemy, Item, Object, Plan };
/// The labels say what exactly each counts.
std::span<const EnumName> namesOf(FloorFamily);
/// The key of the top-level table that has its members.
std::string_view tableOf(FloorFamily family);

/// What stands before the dot; empty if there is none.
std::string familyOf(const std::string& name);

} // namespace frostline
