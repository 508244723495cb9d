#include "core/run/legal_commands.h"

#include "core/run/offers.h"

#include <set>

namespace frostline {
namespace {

using Targets = std::vector<std::optional<int>>;

Targets targetsIn(const GameState& state) {
    Targets targets;
    if (state.battle) {
        for (int slot = 0; slot < std::ssize(state.battle->foes); ++slot) {
            if (state.battle->foes[slot].actor.isAlive()) {
                targets.emplace_back(slot);
            }
        }
    } else if (state.floor) {
        for (const Monster& monster : state.floor->monsters) {
            if (state.floor->monsterInSight(monster.number)) {
                targets.emplace_back(monster.number);
            }
        }
    }
    return targets.size() > 1 ? targets : Targets{std::nullopt};
}

void addBattleMoves(const GameState& state, const Targets& targets,
                    std::vector<Command>& commands) {
    const std::set<Card> hand(state.battle->piles.hand.begin(), state.battle->piles.hand.end());
    for (const std::optional<int> target : targets) {
        state.hero.board.legalSwaps().forEach([&](Point first, Point second) {
            commands.emplace_back(Swap{first, second, target});
        });
        for (const Card card : hand) {
            commands.emplace_back(PlayPage{card, target});
        }
    }
}

/// Equipment is aimed at nobody, and in the dungeon only ammunition is aimed.
void addItemUses(const Game& game, const Targets& targets, std::vector<Command>& commands) {
    for (const Pack::Stack& stack : game.state().pack.stacks()) {
        const ItemKind kind = game.rules().items[stack.item].kind();
        const bool isAimed = game.state().battle ? !isEquipment(kind) && kind != ItemKind::Page
                                                 : kind == ItemKind::Ammunition;
        for (const std::optional<int> target : isAimed ? targets : Targets{std::nullopt}) {
            commands.emplace_back(UseItem{stack.item, target});
        }
    }
}

} // namespace

std::vector<Command> legalCommands(const Game& game) {
    const GameState& state = game.state();
    const Targets targets = targetsIn(state);
    std::vector<Command> commands;
    if (state.offer) {
        for (const OptionKey key : offeredKeys(game.rules(), state)) {
            commands.emplace_back(Choose{key});
        }
    }
    if (state.battle) {
        addBattleMoves(state, targets, commands);
    }
    for (const Direction direction : allDirections) {
        commands.emplace_back(Move{direction});
    }
    commands.insert(commands.end(), {Choose{}, EndRound{}, Wait{}, Descend{}, UseObject{}});
    addItemUses(game, targets, commands);
    std::erase_if(commands, [&](const Command& each) { return game.refusalOf(each).has_value(); });
    return commands;
}

} // namespace frostline
