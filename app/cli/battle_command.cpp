#include "app/cli/commands.h"
#include "app/cli/run_output.h"
#include "app/cli/seed_batches.h"
#include "core/analysis/fight_tally.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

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

} // namespace

Subcommand battleCommand() {
    return {"battle", "PROJECT", Cli::tr("Let a bot play one fight a seed."),
            QList{flags::seeds("1..1000"), flags::threads()} + flags::startOptions() +
                QList{flags::bot(), flags::set(), flags::events()},
            playBattles};
}

} // namespace frostline::cli
