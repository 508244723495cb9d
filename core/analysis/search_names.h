#pragma once

#include "core/analysis/floor_metrics.h"
#include "core/analysis/run_metrics.h"

namespace frostline {

/// What a condition is tried on.
enum class SearchKind { Floors, Runs };
std::span<const EnumName> namesOf(SearchKind);

/// The prefix of a name that is about one entity, as in `enemy.rat`. It keeps designers' ids apart
/// from our names. The keys never change, and no other name starts with one and an underscore.
enum class NameFamily {
    Zone,
    Level,
    Vault,
    Enemy,
    Item,
    KilledBy,
    DiedOf,
    Fought,
    Slain,
    Played,
    Used,
    Carried
};
/// The labels say what exactly each counts.
std::span<const EnumName> namesOf(NameFamily);
SearchKind searchKindOf(NameFamily family);

/// A name that a condition can use.
struct SearchName {
    struct Member {
        NameFamily family = NameFamily::Zone;
        /// Of the entity's Id.
        std::size_t index = 0;
    };

    std::string key;
    std::variant<FloorMetric, RunMetric, Member> source;

    Label meaning() const;
    // The name must be one for that kind of search, in the Ruleset that was measured.
    int valueIn(const FloorMetrics& floor) const;
    int valueIn(const RunMetrics& run) const;
};

/// All of them: the metrics, and then each family's members in id order.
std::vector<SearchName> searchNames(const Ruleset& rules, SearchKind kind);

} // namespace frostline
