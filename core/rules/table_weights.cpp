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
    if (kind != TableOf::Monsters && kind != TableOf::Items) {
        return 1;
    }
    std::optional<Rarity> rarity =
        kind == TableOf::Items ? rarityIn(project.items, id) : rarityIn(project.enemies, id);
    if (!rarity && kind == TableOf::Monsters) {
        rarity = rarityIn(project.encounters, id);
    }
    return project.rarity.of(rarity.value_or(Rarity::Common)).at(depth);
}

/// Weights that are out of range are held to it, so that no total overflows.
std::int64_t tieredWeight(int own, int tier) {
    return std::int64_t{std::clamp(own, 0, maxWeight)} * std::clamp(tier, 0, maxTierWeight);
}

std::vector<EntryWeight> tieredWeights(const Project& project, const Table<Curve>& table,
                                       TableOf kind, int depth) {
    std::vector<EntryWeight> weights;
    for (const auto& [id, curve] : table) {
        weights.push_back(
            {id, tieredWeight(curve->at(depth), tierWeight(project, kind, id, depth))});
    }
    return weights;
}

std::int64_t totalOf(const std::vector<EntryWeight>& weights) {
    return std::transform_reduce(weights.begin(), weights.end(), std::int64_t{0}, std::plus<>(),
                                 std::mem_fn(&EntryWeight::weight));
}

/// With this, a table whose entries share one tier rolls just as its own weights say.
std::vector<EntryWeight> withoutCommonTier(std::vector<EntryWeight> weights, const Project& project,
                                           TableOf kind, int depth) {
    int factor = 0;
    for (const auto& [id, weight] : weights) {
        factor = weight > 0 ? std::gcd(factor, static_cast<int>(tieredWeight(
                                                   1, tierWeight(project, kind, id, depth))))
                            : factor;
    }
    for (EntryWeight& entry : weights) {
        entry.weight /= std::max(factor, 1);
    }
    return weights;
}

} // namespace

TableOf tableKindOf(const Field& table) {
    const std::string_view first = table.refersTo.front();
    return first == "levels"    ? TableOf::Vaults
           : first == "items"   ? TableOf::Items
           : first == "pages"   ? TableOf::Pages
           : first == "objects" ? TableOf::Objects
           : first == "plans"   ? TableOf::Plans
                                : TableOf::Monsters;
}

TableOf tableKindAt(const Path& place) {
    const Field& field = *fieldAt(place);
    if (field.kind == FieldKind::Table) {
        return tableKindOf(field);
    }
    // A placement's first field names its entity.
    const Field& parent = *fieldAt(place.parent());
    return tableKindOf(parent.kind == FieldKind::Table ? parent : parent.members.front());
}

const Table<Curve>& partFor(const NamedTable& named, TableOf kind) {
    return *std::array{&named.monsters, &named.items,   &named.vaults,
                       &named.pages,    &named.objects, &named.plans}[static_cast<std::size_t>(
        kind)];
}

std::vector<EntryWeight> entryWeightsAt(const Project& project, const Table<Curve>& table,
                                        TableOf kind, int depth) {
    std::vector<EntryWeight> weights = tieredWeights(project, table, kind, depth);
    for (auto& [id, weight] : weights) {
        if (const auto named = project.tables.find(id);
            named && totalOf(tieredWeights(project, partFor(*named, kind), kind, depth)) == 0) {
            weight = 0;
        }
    }
    return weights;
}

std::vector<EntryWeight> sharedOut(const Project& project, const std::vector<EntryWeight>& entries,
                                   TableOf kind, int depth) {
    std::map<std::string, std::int64_t> byId;
    for (const auto& [id, weight] : entries) {
        const auto named = project.tables.find(id);
        if (!named) {
            byId[id] += weight * sharingFactor;
            continue;
        }
        const std::vector<EntryWeight> inside =
            tieredWeights(project, partFor(*named, kind), kind, depth);
        const std::int64_t total = std::max<std::int64_t>(totalOf(inside), 1);
        for (const auto& [innerId, innerWeight] : inside) {
            // In two steps, as the whole product would overflow. It rounds up, so that none is
            // lost.
            const std::int64_t product = weight * innerWeight;
            byId[innerId] += product / total * sharingFactor +
                             (product % total * sharingFactor + total - 1) / total;
        }
    }
    std::vector<EntryWeight> weights;
    for (const auto& [id, weight] : byId) {
        weights.push_back({id, weight});
    }
    return weights;
}

std::vector<EntryWeight> weightsAt(const Project& project, const Table<Curve>& table, TableOf kind,
                                   int depth) {
    const std::vector<EntryWeight> entries = entryWeightsAt(project, table, kind, depth);
    const auto namedBy = [&](const EntryWeight& entry) { return project.tables.find(entry.id); };
    if (std::ranges::none_of(entries,
                             [&](const EntryWeight& entry) { return namedBy(entry) != nullptr; })) {
        return withoutCommonTier(entries, project, kind, depth);
    }
    if (entries.size() == 1 && entries.front().weight > 0) {
        // So moving a table's entries into a named one changes no seed.
        return withoutCommonTier(
            tieredWeights(project, partFor(*namedBy(entries.front()), kind), kind, depth), project,
            kind, depth);
    }
    return sharedOut(project, entries, kind, depth);
}

std::set<std::string> idsListedIn(const Project& project, const Table<Curve>& table, TableOf kind) {
    std::set<std::string> ids;
    for (const auto& [id, weight] : table) {
        if (const auto named = project.tables.find(id)) {
            for (const auto& inner : partFor(*named, kind)) {
                ids.insert(inner.first);
            }
        } else {
            ids.insert(id);
        }
    }
    return ids;
}

} // namespace frostline
