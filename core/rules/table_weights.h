#pragma once

#include "core/content/project.h"

namespace frostline {

/// What a table's ids name, which decides where their rarity is looked up.
enum class TableOf { Monsters, Items, Vaults };

struct EntryWeight {
    std::string id;
    std::int64_t weight = 0;
};

/// The real weights of a table at a depth, in id order: each entry's own times its rarity tier's.
/// Only their proportions mean anything.
std::vector<EntryWeight> weightsAt(const Project& project, const Table<Curve>& table, TableOf kind,
                                   int depth);

} // namespace frostline
