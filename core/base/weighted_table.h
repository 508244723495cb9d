#pragma once

#include "core/base/random_stream.h"

#include <algorithm>
#include <vector>

namespace frostline {

/// Choices that come up in proportion to their weights. Weight 0 never comes up.
template <class Choice>
class WeightedTable {
public:
    void add(Choice choice, std::int64_t weight) {
        if (weight > 0) {
            entries_.push_back({choice, totalWeight() + weight});
        }
    }

    bool empty() const { return entries_.empty(); }
    std::int64_t totalWeight() const { return empty() ? 0 : entries_.back().rollsEnd; }

    /// The choice for a roll from 0 to `totalWeight()` - 1.
    Choice forRoll(std::int64_t roll) const {
        return std::ranges::upper_bound(entries_, roll, {}, &Entry::rollsEnd)->choice;
    }

    /// The table must not be empty.
    Choice draw(RandomStream& stream) const { return forRoll(stream.below(totalWeight())); }

private:
    struct Entry {
        Choice choice;
        std::int64_t rollsEnd = 0;
    };
    std::vector<Entry> entries_;
};

} // namespace frostline
