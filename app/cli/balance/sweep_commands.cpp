#include "app/cli/balance/balance_arguments.h"
#include "app/cli/balance/study_output.h"
#include "core/base/words.h"
#include "core/lab/run_cache.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QRegularExpression>

namespace frostline::cli {
namespace {

constexpr int defaultSweepValues = 11;

std::vector<Decimal> listedValues(const Assignment& field, const SweptField& sweptField) {
    std::vector<Decimal> values;
    for (const QString& text : field.value().split(',')) {
        values.push_back(field.valueOf(text, sweptField));
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

/// `PATH=LOW..HIGH`, with `:COUNT` or not, or `PATH=A,B,C`.
SweepAxis axisOf(const Assignment& field, const Project& project) {
    const SweptField sweptField = field.sweptField(project);
    const QString values = field.value();
    if (values.isEmpty()) {
        throw field.refusal(
            Cli::tr("Say which values to try, as in %1=1..5 or %1=1,2,4.").arg(field.name()));
    }
    const bool isRange = values.contains("..");
    const qsizetype count = !isRange               ? values.count(',') + 1
                            : values.contains(':') ? values.section(':', 1).toInt()
                                                   : defaultSweepValues;
    if (count < 2 || count > mostSweepValues) {
        throw field.refusal(Cli::tr("A field takes from 2 to %1 values.").arg(mostSweepValues));
    }
    return isRange ? evenAxis(sweptField, field.rangeOf(values.section(':', 0, 0), sweptField),
                              static_cast<int>(count))
                   : SweepAxis{sweptField, listedValues(field, sweptField)};
}

std::vector<SweepAxis> requestedAxes(const Arguments& arguments, const Project& project) {
    arguments.require("field");
    std::vector<SweepAxis> axes;
    for (const Assignment& field : assignmentsOf(arguments, "field")) {
        axes.push_back(axisOf(field, project));
    }
    const bool overlap =
        axes.size() == 2 && (axes[0].sweptField.path.startsWith(axes[1].sweptField.path) ||
                             axes[1].sweptField.path.startsWith(axes[0].sweptField.path));
    if (axes.size() > 2 || overlap) {
        throw UsageError{Cli::tr("sweep takes one --field, or two different ones.")};
    }
    return axes;
}

void printSweep(const Sweep& swept, const std::vector<Figure>& figures) {
    QList<QStringList> rows(1);
    for (const SweepAxis& axis : swept.axes) {
        rows.back() << toQt(axis.sweptField.path.toString());
    }
    for (const Figure& figure : figures) {
        rows.back() << toQt(figure.key());
    }
    for (const SweepCell& cell : swept.cells) {
        QStringList& row = rows.emplace_back();
        for (std::size_t axis = 0; axis < swept.axes.size(); ++axis) {
            row << toQt(swept.axes[axis].sweptField.text(cell.values[axis]));
        }
        if (!cell.report) {
            row << severityLine(cell.report.problem());
            continue;
        }
        for (const Figure& figure : figures) {
            row << estimateText(cell.report->estimate(figure), figure.scale());
        }
    }
    printTable(rows);
}

ExitCode runSweep(const Arguments& arguments) {
    const SeedRange seeds = simulatedSeeds(arguments);
    const Lab lab = consoleLab(arguments, std::make_shared<RunCache>());
    const Start start = arguments.start(arguments.rules());
    const std::vector<SweepAxis> axes = requestedAxes(arguments, start.rules().project);
    const std::vector<Figure> figures = chosenFigures(arguments, {start});

    mentionArrivals(arguments);
    const Sweep swept = *sweep(start.rules(), start.options(), axes, seeds, lab);
    if (arguments.has("json")) {
        printText(sweepJson(Setting::of(start.rules(), start.options(), arguments.bot(), seeds),
                            swept, figures));
    } else {
        printSweep(swept, figures);
    }
    writeCsv(arguments, sweepCsv(swept, figures));
    mentionStalls(swept.stalledRuns());
    const auto isWhole = [](const SweepCell& cell) {
        return cell.report && couldGenerateFloors(*cell.report);
    };
    return std::ranges::all_of(swept.cells, isWhole) ? ExitCode::Fine : ExitCode::ProblemsFound;
}

SweptFieldRange rangeAskedFor(const Assignment& field, const Project& project) {
    const SweptField sweptField = field.sweptField(project);
    return {sweptField,
            field.value().isEmpty() ? sweptField.range : field.rangeOf(field.value(), sweptField)};
}

TuningGoal requestedGoal(const Arguments& arguments, const Start& start) {
    arguments.require("field");
    arguments.require("target");
    if (arguments.texts("field").size() > 1) {
        throw UsageError{Cli::tr("tune takes one --field, unless it has --goals.")};
    }
    const Assignment field{"field", arguments.text("field")};
    const Assignment target{"target", arguments.text("target")};
    if (target.value().isEmpty()) {
        throw target.refusal(
            Cli::tr("This must be a figure and its target, such as win_rate=0.3."));
    }
    const auto [sweptField, range] = rangeAskedFor(field, start.rules().project);
    TuningGoal goal{sweptField, range, target.figureOf({start})};
    goal.target = target.figureValue(target.value(), goal.figure.scale());
    if (const Assignment tolerance{"tolerance", arguments.text("tolerance")};
        arguments.has("tolerance")) {
        goal.tolerance = std::abs(tolerance.figureValue(tolerance.typed, goal.figure.scale()));
    }
    return goal;
}

/// What was tuned is the project with `--set` applied, so those come first.
void sayHowToKeep(const Arguments& arguments, const QStringList& assignments) {
    QStringList words;
    for (QString assignment : arguments.texts("set") + assignments) {
        static const QRegularExpression special(R"([^\w.=-])");
        words << "--set"
              << (assignment.contains(special) ? '\'' + assignment.replace('\'', R"('\'')") + '\''
                                               : assignment);
    }
    printLine(Cli::tr("To keep it, run “format” with: %1").arg(words.join(' ')));
}

void printTuning(const Arguments& arguments, const TuningGoal& goal, const Tuning& tuning,
                 const Project& project) {
    const QString path = toQt(goal.sweptField.path.toString());
    QList<QStringList> rows = {{path, toQt(goal.figure.key())}};
    for (const Probe& probe : tuning.probes) {
        rows << QStringList{toQt(goal.sweptField.text(probe.value)),
                            estimateText(probe.estimate, goal.figure.scale())};
    }
    printTable(rows);
    printLine({});
    printLine(tuningSentences(goal, tuning, project));
    if (tuning.verdict == TuningVerdict::Reached) {
        sayHowToKeep(arguments, {path + '=' + toQt(goal.sweptField.text(tuning.best->value))});
    }
}

void printGoalTuning(const Arguments& arguments, const GoalTuning& tuning) {
    QList<QStringList> rows = {{Cli::tr("Field"), Cli::tr("Before"), Cli::tr("After")}};
    QStringList assignments;
    for (std::size_t index = 0; index < tuning.fields.size(); ++index) {
        if (const SweptField& field = tuning.fields[index].sweptField; tuning.changes(index)) {
            rows << QStringList{toQt(field.path.toString()), toQt(field.text(field.current)),
                                toQt(field.text(tuning.values[index]))};
            assignments << rows.back().front() + '=' + rows.back().back();
        }
    }
    assignments.empty() ? printLine(Cli::tr("No field changes.")) : printTable(rows);
    printLine({});
    printGoals(tuning.goals);
    printLine({});
    printLine((labelText(*tuning.verdict) + ' ' + toQt(join(tuning.obstacles, ", "))).trimmed());
    if (tuning.verdict == GoalTuningVerdict::Reached && !assignments.empty()) {
        sayHowToKeep(arguments, assignments);
    }
}

ExitCode runGoalTuning(const Arguments& arguments) {
    arguments.refuseAny(
        QList{Flag("target"), Flag("tolerance")} + flags::bot() + flags::startOptions(),
        Cli::tr("--%1 does not go with --goals: each goal has its own band, bot and start."));
    arguments.require("field");
    const SeedRange seeds = simulatedSeeds(arguments);
    const auto rules = arguments.rules();
    std::vector<SweptFieldRange> chosen;
    for (const Assignment& field : assignmentsOf(arguments, "field")) {
        chosen.push_back(rangeAskedFor(field, rules->project));
    }
    const Result<std::vector<SweptFieldRange>> fields = fieldsToTune(rules->project, chosen);
    if (!fields || rules->project.goals.empty()) {
        throw UsageError{fields ? Cli::tr("The project has no goals.")
                                : "--field: " + problemLine(fields.problem())};
    }
    const GoalTuning tuning = *tuneToGoals(rules, *fields, chosenGoals(arguments, *rules), seeds,
                                           consoleLab(arguments, std::make_shared<RunCache>()));
    if (arguments.has("json")) {
        printText(goalTuningJson(settingOfGoals(*rules, seeds), tuning));
    } else {
        printGoalTuning(arguments, tuning);
    }
    writeCsv(arguments, goalTuningCsv(tuning));
    mentionStalls(tuning.goals.stalledRuns());
    return tuning.verdict == GoalTuningVerdict::Reached ? ExitCode::Fine : ExitCode::ProblemsFound;
}

ExitCode runTuning(const Arguments& arguments) {
    if (arguments.has("goals") || arguments.has("goal")) {
        return runGoalTuning(arguments);
    }
    const SeedRange seeds = simulatedSeeds(arguments);
    const Lab lab = consoleLab(arguments, std::make_shared<RunCache>());
    const Start start = arguments.start(arguments.rules());
    const TuningGoal goal = requestedGoal(arguments, start);

    mentionArrivals(arguments);
    const Tuning tuning = *tune(start.rules(), start.options(), goal, seeds, lab);
    if (arguments.has("json")) {
        printText(tuningJson(Setting::of(start.rules(), start.options(), arguments.bot(), seeds),
                             goal, tuning));
    } else {
        printTuning(arguments, goal, tuning, start.rules().project);
    }
    writeCsv(arguments, tuningCsv(goal, tuning));
    mentionStalls(tuning.stalledRuns);
    return tuning.verdict == TuningVerdict::Reached ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace

QList<Subcommand> sweepCommands() {
    const QList<Flag> sweepFlags = {
        repeatable(
            {"field",
             Cli::tr("A number to vary: PATH=LOW..HIGH for 11 values, PATH=LOW..HIGH:COUNT, or "
                     "PATH=A,B,C. Once or twice."),
             "PATH=VALUES"}),
        figureFlag(), flags::set()};
    const QList<Flag> tuneFlags = {
        repeatable(
            {"field",
             Cli::tr(
                 "The number to change, by default over its whole range. Repeatable with --goals."),
             "PATH[=LOW..HIGH]"}),
        {"target", Cli::tr("The figure and the value it should have, such as win_rate=0.3."),
         "F=VALUE"},
        {"tolerance", Cli::tr("How near is near enough. By default a twentieth of the target."),
         "N"},
        Flag("goals",
             Cli::tr("Find the least change to the fields that meets the project's goals.")),
        goalFlag(),
        flags::set()};
    return {
        {"sweep", "PROJECT", Cli::tr("Play the same seeds at many values of one or two fields."),
         sweepFlags + simulationFlags(), runSweep},
        {"tune", "PROJECT", Cli::tr("Find the value of a field that brings a figure to a target."),
         tuneFlags + simulationFlags(), runTuning}};
}

} // namespace frostline::cli
