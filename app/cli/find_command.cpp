#include "app/cli/commands.h"
#include "app/cli/seed_batches.h"
#include "editor/jobs/find_seeds.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

SeedSearch requestedSearch(const Arguments& arguments) {
    arguments.require("where");
    const SearchKind kind = arguments.has("bot") ? SearchKind::Runs : SearchKind::Floors;
    const auto rules = arguments.rules();
    const Result<SeedCondition> condition =
        SeedCondition::parse(arguments.text("where").toStdString(), *rules, kind);
    if (!condition) {
        throw UsageError{"--where: " + problemLine(condition.problem())};
    }
    if (kind == SearchKind::Runs) {
        const BotSettings bot = arguments.bot();
        return {*condition, arguments.start(rules), bot};
    }
    arguments.refuseAny(
        flags::startOptions() + flags::handicaps(),
        Cli::tr("--%1 says how a run starts, so it needs --bot. A search of floors tries "
                "every depth; the condition can pick one, as in “depth == 2”."));
    if (Problems errors = floorSearchErrors(*rules); !errors.empty()) {
        throw DesignErrors{std::move(errors)};
    }
    return {*condition, rules};
}

Json findingsJson(const Findings& findings, const std::vector<SearchName>& names) {
    Json hits = Json::array();
    for (const SearchHit& hit : findings.hits) {
        Json values = Json::object();
        for (std::size_t index = 0; index < names.size(); ++index) {
            values[names[index].key] = hit.values[index];
        }
        hits.push_back({{"seed", hit.seed.toString()}, {"depth", hit.depth}, {"values", values}});
    }
    Json problems = Json::array();
    for (const FloorFailure& failure : findings.survey.failures) {
        problems.push_back(problemsJson({failure.problem}).front());
        problems.back().update({{"seed", failure.seed.toString()}, {"depth", failure.depth}});
    }
    return {{"ok", findings.survey.failed == 0},
            {"searched", findings.seeds},
            {"hits", std::move(hits)},
            {"failed_floors", findings.survey.failed},
            {"problems", std::move(problems)}};
}

QString hitLine(const SearchHit& hit, const std::vector<SearchName>& names) {
    QStringList parts = {Cli::tr("seed %1").arg(hit.seed.value),
                         Cli::tr("depth %1").arg(hit.depth)};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].key != keyOf(FloorMetric::Depth)) {
            parts << toQt(names[index].key) + ' ' + QString::number(hit.values[index]);
        }
    }
    return parts.join(", ");
}

/// Prints them at once, and keeps none.
void printHits(Findings& findings, const std::vector<SearchName>& names) {
    if (findings.hits.empty()) {
        return;
    }
    clearProgress();
    for (const SearchHit& hit : std::exchange(findings.hits, {})) {
        printLine(hitLine(hit, names));
    }
    flushResults();
}

void printSummary(const Findings& findings, std::size_t found) {
    for (const FloorFailure& failure : findings.survey.failures) {
        printLine(severityLine(failure.problem));
    }
    printLine(Cli::tr("Found: %1. Seeds searched: %2.").arg(found).arg(findings.seeds));
    if (findings.survey.failed > 0) {
        printLine(Cli::tr("Floors that could not be generated: %1, of which listed: %2.")
                      .arg(findings.survey.failed)
                      .arg(findings.survey.failures.size()));
    }
}

ExitCode find(const Arguments& arguments) {
    constexpr int noLimit = std::numeric_limits<int>::max();
    const SeedRange seeds = arguments.seeds();
    const int limit = arguments.integer("limit", 1, noLimit).value_or(noLimit);
    const int threads = arguments.threads();
    const SeedSearch search = requestedSearch(arguments);

    const std::vector<SearchName>& names = search.condition().names();
    const bool isForPrograms = arguments.has("json");
    Findings findings;
    std::size_t found = 0;
    findSeeds(search, seeds, limit, threads, consoleProgress(seeds.size()),
              [&](const Findings& more) {
                  findings.append(more);
                  found += more.hits.size();
                  if (!isForPrograms) {
                      printHits(findings, names);
                  }
              });
    clearProgress();
    if (isForPrograms) {
        printJson(findingsJson(findings, names));
    } else {
        printSummary(findings, found);
    }
    return findings.survey.failed == 0 ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace

Subcommand findCommand() {
    const QList<Flag> own = {
        {"where", Cli::tr("The condition, such as \"depth == 2 and enemy.rat >= 3\"."), "COND"},
        flags::seeds("1..1000"),
        {"limit", Cli::tr("Stop at the first N that are found."), "N"},
        flags::threads(),
        flags::set(),
        {"bot", Cli::tr("Search this bot's runs instead of floors: %1.").arg(listedKeys<BotKind>()),
         "B"}};
    return {"find", "PROJECT", Cli::tr("List the seeds whose floors or bot runs meet a condition."),
            own + flags::handicaps() + flags::startOptions(), find};
}

} // namespace frostline::cli
