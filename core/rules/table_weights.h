#pragma once

#include "core/content/field.h"
#include "core/content/project.h"

#include <set>

namespace frostline {

/// What a table's ids name, which decides where their rarity is looked up.
enum class TableOf { Monsters, Items, Vaults, Pages, Objects, Plans };

struct EntryWeight {
    std::string id;
    std::int64_t weight = 0;
};

/// Of the description of a weight table.
TableOf tableKindOf(const Field& table);
/// Of what a named table gives here: in a weight table, in one of its rows, or in a placement.
TableOf tableKindAt(const Path& place);

/// The part of a named table that a table of this kind draws from.
const Table<Curve>& partFor(const NamedTable& named, TableOf kind);

/// The weights of a table's own entries at a depth, in id order: each times its rarity tier's. A
/// named table counts as common, or as 0 if nothing comes up in it.
std::vector<EntryWeight> entryWeightsAt(const Project& project, const Table<Curve>& table,
                                        TableOf kind, int depth);

inline constexpr std::int64_t sharingFactor = 1'000'000;

/// The weights times `sharingFactor`, with each named table's shared out among its entries.
std::vector<EntryWeight> sharedOut(const Project& project, const std::vector<EntryWeight>& entries,
                                   TableOf kind, int depth);

/// What the table really gives at a depth, in id order, with named tables
/// shared out. Only their proportions mean anything.
std::vector<EntryWeight> weightsAt(const Project& project, const Table<Curve>& table, TableOf kind,
                                   int depth);

/// Every id that the table or a named table in it lists, whatever its weight.
std::set<std::string> idsListedIn(const Project& project, const Table<Curve>& table, TableOf kind);

} // namespace frostline
