#include "core/run/carrying.h"

#include "core/rules/design_checks.h"
#include "core/run/state_description.h"
#include "core/run/state_field.h"

namespace frostline {
namespace {

std::vector<std::vector<Rename>> renamesBetween(Project before, const Project& after) {
    return followRenames(before, after);
}

/// An edit never kills, and never revives.
void shiftHp(Actor& actor, int change) {
    actor.maxHp = std::clamp(actor.maxHp + change, 1, maxAmount);
    actor.hp = actor.isAlive() ? std::clamp(actor.hp + change, 1, actor.maxHp) : 0;
}

void followEditedHp(GameState& state, const Ruleset& rules, const Game& before) {
    const auto change = [&](EnemyId now, EnemyId then) {
        return rules.enemies[now].design->hp - before.rules().enemies[then].design->hp;
    };
    shiftHp(state.hero.actor, rules.project.player.hp - before.rules().project.player.hp);
    for (std::size_t slot = 0; state.battle && slot < state.battle->foes.size(); ++slot) {
        Foe& foe = state.battle->foes[slot];
        shiftHp(foe.actor, change(foe.enemy, before.state().battle->foes[slot].enemy));
    }
    if (state.floor) {
        for (Monster& monster : state.floor->monsters) {
            const auto then =
                std::ranges::find(before.state().floor->monsters, monster.number, &Monster::number);
            shiftHp(monster.actor, change(monster.enemy, then->enemy));
        }
    }
}

} // namespace

Result<CarriedGame> carryInto(const Game& game, const std::shared_ptr<const Ruleset>& rules) {
    if (const Problems errors = designErrors(*rules, game.state()); !errors.empty()) {
        return errors.front();
    }
    Carrying carrying{.renames = renamesBetween(game.rules().project, rules->project)};
    const Result<Game> read = readState(stateText(game), rules,
                                        {.commands = game.state().commands, .carrying = &carrying});
    if (!read) {
        return read.problem();
    }
    GameState state = read->state();
    followEditedHp(state, *rules, game);
    if (state.battle && state.battle->round == 0) {
        for (const Foe& foe : std::exchange(state.battle->foes, {})) {
            state.battle->addFoe(*rules, foe.enemy, foe.actor).met = foe.met;
        }
    }
    return CarriedGame{Game(rules, std::move(state)), std::move(carrying.losses)};
}

Result<Start> carryInto(const Start& start, const std::shared_ptr<const Ruleset>& rules) {
    if (start.options().state.empty()) {
        return Start::prepare(rules, start.options());
    }
    const auto carried = carryInto(*readState(start.options().state, start.sharedRules()), rules);
    return carried ? Start::prepare(rules, {.state = stateText(carried->game)}) : carried.problem();
}

std::vector<Command> carryInto(std::span<const Command> commands, const Ruleset& from,
                               const Ruleset& to) {
    const Carrying carrying{.renames = renamesBetween(from.project, to.project)};
    const auto follow = [&](auto& key, const char* table, const auto& before, const auto& after) {
        const auto found = after.find(carrying.currentId({table}, before[key].id));
        key = found.value_or(key);
        return found.has_value();
    };
    std::vector<Command> carried;
    for (Command command : commands) {
        auto* play = std::get_if<PlayPage>(&command);
        auto* use = std::get_if<UseItem>(&command);
        if ((play != nullptr && !follow(play->card.page, "pages", from.pages, to.pages)) ||
            (use != nullptr && !follow(use->item, "items", from.items, to.items))) {
            break;
        }
        carried.push_back(command);
    }
    return carried;
}

} // namespace frostline
