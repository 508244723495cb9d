#pragma once

#include "core/lab/run_observer.h"
#include "core/run/floor_metrics.h"

namespace frostline {

/// What a condition is tried on.
enum class SearchKind { Floors, Runs };
std::span<const EnumName> namesOf(SearchKind);

/// A name that a condition can use. One about an entity has its family as a prefix, as in
/// `enemy.rat`, which keeps designers' ids apart from our names. No other name starts with a family
/// and an underscore.
struct SearchName {
    std::string key;
    Label meaning = "";
    std::variant<FloorMetric, FloorFamily, const Metric*> source;
    /// Of the entity's Id.
    int index = 0;

    // The name must be one for that kind of search, in the Ruleset that was measured.
    int valueIn(const FloorMetrics& floor) const;
    int valueIn(const ObservedRun& run) const;
};

/// The kind of search that has this name or, for a name with a dot, its family.
std::optional<SearchKind> searchKindOf(const std::string& name);

/// All of them: the metrics, and then each family's members in id order.
std::vector<SearchName> searchNames(const Ruleset& rules, SearchKind kind);

} // namespace frostline
