#include "app/cli/balance/balance_arguments.h"
#include "app/cli/run_output.h"
#include "app/cli/seed_batches.h"
#include "core/bots/bot.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

std::string eventLinesOf(const Start& start, SeedRange seeds, const BotSettings& bot) {
    std::string lines;
    EventLog log;
    for (std::uint64_t index = 0; index < seeds.size(); ++index) {
        // Only generating a floor can fail, and a single fight has none.
        Game game = *Game::begin(start.forSeed(seeds[index]), seeds[index], log);
        static_cast<void>(playOut(game, bot, log));
        lines += takeEventLines(log, start.rules(), seeds[index]);
    }
    return lines;
}

void printFights(const Report& report, bool asJson) {
    const auto sum = [&](Measure measure) { return report.tally({measure}).amount; };
    const auto perFight = [&](Measure measure) {
        return static_cast<double>(sum(measure)) / static_cast<double>(report.runs);
    };
    if (asJson) {
        printJson({{"fights", report.runs},
                   {"wins", sum(Measure::WinRate)},
                   {"stalemates", sum(Measure::StalemateRate)},
                   {"win_rate", perFight(Measure::WinRate)},
                   {"mean_hp_lost", perFight(Measure::MeanHpLost)},
                   {"mean_rounds", perFight(Measure::MeanRounds)}});
        return;
    }
    printLine(Cli::tr("Fights: %1").arg(report.runs));
    printLine(Cli::tr("Won: %1%").arg(100 * perFight(Measure::WinRate), 0, 'f', 1));
    printLine(Cli::tr("Stalemates: %1").arg(sum(Measure::StalemateRate)));
    printLine(Cli::tr("Mean HP lost: %1").arg(perFight(Measure::MeanHpLost), 0, 'f', 2));
    printLine(Cli::tr("Mean rounds: %1").arg(perFight(Measure::MeanRounds), 0, 'f', 2));
}

ExitCode playBattles(const Arguments& arguments) {
    arguments.require("enemy");
    const SeedRange seeds = arguments.seeds();
    const Lab lab = consoleLab(arguments);
    const Start start = arguments.start(arguments.rules());
    if (arguments.has("events")) {
        forSeedBatches(
            seeds, arguments.threads(),
            [&, bot = arguments.bot()](SeedRange batch) { return eventLinesOf(start, batch, bot); },
            [](const std::string& lines) { printText(lines); });
        return ExitCode::Fine;
    }
    const Experiment fights{.variants = {start},
                            .seeds = seeds,
                            .measures = {Measure::WinRate, Measure::StalemateRate,
                                         Measure::MeanHpLost, Measure::MeanRounds}};
    printFights(lab.play(fights)->front().after, arguments.has("json"));
    return ExitCode::Fine;
}

} // namespace

Subcommand battleCommand() {
    return {"battle", "PROJECT", Cli::tr("Let a bot play one fight a seed."),
            QList{flags::seeds("1..1000"), flags::threads()} + flags::startOptions() +
                flags::bot() + QList{flags::set(), flags::events()},
            playBattles};
}

} // namespace frostline::cli
