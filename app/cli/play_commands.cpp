#include "app/cli/commands.h"
#include "app/cli/seed_batches.h"
#include "core/analysis/fight_tally.h"
#include "core/base/hash.h"
#include "core/replay/event_json.h"
#include "core/replay/killer_json.h"
#include "core/replay/state_description.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

/// The events so far, a line each.
std::string takeEventLines(EventLog& log, const Ruleset& rules, Seed seed) {
    std::string lines;
    for (const LoggedEvent& event : log.take()) {
        lines += eventJson(event, rules, seed) + '\n';
    }
    return lines;
}

struct Fights {
    FightTally tally;
    std::string eventLines;
};

Fights playFights(const Start& start, SeedRange seeds, BotKind bot, bool withEvents) {
    Fights fights;
    EventLog log = withEvents ? EventLog() : EventLog::silent();
    for (std::uint64_t index = 0; index < seeds.size(); ++index) {
        fights.tally += playFight(start, seeds[index], bot, log);
        fights.eventLines += takeEventLines(log, start.rules(), seeds[index]);
    }
    return fights;
}

void printTally(const FightTally& tally, bool asJson) {
    const auto perFight = [&](std::int64_t sum) {
        return static_cast<double>(sum) / static_cast<double>(tally.fights);
    };
    if (asJson) {
        printJson({{"fights", tally.fights},
                   {"wins", tally.wins},
                   {"stalemates", tally.stalemates},
                   {"win_rate", perFight(tally.wins)},
                   {"mean_hp_lost", perFight(tally.hpLost)},
                   {"mean_rounds", perFight(tally.rounds)}});
        return;
    }
    printLine(Cli::tr("Fights: %1").arg(tally.fights));
    printLine(Cli::tr("Won: %1%").arg(100 * perFight(tally.wins), 0, 'f', 1));
    printLine(Cli::tr("Stalemates: %1").arg(tally.stalemates));
    printLine(Cli::tr("Mean HP lost: %1").arg(perFight(tally.hpLost), 0, 'f', 2));
    printLine(Cli::tr("Mean rounds: %1").arg(perFight(tally.rounds), 0, 'f', 2));
}

ExitCode playBattles(const Arguments& arguments) {
    arguments.require("enemy");
    const SeedRange seeds = arguments.seeds();
    const BotKind bot = arguments.bot();
    const int threads = arguments.threads();
    const bool withEvents = arguments.has("events");
    const Start start = arguments.start(arguments.rules());

    FightTally tally;
    forSeedBatches(
        seeds, threads, [&](SeedRange batch) { return playFights(start, batch, bot, withEvents); },
        [&](const Fights& fights) {
            tally += fights.tally;
            printText(fights.eventLines);
        });
    if (!withEvents) {
        printTally(tally, arguments.has("json"));
    }
    return ExitCode::Fine;
}

void printRun(const Game& game, Outcome outcome, bool asJson) {
    const GameState& state = game.state();
    const std::string hash = hashText(stateHash(game));
    const Json death = killerJson(state.hero.killer, game.rules());
    if (asJson) {
        printJson({{"seed", state.seed.toString()},
                   {"outcome", keyOf(outcome)},
                   {"cause", death["cause"]},
                   {"killer", death["killer"]},
                   {"depth", state.depth},
                   {"hp", state.hero.actor.hp},
                   {"battles_won", state.battlesWon},
                   {"score", state.score()},
                   {"commands", state.commands},
                   {"hash", hash}});
        return;
    }
    printLine(Cli::tr("Seed: %1").arg(state.seed.value));
    printLine(Cli::tr("Outcome: %1").arg(labelText(outcome)));
    if (const QString killer = killerName(game.rules(), state.hero.killer); !killer.isEmpty()) {
        printLine(Cli::tr("Killed by: %1").arg(killer));
    }
    printLine(Cli::tr("Depth: %1").arg(state.depth));
    printLine(Cli::tr("HP: %1").arg(state.hero.actor.hp));
    printLine(Cli::tr("Battles won: %1").arg(state.battlesWon));
    printLine(Cli::tr("Score: %1").arg(state.score()));
    printLine(Cli::tr("Commands: %1").arg(state.commands));
    printLine(Cli::tr("Hash: %1").arg(toQt(hash)));
}

ExitCode playRun(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    const BotKind bot = arguments.bot();
    const Start start = arguments.start(arguments.rules());

    EventLog log = arguments.has("events") ? EventLog() : EventLog::silent();
    const auto printEvents = [&] { printText(takeEventLines(log, start.rules(), seed)); };
    Result<Game> game = Game::begin(start, seed, log);
    printEvents();
    const Result<Outcome> outcome =
        game ? playOut(*game, bot, log, [&](const Command&) { printEvents(); }) : game.problem();
    if (!outcome) {
        throw DesignErrors{{outcome.problem()}};
    }
    if (!arguments.has("events")) {
        printRun(*game, *outcome, arguments.has("json"));
    }
    return ExitCode::Fine;
}

} // namespace

QList<Subcommand> playCommands() {
    const QList<QCommandLineOption> common =
        flags::startOptions() +
        QList{flags::bot(), flags::set(),
              QCommandLineOption("events",
                                 Cli::tr("Print every event instead, as one JSON object a line."))};
    return {
        {"battle", "PROJECT", Cli::tr("Let a bot play one fight a seed."),
         QList{flags::seeds("1..1000"), flags::threads()} + common, playBattles},
        {"play", "PROJECT", Cli::tr("Let a bot play one run."), QList{flags::seed()} + common,
         playRun},
    };
}

} // namespace frostline::cli
