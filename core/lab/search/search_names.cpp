#include "core/lab/search/search_names.h"

namespace frostline {
namespace {

template <class Entries, class Predicate>
void addFamily(std::vector<SearchName>& names, FloorFamily family, const Entries& entries,
               Predicate belongs) {
    int index = 0;
    for (const auto& entry : entries) {
        if (belongs(*entry.design)) {
            names.push_back(
                {std::string(keyOf(family)) + '.' + entry.id, labelOf(family), family, index});
        }
        ++index;
    }
}

template <class Entries>
void addFamily(std::vector<SearchName>& names, FloorFamily family, const Entries& entries) {
    addFamily(names, family, entries, [](const Entity&) { return true; });
}

} // namespace

std::span<const EnumName> namesOf(SearchKind) {
    static constexpr EnumName names[] = {{"floors", FROSTLINE_TR("Floors")},
                                         {"runs", FROSTLINE_TR("Bot runs")}};
    return names;
}

std::optional<SearchKind> searchKindOf(const std::string& name) {
    const std::string family = familyOf(name);
    if (enumFromKey<FloorMetric>(name) || enumFromKey<FloorFamily>(family)) {
        return SearchKind::Floors;
    }
    const auto isNamed = [&](const Metric& metric) {
        return !metric.condition.key.empty() &&
               metric.condition.key == (metric.subject == Subject::None ? name : family);
    };
    return std::ranges::any_of(metrics(), isNamed) ? std::optional(SearchKind::Runs) : std::nullopt;
}

int SearchName::valueIn(const FloorMetrics& floor) const {
    if (const auto* metric = std::get_if<FloorMetric>(&source)) {
        return floor[*metric];
    }
    return floor.countOf(std::get<FloorFamily>(source), index);
}

int SearchName::valueIn(const ObservedRun& run) const {
    return static_cast<int>(std::get<const Metric*>(source)->count(run, index).amount);
}

std::vector<SearchName> searchNames(const Ruleset& rules, SearchKind kind) {
    std::vector<SearchName> names;
    if (kind == SearchKind::Floors) {
        const auto isVault = [](const Level& level) { return level.kind == LevelKind::Vault; };
        for (const EnumName& name : namesOf(FloorMetric{})) {
            const FloorMetric metric = *enumFromKey<FloorMetric>(name.key);
            names.push_back({std::string(name.key), meaningOf(metric), metric});
        }
        addFamily(names, FloorFamily::Zone, rules.zones);
        addFamily(names, FloorFamily::Level, rules.levels, std::not_fn(isVault));
        addFamily(names, FloorFamily::Vault, rules.levels, isVault);
        addFamily(names, FloorFamily::Enemy, rules.enemies);
        addFamily(names, FloorFamily::Item, rules.items);
        addFamily(names, FloorFamily::Object, rules.objects);
        addFamily(names, FloorFamily::Plan, rules.plans);
        return names;
    }
    for (const Metric& metric : metrics()) {
        if (metric.condition.key.empty()) {
            continue;
        }
        for (const auto& [which, id] : subjectsOf(metric.subject, rules)) {
            names.push_back({std::string(metric.condition.key) + (id.empty() ? "" : '.' + id),
                             metric.condition.label, &metric, which});
        }
    }
    return names;
}

} // namespace frostline
