#pragma once

#include "core/base/id.h"

#include <boost/container/flat_set.hpp>

#include <vector>

namespace frostline {

class StateField;

/// What the player carries, equipped items included, and has learnt about. It has no limit.
class Pack {
public:
    struct Stack {
        ItemId item;
        int count = 0;
    };

    /// In the order in which they were first picked up.
    const std::vector<Stack>& stacks() const { return stacks_; }
    int countOf(ItemId item) const;
    void add(ItemId item, int count);
    /// The item must be carried.
    void removeOne(ItemId item);

    /// The potions and scrolls that are known, carried or not.
    const boost::container::flat_set<ItemId>& identified() const { return identified_; }
    void identify(ItemId item) { identified_.insert(item); }

private:
    friend void describe(StateField& field, Pack& pack);

    std::vector<Stack> stacks_;
    boost::container::flat_set<ItemId> identified_;
};

} // namespace frostline
