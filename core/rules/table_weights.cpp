#include "core/rules/table_weights.h"

#include <algorithm>
#include <numeric>

namespace frostline {
namespace {

template <class Entry>
std::optional<Rarity> rarityIn(const Table<Entry>& table, const std::string& id) {
    const auto entry = table.find(id);
    return entry ? std::optional(entry->rarity) : std::nullopt;
}

int tierWeight(const Project& project, TableOf kind, const std::string& id, int depth) {
    if (kind == TableOf::Vaults) {
        return 1;
    }
    std::optional<Rarity> rarity =
        kind == TableOf::Items ? rarityIn(project.items, id) : rarityIn(project.enemies, id);
    if (!rarity && kind == TableOf::Monsters) {
        rarity = rarityIn(project.encounters, id);
    }
    return project.rarity.of(rarity.value_or(Rarity::Common)).at(depth);
}

/// Keeps a table's total from overflowing while a weight is out of range.
int safeWeight(int weight) {
    return std::clamp(weight, 0, 1'000'000);
}

} // namespace

std::vector<EntryWeight> weightsAt(const Project& project, const Table<Curve>& table, TableOf kind,
                                   int depth) {
    std::vector<EntryWeight> weights;
    int commonFactor = 0;
    for (const auto& [id, curve] : table) {
        const int tier = safeWeight(tierWeight(project, kind, id, depth));
        weights.push_back({id, std::int64_t{safeWeight(curve->at(depth))} * tier});
        commonFactor = weights.back().weight > 0 ? std::gcd(commonFactor, tier) : commonFactor;
    }
    // With this, a table whose entries share one tier rolls just as its own weights say.
    for (EntryWeight& entry : weights) {
        entry.weight /= std::max(commonFactor, 1);
    }
    return weights;
}

} // namespace frostline
