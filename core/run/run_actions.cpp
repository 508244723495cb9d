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

void feed(const Ruleset& rules, GameState& state, int amount, EventLog& log) {
    const int eaten = std::min(amount, rules.project.hunger->food - state.food);
    if (eaten > 0) {
        log.add(event::Fed{eaten, state.food + eaten});
        setFood(rules, state, state.food + eaten, log);
        state.starving = 0;
    }
}

void reveal(Floor& floor, EventLog& log) {
    floor.seen.fill(floor.seen.bounds());
    for (FloorItem& item : floor.items) {
        item.seen = true;
    }
    log.add(event::FloorRevealed{});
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
        return 0;
    }
    state.starving = (state.starving + 1) % hunger->starveEvery;
    return state.starving == 0 ? hunger->starveDamage : 0;
}

void performOnRun(const Ruleset& rules, GameState& state, Action action, int amount,
                  EventLog& log) {
    if (action == Action::Feed && rules.project.hunger) {
        feed(rules, state, amount, log);
    } else if (action == Action::Identify) {
        identifyCarried(rules, state, amount, log);
    } else if (action == Action::Reveal && state.floor) {
        reveal(*state.floor, log);
    }
}

} // namespace frostline
