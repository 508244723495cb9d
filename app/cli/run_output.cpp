#include "app/cli/run_output.h"

#include "core/base/hash.h"
#include "core/replay/event_json.h"
#include "core/replay/killer_json.h"
#include "core/run/state_description.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {

std::string takeEventLines(EventLog& log, const Ruleset& rules, Seed seed) {
    std::string lines;
    for (const LoggedEvent& event : log.take()) {
        lines += eventJson(event, rules, seed) + '\n';
    }
    return lines;
}

Json runJson(const Game& game, Outcome outcome) {
    const GameState& state = game.state();
    const Json death = killerJson(state.hero.killer, game.rules());
    return {{"seed", state.seed.toString()},
            {"outcome", keyOf(outcome)},
            {"cause", death["cause"]},
            {"killer", death["killer"]},
            {"depth", state.depth},
            {"hp", state.hero.actor.hp},
            {"battles_won", state.battlesWon},
            {"score", game.score()},
            {"commands", state.commands},
            {"hash", hashText(stateHash(game))}};
}

void printRun(const Game& game, Outcome outcome) {
    const GameState& state = game.state();
    printLine(Cli::tr("Seed: %1").arg(state.seed.value));
    printLine(Cli::tr("Outcome: %1").arg(labelText(outcome)));
    if (const QString killer = killerName(game.rules(), state.hero.killer); !killer.isEmpty()) {
        printLine(Cli::tr("Killed by: %1").arg(killer));
    }
    printLine(Cli::tr("Depth: %1").arg(state.depth));
    printLine(Cli::tr("HP: %1").arg(state.hero.actor.hp));
    printLine(Cli::tr("Battles won: %1").arg(state.battlesWon));
    printLine(Cli::tr("Score: %1").arg(game.score()));
    printLine(Cli::tr("Commands: %1").arg(state.commands));
    printLine(Cli::tr("Hash: %1").arg(toQt(hashText(stateHash(game)))));
}

} // namespace frostline::cli
