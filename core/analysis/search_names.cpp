#include "core/analysis/search_names.h"

namespace frostline {
namespace {

template <class Metric>
void addMetrics(std::vector<SearchName>& names) {
    for (const EnumName& name : namesOf(Metric{})) {
        names.push_back({std::string(name.key), *enumFromKey<Metric>(name.key)});
    }
}

template <class Entries, class Predicate>
void addFamily(std::vector<SearchName>& names, NameFamily family, const Entries& entries,
               Predicate belongs) {
    std::size_t index = 0;
    for (const auto& entry : entries) {
        if (belongs(*entry.design)) {
            names.push_back(
                {std::string(keyOf(family)) + '.' + entry.id, SearchName::Member{family, index}});
        }
        ++index;
    }
}

template <class Entries>
void addFamily(std::vector<SearchName>& names, NameFamily family, const Entries& entries) {
    addFamily(names, family, entries, [](const Entity&) { return true; });
}

template <class Key>
int countIn(const std::multiset<Key>& counted, std::size_t index) {
    return static_cast<int>(counted.count(Key(index)));
}

} // namespace

std::span<const EnumName> namesOf(SearchKind) {
    static constexpr EnumName names[] = {{"floors", FROSTLINE_TR("Core", "Floors")},
                                         {"runs", FROSTLINE_TR("Core", "Bot runs")}};
    return names;
}

std::span<const EnumName> namesOf(NameFamily) {
    static constexpr EnumName names[] = {
        {"zone", FROSTLINE_TR("Core", "the floor is in this zone")},
        {"level", FROSTLINE_TR("Core", "the floor is this authored level")},
        {"vault", FROSTLINE_TR("Core", "how many of this vault")},
        {"enemy", FROSTLINE_TR("Core", "how many of this enemy")},
        {"item", FROSTLINE_TR("Core", "how many piles of this item")},
        {"killed_by", FROSTLINE_TR("Core", "this enemy killed the player")},
        {"died_of", FROSTLINE_TR("Core", "this status killed the player")},
        {"fought", FROSTLINE_TR("Core", "how many of this enemy were battled")},
        {"slain", FROSTLINE_TR("Core", "how many of this enemy died")},
        {"played", FROSTLINE_TR("Core", "how often this page was played")},
        {"used", FROSTLINE_TR("Core", "how many of this item were used up")},
        {"carried", FROSTLINE_TR("Core", "how many of this item were held at the end")}};
    return names;
}

SearchKind searchKindOf(NameFamily family) {
    return family < NameFamily::KilledBy ? SearchKind::Floors : SearchKind::Runs;
}

Label SearchName::meaning() const {
    if (const auto* metric = std::get_if<FloorMetric>(&source)) {
        return meaningOf(*metric);
    }
    const auto* member = std::get_if<Member>(&source);
    return member != nullptr ? labelOf(member->family) : labelOf(std::get<RunMetric>(source));
}

int SearchName::valueIn(const FloorMetrics& floor) const {
    if (const auto* metric = std::get_if<FloorMetric>(&source)) {
        return floor[*metric];
    }
    const auto [family, index] = std::get<Member>(source);
    switch (family) {
    case NameFamily::Zone:
        return floor.zone == ZoneId(index);
    case NameFamily::Level:
        return floor.level == LevelId(index);
    case NameFamily::Vault:
        return countIn(floor.vaults, index);
    case NameFamily::Enemy:
        return countIn(floor.monsters, index);
    default:
        return countIn(floor.items, index);
    }
}

int SearchName::valueIn(const RunMetrics& run) const {
    if (const auto* metric = std::get_if<RunMetric>(&source)) {
        return run[*metric];
    }
    const auto [family, index] = std::get<Member>(source);
    switch (family) {
    case NameFamily::KilledBy:
        return run.end.hero.killer == Killer(EnemyId(index));
    case NameFamily::DiedOf:
        return run.end.hero.killer == Killer(StatusId(index));
    case NameFamily::Fought:
        return countIn(run.fought, index);
    case NameFamily::Slain:
        return countIn(run.slain, index);
    case NameFamily::Played:
        return countIn(run.played, index);
    case NameFamily::Used:
        return countIn(run.used, index);
    default:
        return run.end.pack.countOf(ItemId(index));
    }
}

std::vector<SearchName> searchNames(const Ruleset& rules, SearchKind kind) {
    std::vector<SearchName> names;
    if (kind == SearchKind::Floors) {
        const auto isVault = [](const Level& level) { return level.kind == LevelKind::Vault; };
        addMetrics<FloorMetric>(names);
        addFamily(names, NameFamily::Zone, rules.zones);
        addFamily(names, NameFamily::Level, rules.levels, std::not_fn(isVault));
        addFamily(names, NameFamily::Vault, rules.levels, isVault);
        addFamily(names, NameFamily::Enemy, rules.enemies);
        addFamily(names, NameFamily::Item, rules.items);
        return names;
    }
    addMetrics<RunMetric>(names);
    addFamily(names, NameFamily::KilledBy, rules.enemies);
    addFamily(names, NameFamily::DiedOf, rules.statuses);
    addFamily(names, NameFamily::Fought, rules.enemies);
    addFamily(names, NameFamily::Slain, rules.enemies);
    addFamily(names, NameFamily::Played, rules.pages);
    addFamily(names, NameFamily::Used, rules.items);
    addFamily(names, NameFamily::Carried, rules.items);
    return names;
}

} // namespace frostline
