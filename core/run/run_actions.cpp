#include "core/run/run_actions.h"

#include "core/rules/design_checks.h"
#include "core/run/items.h"
#include "core/run/offers.h"

namespace frostline {
namespace {

void setFood(const Ruleset& rules, GameState& state, int food, EventLog& log) {
    const HungerLevel before = hungerOf(rules, state);
    state.food = food;
    if (const HungerLevel now = hungerOf(rules, state); now != before) {
        log.add(event::HungerChanged{now});
    }
}

/// What an action of `Domain::Run` does.
template <Action>
void rule(const Ruleset& rules, GameState& state, const Effect&, int amount,
          EventLog& log) = delete;

template <>
void rule<Action::Feed>(const Ruleset& rules, GameState& state, const Effect&, int amount,
                        EventLog& log) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    if (const int eaten = hunger ? std::min(amount, hunger->food - state.food) : 0; eaten > 0) {
        log.add(event::Fed{eaten, state.food + eaten});
        setFood(rules, state, state.food + eaten, log);
        state.starving = 0;
    }
}

template <>
void rule<Action::Identify>(const Ruleset& rules, GameState& state, const Effect&, int amount,
                            EventLog& log) {
    identifyCarried(rules, state, amount, log);
}

template <>
void rule<Action::Reveal>(const Ruleset&, GameState& state, const Effect&, int, EventLog& log) {
    if (state.floor) {
        state.floor->reveal();
        log.add(event::FloorRevealed{});
    }
}

template <>
void rule<Action::Offer>(const Ruleset&, GameState& state, const Effect& effect, int, EventLog&) {
    queueOffer(state, effect.named<ChoiceId>());
}

template <>
void rule<Action::Forget>(const Ruleset&, GameState& state, const Effect&, int amount, EventLog&) {
    for (int left = std::min(amount, maxOffersInARow); left > 0; --left) {
        queueOffer(state, std::nullopt);
    }
}

template <>
void rule<Action::Learn>(const Ruleset&, GameState& state, const Effect& effect, int amount,
                         EventLog& log) {
    for (; amount > 0 && state.deck.size() < maxDeckSize; --amount) {
        state.addPage(effect.named<PageId>());
        log.add(event::PageLearned{effect.named<PageId>()});
    }
}

/// The effect has named the item, so the player knows what it is.
template <>
void rule<Action::Give>(const Ruleset& rules, GameState& state, const Effect& effect, int amount,
                        EventLog& log) {
    if (const auto item = effect.named<ItemId>(); amount > 0) {
        identify(rules, state, item, log);
        state.pack.add(item, amount);
        log.add(event::ItemTaken{{item}, amount});
    }
}

} // namespace

HungerLevel hungerOf(const Ruleset& rules, const GameState& state) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    if (hunger && state.food == 0) {
        return HungerLevel::Starving;
    }
    return hunger && state.food < hunger->hungryBelow ? HungerLevel::Hungry : HungerLevel::Fed;
}

int digest(const Ruleset& rules, GameState& state, EventLog& log) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    if (!hunger) {
        return 0;
    }
    if (state.food > 0) {
        setFood(rules, state, std::max(state.food - hunger->perAction, 0), log);
        log.addDetail(event::FoodSpent{state.food});
        return 0;
    }
    state.starving = (state.starving + 1) % hunger->starveEvery;
    return state.starving == 0 ? hunger->starveDamage : 0;
}

void performOnRun(const Ruleset& rules, GameState& state, const Effect& effect, int amount,
                  EventLog& log) {
    ifInDomain<Domain::Run>(
        effect.action, [&]<Action action> { rule<action>(rules, state, effect, amount, log); });
}

} // namespace frostline
