#include "core/run/legal_commands.h"

#include "core/run/items.h"
#include "core/run/offers.h"

#include <set>

namespace frostline {
namespace {

using Targets = std::vector<std::optional<int>>;

Targets targetsIn(const GameState& state) {
    Targets targets;
    if (state.battle) {
        for (const int slot : state.battle->livingSlots()) {
            targets.emplace_back(slot);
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

bool isAimed(const Game& game, ItemId item) {
    return !isLasting(game.rules().items[item].kind());
}

void addItemUses(const Game& game, const Targets& targets, std::vector<Command>& commands) {
    for (const Pack::Stack& stack : game.state().pack.stacks()) {
        for (const std::optional<int> target :
             isAimed(game, stack.item) ? targets : Targets{std::nullopt}) {
            commands.emplace_back(UseItem{stack.item, target});
        }
    }
}

/// There must be one.
int defaultTarget(const GameState& state) {
    return state.battle ? *state.battle->firstLivingSlot()
                        : state.floor->monsters[*state.floor->monsterInSight()].number;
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

Command asListed(const Game& game, Command command) {
    const auto* use = std::get_if<UseItem>(&command);
    const bool hasTarget =
        targetsIn(game.state()).size() > 1 && (use == nullptr || isAimed(game, use->item));
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.target; }) {
                each.target = hasTarget
                                  ? std::optional(each.target.value_or(defaultTarget(game.state())))
                                  : std::nullopt;
            }
        },
        command);
    return command;
}

} // namespace frostline
