#include "editor/exchange/reports/report_csv.h"

#include "core/lab/studies/blame.h"
#include "core/lab/studies/worth.h"
#include "editor/exchange/csv.h"

#include <QLocale>

#include <cmath>

namespace frostline {
namespace {

using Row = CsvRow;

Row operator+(Row row, const Row& more) {
    row.insert(row.end(), more.begin(), more.end());
    return row;
}

std::string cellOf(double number) {
    return std::isfinite(number)
               ? QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString()
               : "";
}

Row cellsOf(const Figure& figure) {
    return {std::string(keyOf(figure.measure)), textCell(figure.subjectKey())};
}

Row cellsOf(const std::optional<Estimate>& estimate) {
    return estimate ? Row{cellOf(estimate->value), cellOf(estimate->low), cellOf(estimate->high)}
                    : Row(3);
}

Row figureHeader() {
    return {"measure", "subject", "value", "low", "high", "trials", "highest_seed", "lowest_seed"};
}

Row figureRow(const Figure& figure, const Summary& summary) {
    const auto first = [](const std::vector<SeedValue>& seeds) {
        return seeds.empty() ? "" : seeds.front().seed.toString();
    };
    return cellsOf(figure) + cellsOf(summary.tally.estimate(figure.scale())) +
           Row{std::to_string(summary.tally.trials), first(summary.seeds.highest),
               first(summary.seeds.lowest)};
}

Row differenceHeader() {
    return {"difference", "difference_low", "difference_high", "verdict", "seeds"};
}

Row cellsOf(const Finding& finding) {
    return cellsOf(finding.difference) +
           Row{std::string(keyOf(finding.verdict)), std::to_string(finding.row->seeds())};
}

std::vector<Row> worthRows(const Study& study) {
    std::vector<Row> rows = {Row{"id", "measure", "subject"} + differenceHeader()};
    for (const Finding& finding : rankingOf(study)) {
        rows.push_back(Row{textCell(finding.row->id)} + cellsOf(finding.row->figure) +
                       cellsOf(finding));
    }
    return rows;
}

std::vector<Row> matchupRows(const Study& study) {
    std::vector<Row> rows = {Row{"enemy", "depth"} + figureHeader()};
    for (const StudyRow& row : study.rows) {
        rows.push_back(
            Row{textCell(row.paths.front().back()), std::to_string(depthOfMatchup(row))} +
            figureRow(row.figure, row.report.after.summary(row.figure)));
    }
    return rows;
}

std::vector<Row> blameRows(const Study& study) {
    std::vector<Row> rows = {
        Row{"paths"} + differenceHeader() +
        Row{"reverted", "reverted_low", "reverted_high", "reverted_verdict", "reverted_seeds"}};
    for (const BlameLine& line : linesOf(blameIn(study))) {
        std::string paths;
        for (const Path& path : line.paths) {
            paths += (paths.empty() ? "" : " ") + path.toString();
        }
        rows.push_back(Row{textCell(paths)} + cellsOf(line.effect) +
                       (line.reverted ? cellsOf(*line.reverted) : Row(5)));
    }
    return rows;
}

std::vector<Row> goalRows(const Study& study) {
    std::vector<Row> rows = {{"id", "measure", "subject", "value", "low", "high", "band_low",
                              "band_high", "verdict", "certain", "seeds"}};
    for (const auto& [row, verdict, isCertain] : goalResultsIn(study)) {
        rows.push_back(Row{textCell(row->id)} + cellsOf(row->figure) + cellsOf(row->estimate()) +
                       Row{cellOf(row->band->low), cellOf(row->band->high),
                           std::string(keyOf(verdict)), isCertain ? "true" : "false",
                           std::to_string(row->seeds())});
    }
    return rows;
}

} // namespace

std::string studyCsv(const Study& study) {
    constexpr std::array byKind = {worthRows, matchupRows, blameRows, goalRows};
    return csvFile(byKind.at(static_cast<std::size_t>(study.kind))(study));
}

std::string goalTuningCsv(const GoalTuning& tuning) {
    std::vector<Row> rows = {{"path", "before", "after"}};
    for (std::size_t index = 0; index < tuning.fields.size(); ++index) {
        const SweptField& field = tuning.fields[index].sweptField;
        rows.push_back({textCell(field.path.toString()), field.text(field.current),
                        field.text(tuning.values[index])});
    }
    return csvFile(rows);
}

std::string reportCsv(const Report& report) {
    std::vector<Row> rows = {figureHeader()};
    for (const auto& [figure, summary] : report.figures) {
        rows.push_back(figureRow(figure, summary));
    }
    return csvFile(rows);
}

std::string comparisonCsv(const PairedReport& report, const std::map<Figure, Verdict>& verdicts) {
    std::vector<Row> rows = {{"measure", "subject", "before", "before_low", "before_high", "after",
                              "after_low", "after_high", "difference", "difference_low",
                              "difference_high", "verdict", "changed_seeds"}};
    for (const auto& [figure, summary] : report.figures) {
        rows.push_back(cellsOf(figure) + cellsOf(report.before.estimate(figure)) +
                       cellsOf(report.after.estimate(figure)) + cellsOf(report.difference(figure)) +
                       Row{std::string(keyOf(verdicts.at(figure))),
                           std::to_string(summary.tally.changedSeeds)});
    }
    return csvFile(rows);
}

std::string sweepCsv(const Sweep& sweep, const std::vector<Figure>& figures) {
    Row fields;
    for (const SweepAxis& axis : sweep.axes) {
        fields.push_back(axis.sweptField.path.toString());
    }
    std::vector<Row> rows = {fields + figureHeader() + Row{"problem"}};
    for (const SweepCell& cell : sweep.cells) {
        Row values;
        for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
            values.push_back(sweep.axes[axis].sweptField.text(cell.values[axis]));
        }
        const std::string problem(cell.report ? "" : cell.report.problem().kind.code);
        for (const Figure& figure : figures) {
            const Summary summary = cell.report ? cell.report->summary(figure) : Summary();
            rows.push_back(values + figureRow(figure, summary) + Row{problem});
        }
    }
    return csvFile(rows);
}

std::string tuningCsv(const TuningGoal& goal, const Tuning& tuning) {
    std::vector<Row> rows = {Row{goal.sweptField.path.toString(), "seeds"} + figureHeader()};
    const auto add = [&](const Probe& probe, const char* seeds) {
        rows.push_back(Row{goal.sweptField.text(probe.value), seeds} +
                       figureRow(goal.figure, probe.summary));
    };
    for (const Probe& probe : tuning.probes) {
        add(probe, "search");
    }
    if (tuning.confirmed) {
        add(*tuning.confirmed, "fresh");
    }
    return csvFile(rows);
}

} // namespace frostline
