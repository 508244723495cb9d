#include "core/run/run_actions.h"

#include "core/run/items.h"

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
void rule(const Ruleset& rules, GameState& state, int amount, EventLog& log) = delete;

template <>
void rule<Action::Feed>(const Ruleset& rules, GameState& state, int amount, EventLog& log) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    if (const int eaten = hunger ? std::min(amount, hunger->food - state.food) : 0; eaten > 0) {
        log.add(event::Fed{eaten, state.food + eaten});
        setFood(rules, state, state.food + eaten, log);
        state.starving = 0;
    }
}

template <>
void rule<Action::Identify>(const Ruleset& rules, GameState& state, int amount, EventLog& log) {
    identifyCarried(rules, state, amount, log);
}

template <>
void rule<Action::Reveal>(const Ruleset&, GameState& state, int, EventLog& log) {
    if (state.floor) {
        state.floor->reveal();
        log.add(event::FloorRevealed{});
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

void performOnRun(const Ruleset& rules, GameState& state, Action action, int amount,
                  EventLog& log) {
    ifInDomain<Domain::Run>(action, [&]<Action known> { rule<known>(rules, state, amount, log); });
}

} // namespace frostline
