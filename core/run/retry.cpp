#include "core/run/retry.h"

namespace frostline {
namespace {

Kit kitCarried(const Ruleset& rules, const GameState& state) {
    Kit kit;
    for (const PageId page : state.deck) {
        ++kit.deck[rules.pages[page].id];
    }
    for (const auto [item, count] : state.pack.stacks()) {
        const bool isEquipped = state.hero.equipment.holds(item);
        if (isEquipped) {
            (rules.items[item].kind() == ItemKind::Weapon ? kit.weapon : kit.armour) =
                rules.items[item].id;
        }
        if (const int spare = count - (isEquipped ? 1 : 0); spare > 0) {
            kit.items[rules.items[item].id] = spare;
        }
    }
    return kit;
}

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
                         .kit = kitCarried(game.rules(), state),
                         .hp = hpAtOpening(before.actor.hp, events)};
    for (const IceSheet::Patch patch : before.board.ice().patches()) {
        options.icedCells.insert(options.icedCells.end(), patch.layers, patch.cell());
    }
    for (const Foe& foe : state.battle->foes) {
        options.enemies.push_back(game.rules().enemies[foe.enemy].id);
    }
    return options;
}

} // namespace frostline
