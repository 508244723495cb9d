#include "app/cli/balance/balance_arguments.h"

#include "app/cli/console.h"
#include "core/base/words.h"
#include "core/content/assignment.h"
#include "core/lab/studies/goals.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

namespace frostline::cli {
namespace {

constexpr ProblemKind noSuchGoal{"bad_usage", FROSTLINE_TR("The project has no goal “%1”.")};
constexpr ProblemKind noSuchFigure{"bad_usage", FROSTLINE_TR("The project has no such figure.")};

} // namespace

QList<Flag> simulationFlags() {
    return QList{flags::seeds("1..1000")} + flags::bot() + QList{flags::csv(), flags::threads()} +
           flags::startOptions();
}

Flag figureFlag() {
    return repeatable(
        {"figure",
         Cli::tr("A figure to show, such as win_rate, survival.3 or enemy_cost.ID. Repeatable."),
         "F"});
}

SeedRange simulatedSeeds(const Arguments& arguments) {
    const SeedRange seeds = arguments.seeds();
    if (seeds.size() > mostSimulatedSeeds) {
        throw badValue("seeds", arguments.text("seeds"),
                       Cli::tr("A simulation takes at most %1 seeds.").arg(mostSimulatedSeeds));
    }
    return seeds;
}

Lab consoleLab(const Arguments& arguments, std::shared_ptr<RunCache> cache) {
    const std::uint64_t count = arguments.seeds().size();
    const auto progress = [count](std::uint64_t done) {
        showProgress(done > 0 ? (done - 1) % count + 1 : 0, count);
        return true;
    };
    return threadedLab(arguments.takes("bot") ? arguments.bot() : BotSettings(),
                       arguments.threads(), progress, std::move(cache));
}

QString Assignment::name() const {
    const std::string text = typed.toStdString();
    return toQt(text.substr(0, findAssignmentSign(text))).trimmed();
}

QString Assignment::value() const {
    const std::string text = typed.toStdString();
    const std::size_t sign = findAssignmentSign(text);
    return sign == text.npos ? QString() : toQt(fullWidthToAscii(text.substr(sign + 1))).trimmed();
}

Figure Assignment::figure() const {
    const Result<Figure> parsed = parseFigure(name().toStdString());
    return parsed ? *parsed : throw refusal(problemMessage(parsed.problem()));
}

Figure Assignment::figureOf(const std::vector<Start>& starts) const {
    Figure named = figure();
    if (named.measure == Measure::Exercised) {
        throw refusal(Cli::tr("Only coverage and goals count this figure."));
    }
    if (starts.front().isSingleFight() && !infoOf(named.measure).inFights) {
        throw refusal(
            Cli::tr("Only whole runs have this figure, and --enemy asks for a single fight."));
    }
    std::vector<std::string> known;
    for (const Start& start : starts) {
        std::ranges::transform(figuresOf(named.measure, start.rules()), std::back_inserter(known),
                               &Figure::key);
    }
    if (std::ranges::count(known, named.key()) == 0) {
        throw refusal(unknownWord(noSuchFigure, {named.key()}, known).message);
    }
    return named;
}

double Assignment::figureValue(const QString& text, Scale scale) const {
    const std::optional<double> number = parseNumber(text, scale == Scale::Share);
    if (!number) {
        throw refusal(Cli::tr("“%1” is not a number, such as 0.25.").arg(text));
    }
    if (scale == Scale::Share && (*number < 0 || *number > 1)) {
        throw refusal(Cli::tr("This figure is a share, from 0 to 1 or from 0% to 100%."));
    }
    return *number;
}

SweptField Assignment::sweptField(const Project& project) const {
    if (name().isEmpty()) {
        throw refusal(Cli::tr("This must name a field, such as ice.spawn_chance."));
    }
    const Result<SweptField> found = sweptFieldAt(project, Path::parse(name().toStdString()));
    return found ? *found : throw refusal(problemMessage(found.problem()));
}

Decimal Assignment::valueOf(const QString& text, const SweptField& sweptField) const {
    const Result<Decimal> parsed = sweptField.parse(text.toStdString());
    return parsed ? *parsed : throw refusal(problemMessage(parsed.problem()));
}

Range Assignment::rangeOf(const QString& text, const SweptField& sweptField) const {
    const QStringList ends = text.split("..");
    if (ends.size() == 2) {
        if (const Range range{valueOf(ends[0], sweptField), valueOf(ends[1], sweptField)};
            range.low < range.high) {
            return range;
        }
    }
    throw refusal(Cli::tr("A range must be two rising numbers, such as 10..40."));
}

std::vector<Assignment> assignmentsOf(const Arguments& arguments, const QString& flag) {
    std::vector<Assignment> assignments;
    for (const QString& typed : arguments.texts(flag)) {
        assignments.push_back({flag, typed});
    }
    return assignments;
}

std::vector<Figure> chosenFigures(const Arguments& arguments, const std::vector<Start>& starts) {
    std::vector<Figure> figures;
    for (const Assignment& chosen : assignmentsOf(arguments, "figure")) {
        figures.push_back(chosen.figureOf(starts));
    }
    if (!figures.empty()) {
        return figures;
    }
    const bool isFight = starts.front().isSingleFight();
    return {{Measure::WinRate},
            {Measure::MeanHpLost},
            {isFight ? Measure::MeanRounds : Measure::MeanDepth}};
}

Flag goalFlag() {
    return repeatable({"goal", Cli::tr("Only this goal. Repeatable."), "ID"});
}

std::vector<std::string> chosenGoals(const Arguments& arguments, const Ruleset& rules) {
    std::vector<std::string> ids;
    for (const QString& id : arguments.listOf("goal")) {
        if (!rules.project.goals.find(ids.emplace_back(id.toStdString()))) {
            throw unknownWord(noSuchGoal, {ids.back()}, Node(rules.project).child("goals").keys());
        }
    }
    Problems problems = goalProblems(rules);
    std::erase_if(problems, [&](const Problem& problem) {
        return !ids.empty() && std::ranges::count(ids, problem.path[1]) == 0;
    });
    if (hasErrors(problems)) {
        throw DesignErrors{problems};
    }
    for (const Problem& warning : problems) {
        printError(severityLine(warning));
    }
    return ids;
}

Start startOrRefusal(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options,
                     const QString& file) {
    if (const Problems problems = optionProblems(*rules, options); !problems.empty()) {
        throw badFile(file, problems.front());
    }
    const Result<Start> start = Start::prepare(rules, options);
    return start ? *start : throw DesignErrors{designErrors(*rules, options), file};
}

void mentionArrivals(const Arguments& arguments) {
    if (arguments.has("typical")) {
        printError(Cli::tr("Every version starts from the arrivals of the first, so a change to "
                           "the player’s own kit or HP does not show."));
    }
}

void mentionStalls(std::int64_t stalledRuns) {
    if (stalledRuns > 0) {
        printError(stallSentence(stalledRuns) + ' ' +
                   Cli::tr("“find --bot B --where stalled” lists their seeds."));
    }
}

bool couldGenerateFloors(const Report& report) {
    const Figure failure{Measure::FloorFailureRate};
    const std::int64_t failed = report.tally(failure).amount;
    if (failed > 0) {
        printError(Cli::tr("Seeds left out for a floor that cannot be generated: %1. “check "
                           "--seeds %2” gives the cause of the first.")
                       .arg(failed)
                       .arg(report.figures.at(failure).seeds.highest.front().seed.value));
    }
    return failed == 0;
}

void writeCsv(const Arguments& arguments, const std::string& bytes) {
    if (arguments.has("csv")) {
        arguments.exportTo(arguments.text("csv"), bytes);
    }
}

} // namespace frostline::cli
