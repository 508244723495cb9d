#include "core/bots/provisions.h"

namespace frostline {
namespace {

/// Kept back for the floors to come. With less, bots starve; with more, they miss too much loot.
constexpr int reserveInPercent = 250;

/// How far the food in the stomach and the pack goes, in percent of a floor. A player can also
/// spare a quarter of full HP for starving.
std::int64_t rangeInPercent(const PlayerView& view, const Experience& experience) {
    const Worth cost = starvingCost(view.rules());
    if (cost == 0) {
        return std::numeric_limits<int>::max();
    }
    const std::int64_t food =
        view.food() + experience.packedFood + hpWorth * view.player().maxHp / 4 / cost;
    return 100 * food / view.rules().project.hunger->perAction / experience.actionsPerFloor;
}

} // namespace

Worth starvingCost(const Ruleset& rules) {
    const std::optional<Hunger>& hunger = rules.project.hunger;
    if (!hunger || hunger->perAction == 0 || hunger->starveDamage == 0) {
        return 0;
    }
    return std::max<Worth>(hpWorth * hunger->starveDamage / hunger->starveEvery / hunger->perAction,
                           1);
}

Worth foodWorth(const PlayerView& view, const Experience& experience) {
    // The chance that it is ever missed halves with each floor's worth in hand.
    const std::int64_t halvings = std::min<std::int64_t>(rangeInPercent(view, experience) / 100, 9);
    const Worth cost = starvingCost(view.rules());
    return std::max(cost >> halvings, std::min<Worth>(cost, 1));
}

bool canAffordToExplore(const PlayerView& view, const Experience& experience) {
    return rangeInPercent(view, experience) > reserveInPercent;
}

} // namespace frostline
