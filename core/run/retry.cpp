#include "core/run/retry.h"

namespace frostline {
namespace {

/// The player's HP just before the last battle that the events open.
int hpAtOpening(int hp, std::span<const LoggedEvent> events) {
    int atOpening = hp;
    for (const LoggedEvent& logged : events) {
        const auto* hit = std::get_if<event::Damaged>(&logged.event);
        const auto* healed = std::get_if<event::Healed>(&logged.event);
        hp = hit != nullptr && hit->who.isPlayer() ? hit->hp : hp;
        hp = healed != nullptr && healed->who.isPlayer() ? healed->hp : hp;
        atOpening = std::holds_alternative<event::BattleStarted>(logged.event) ? hp : atOpening;
    }
    return atOpening;
}

} // namespace

StartOptions retryOptions(const Hero& before, std::span<const LoggedEvent> events,
                          const Game& game) {
    const GameState& state = game.state();
    StartOptions options{.depth = state.depth,
                         .wave = state.wave,
                         .kit = kitOf(game.rules(), state),
                         .hp = hpAtOpening(before.actor.hp, events)};
    options.icedCells = before.board.ice().layerCells();
    for (const Foe& foe : state.battle->foes) {
        options.enemies.push_back(game.rules().enemies[foe.enemy].id);
    }
    return options;
}

} // namespace frostline
