#include "core/rules/ruleset.h"

#include "core/rules/table_weights.h"
#include "core/rules/validation.h"

namespace frostline {

const DepthRules* Ruleset::atDepth(int depth) const {
    const bool covered = depth >= 1 && depth <= lastDepth() && depths[depth - 1];
    return covered ? &*depths[depth - 1] : nullptr;
}

std::string Ruleset::idOf(OptionKey key) const {
    if (const auto* page = std::get_if<PageId>(&key)) {
        return "page." + pages[*page].id;
    }
    const auto* item = std::get_if<ItemId>(&key);
    return item != nullptr ? "item." + items[*item].id
                           : optionNames[std::get<OptionNameId>(key)].id;
}

const SpawnChances& Ruleset::spawnChancesAt(int depth) const {
    const DepthRules* here = atDepth(depth);
    return here != nullptr ? zones[here->zone].spawnChances : spawnChances;
}

const Problems& Ruleset::problems() const {
    return validation->problems();
}

Problems Ruleset::errorsAffecting(std::vector<Path> parts) const {
    return validation->errorsAffecting(std::move(parts));
}

std::vector<Path> Ruleset::boardParts() const {
    std::vector<Path> parts = {{"board"}, {"ice"}, {"gems"}};
    for (const GemRules& gem : gems) {
        parts.push_back({"gems", gem.id});
    }
    return parts;
}

std::optional<Spawn> Ruleset::findSpawn(std::string_view id) const {
    if (const auto enemy = enemies.find(id)) {
        return *enemy;
    }
    const auto encounter = encounters.find(id);
    return encounter ? std::optional<Spawn>(*encounter) : std::nullopt;
}

std::vector<EnemyId> Ruleset::membersOf(Spawn spawn) const {
    const auto* enemy = std::get_if<EnemyId>(&spawn);
    return enemy != nullptr ? std::vector{*enemy}
                            : encounters[std::get<EncounterId>(spawn)].members;
}

template <class Find>
static auto drawable(const std::vector<EntryWeight>& weights, Find find) {
    WeightedTable<typename decltype(find(std::string()))::value_type> table;
    for (const auto& [id, weight] : weights) {
        if (const auto found = find(id)) {
            table.add(*found, weight);
        }
    }
    return table;
}

WeightedTable<ItemId> Ruleset::itemTable(const Table<Curve>& table, int depth) const {
    return drawable(weightsAt(project, table, TableOf::Items, depth),
                    [this](const std::string& id) { return items.find(id); });
}

WeightedTable<Spawn> Ruleset::monsterTable(const Table<Curve>& table, int depth) const {
    return drawable(weightsAt(project, table, TableOf::Monsters, depth),
                    [this](const std::string& id) { return findSpawn(id); });
}

WeightedTable<ObjectId> Ruleset::objectTable(const Table<Curve>& table, int depth) const {
    return drawable(weightsAt(project, table, TableOf::Objects, depth),
                    [this](const std::string& id) { return objects.find(id); });
}

} // namespace frostline
