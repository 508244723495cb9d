#include "app/cli/commands.h"
#include "core/lab/surveys/odds.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace frostline::cli {
namespace {

/// Past this `RowOdds::size`, the distributions are left out.
constexpr std::int64_t largestSize = 3'000'000;
/// The text lists a distribution of up to so many totals, and gives the range of a longer one.
constexpr std::size_t mostListedTotals = 40;

struct Answer {
    const EnemyRules& enemy;
    int round = 1;
    EnemyView view;
    RowOdds odds;
    /// Empty past the limit.
    std::vector<DamageDistribution> distributions;
};

const EnemyRules& chosenEnemy(const Arguments& arguments, const Ruleset& rules) {
    const std::string id = arguments.text("enemy").toStdString();
    const std::optional<EnemyId> enemy = rules.enemies.find(id);
    if (!enemy && rules.encounters.find(id)) {
        throw UsageError{
            Cli::tr("--enemy: “%1” is an encounter. Name one of its enemies.").arg(toQt(id))};
    }
    if (const Problems problems = optionProblems(rules, {.enemies = {id}}); !problems.empty()) {
        throw UsageError{"--enemy: " + problemLine(problems.front())};
    }
    if (Problems errors = rules.errorsAffecting({Path{"enemies", id}, Path{"battle"}});
        !errors.empty()) {
        throw DesignErrors{std::move(errors)};
    }
    return rules.enemies[*enemy];
}

EnemyView chosenView(const Arguments& arguments, const Ruleset& rules, const Enemy& enemy) {
    const int lineLength = rules.project.battle.lineLength;
    EnemyView view = openingView(rules, enemy, arguments.integer("depth", 1, maxDepth).value_or(1));
    view.wave = arguments.integer("wave", 1, maxAmount).value_or(view.wave);
    view.marker = arguments.integer("marker", 0, lineLength + 1).value_or(view.marker);
    view.seat = arguments.integer("seat", 1, lineLength).value_or(view.seat);
    view.hp = arguments.integer("enemy-hp", 1, enemy.hp).value_or(view.hp);
    return view;
}

Json distributionsJson(const std::vector<DamageDistribution>& distributions) {
    Json byCrossings;
    for (const DamageDistribution& distribution : distributions) {
        Json& totals = byCrossings.emplace_back();
        for (const DamageChance& total : distribution) {
            totals.push_back({{"damage", total.damage}, {"chance", total.chance}});
        }
    }
    return byCrossings;
}

Json jsonOf(const Answer& answer) {
    Json intents;
    for (const IntentOdds& intent : answer.odds.intents()) {
        intents.push_back({{"id", answer.enemy.intents[intent.intent].id},
                           {"damage", intent.damage == std::round(intent.damage)
                                          ? Json(std::lround(intent.damage))
                                          : Json(intent.damage)},
                           {"chance", intent.perDraw},
                           {"chance_in_row", intent.inRow}});
    }
    return {
        {"enemy", answer.enemy.id},     {"round", answer.round},
        {"marker", answer.view.marker}, {"seat", answer.view.seat},
        {"depth", answer.view.depth},   {"wave", answer.view.wave},
        {"enemy_hp", answer.view.hp},   {"order", keyOf(answer.enemy.design->intents->order)},
        {"count", answer.odds.count()}, {"mean_damage", answer.odds.meanDamage()},
        {"intents", intents},           {"distributions", distributionsJson(answer.distributions)}};
}

QString percent(double chance) {
    return Cli::tr("%1%").arg(100 * chance, 0, 'g', 4);
}

void printTotals(const DamageDistribution& totals) {
    if (totals.size() > mostListedTotals) {
        printLine("  " + Cli::tr("%1 totals from %2 to %3, which --json lists.")
                             .arg(totals.size())
                             .arg(totals.front().damage)
                             .arg(totals.back().damage));
        return;
    }
    for (const DamageChance& total : totals) {
        printLine(QString("%1  %2").arg(total.damage, 7).arg(percent(total.chance)));
    }
}

void printAnswer(const Answer& answer) {
    printLine(Cli::tr("Round %1, marker %2, seat %3, depth %4, wave %5")
                  .arg(answer.round)
                  .arg(answer.view.marker)
                  .arg(answer.view.seat)
                  .arg(answer.view.depth)
                  .arg(answer.view.wave));
    printLine(Cli::tr("Intents in the row: %1").arg(answer.odds.count()));
    for (const IntentOdds& intent : answer.odds.intents()) {
        printLine("  " + Cli::tr("%1: damage %2, %3 of draws, in %4 of rows")
                             .arg(toQt(answer.enemy.intents[intent.intent].id),
                                  QString::number(intent.damage), percent(intent.perDraw),
                                  percent(intent.inRow)));
    }
    const std::vector<double> means = answer.odds.meanDamage();
    for (std::size_t crossings = 0; crossings < means.size(); ++crossings) {
        printLine(Cli::tr("Crossings: %1. Mean damage: %2")
                      .arg(crossings)
                      .arg(means[crossings], 0, 'f', 2));
        if (!answer.distributions.empty()) {
            printTotals(answer.distributions[crossings]);
        }
    }
}

ExitCode printOdds(const Arguments& arguments) {
    arguments.require("enemy");
    const int round = arguments.integer("round", 1, maxAmount).value_or(1);
    const std::shared_ptr<const Ruleset> rules = arguments.rules();
    const EnemyRules& enemy = chosenEnemy(arguments, *rules);
    const EnemyView view = chosenView(arguments, *rules, *enemy.design);
    Answer answer{enemy, round, view, RowOdds(*rules, enemy, round, view), {}};
    if (answer.odds.size() <= largestSize) {
        answer.distributions = answer.odds.distributions();
    } else {
        printError(Cli::tr("The distributions are left out: the pool's different amounts times the "
                           "row's possible totals come to %1, and the limit is %2.")
                       .arg(answer.odds.size())
                       .arg(largestSize));
    }
    if (arguments.has("json")) {
        printJson(jsonOf(answer));
    } else {
        printAnswer(answer);
    }
    return ExitCode::Fine;
}

} // namespace

Subcommand oddsCommand() {
    return {"odds",
            "PROJECT",
            Cli::tr("Work out the exact odds of an enemy's row."),
            {{"enemy", Cli::tr("The enemy."), "ID"},
             {"round", Cli::tr("The round, which sets the row's length. By default 1."), "R"},
             {"marker", Cli::tr("Where the marker stands. By default where it starts."), "M"},
             {"seat", Cli::tr("Where the enemy sits. By default its seat's position."), "S"},
             {"enemy-hp", Cli::tr("The enemy's HP. By default full."), "N"},
             flags::depth(),
             {"wave", Cli::tr("The wave. By default the depth."), "W"},
             flags::set()},
            printOdds};
}

} // namespace frostline::cli
