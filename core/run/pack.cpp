#include "core/run/pack.h"

#include "core/effects/effect.h"

namespace frostline {

int Pack::countOf(ItemId item) const {
    const auto stack = std::ranges::find(stacks_, item, &Stack::item);
    return stack == stacks_.end() ? 0 : stack->count;
}

void Pack::add(ItemId item, int count) {
    if (const auto stack = std::ranges::find(stacks_, item, &Stack::item); stack != stacks_.end()) {
        stack->count = std::min(stack->count + count, maxAmount);
    } else if (count > 0) {
        stacks_.push_back({item, count});
    }
}

void Pack::removeOne(ItemId item) {
    if (const auto stack = std::ranges::find(stacks_, item, &Stack::item); --stack->count == 0) {
        stacks_.erase(stack);
    }
}

} // namespace frostline
