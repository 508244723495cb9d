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

} // namespace

StartOptions retryOptions(const Game& game) {
    const GameState& state = game.state();
    StartOptions options{.depth = state.depth,
                         .wave = state.wave,
                         .kit = kitCarried(game.rules(), state),
                         .hp = std::max(state.hero.actor.hp, 1)};
    for (const IceSheet::Patch patch : state.hero.board.ice().patches()) {
        options.icedCells.insert(options.icedCells.end(), patch.layers, patch.cell());
    }
    for (const Foe& foe : state.battle->foes) {
        options.enemies.push_back(game.rules().enemies[foe.enemy].id);
    }
    return options;
}

} // namespace frostline
