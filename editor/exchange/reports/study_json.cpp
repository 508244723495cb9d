#include "editor/exchange/reports/study_json.h"

#include "core/content/project_hash.h"
#include "core/lab/studies/blame.h"
#include "core/lab/studies/worth.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/exchange/reports/study_sums.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline {

namespace {

/// What every row ends with.
ReportJson withSeedsOf(const StudyRow& row, ReportJson json) {
    const auto pair = row.report.figures.find(row.figure);
    const Extremes seeds = pair != row.report.figures.end()
                               ? pair->second.seeds
                               : row.report.after.summary(row.figure).seeds;
    json.update({{"seeds", row.seeds()},
                 {"highest", seedsJson(seeds.highest)},
                 {"lowest", seedsJson(seeds.lowest)},
                 {"problem", row.problem ? problemJson(*row.problem) : ReportJson()}});
    return json;
}

ReportJson differenceJson(const Finding& finding) {
    return {{"difference", estimateJson(finding.difference)}, {"verdict", keyOf(finding.verdict)}};
}

ReportJson findingJson(const Finding& finding, ReportJson json = ReportJson::object()) {
    const StudyRow& row = *finding.row;
    json.update(differenceJson(finding));
    json.update({{"before", estimateJson(row.report.before.estimate(row.figure))},
                 {"after", estimateJson(row.report.after.estimate(row.figure))}});
    return withSeedsOf(row, std::move(json));
}

ReportJson valueOfRow(const StudyRow& row) {
    return row.estimate() ? estimateJson(row.estimate())
                          : ReportJson{{"value", nullptr}, {"low", nullptr}, {"high", nullptr}};
}

ReportJson worthJson(const Study& study) {
    ReportJson rows = ReportJson::array();
    for (const Finding& finding : rankingOf(study)) {
        rows.push_back(findingJson(finding, {{"id", finding.row->id}}));
    }
    return {{"of", study.topic}, {"figure", study.rows.front().figure.key()}, {"rows", rows}};
}

ReportJson matchupsJson(const Study& study) {
    ReportJson cells = ReportJson::array();
    for (const StudyRow& row : study.rows) {
        ReportJson cell = {{"enemy", row.paths.front().back()}, {"depth", depthOfMatchup(row)}};
        cell.update(valueOfRow(row));
        cells.push_back(withSeedsOf(row, cell));
    }
    return {{"of", study.topic}, {"figure", study.rows.front().figure.key()}, {"cells", cells}};
}

ReportJson blameJson(const Study& study) {
    const Blame blame = blameIn(study);
    ReportJson changes = ReportJson::array();
    for (const BlameLine& line : linesOf(blame)) {
        ReportJson json = {{"paths", pathsJson(line.paths)}, {"together", !line.reverted}};
        json.update(line.reverted ? findingJson(line.effect) : differenceJson(line.effect));
        json["reverted"] = line.reverted ? findingJson(*line.reverted) : ReportJson();
        changes.push_back(json);
    }
    ReportJson together = {{"paths", pathsJson(blame.accomplices)}};
    together.update(differenceJson(blame.together));
    return {{"figure", study.rows.front().figure.key()},
            {"total", findingJson(blame.total)},
            {"changes", changes},
            {"together", together}};
}

ReportJson goalListJson(const Study& study) {
    ReportJson goals = ReportJson::array();
    for (const auto& [row, verdict, isCertain] : goalResultsIn(study)) {
        ReportJson goal = {{"id", row->id}, {"figure", row->figure.key()}};
        goal.update(valueOfRow(*row));
        goal.update(
            {{"verdict", keyOf(verdict)}, {"certain", isCertain}, {"band", bandJson(*row->band)}});
        goals.push_back(withSeedsOf(*row, goal));
    }
    return goals;
}

ReportJson answerJson(const Study& study) {
    switch (study.kind) {
    case StudyKind::Worth:
        return worthJson(study);
    case StudyKind::Matchups:
        return matchupsJson(study);
    case StudyKind::Blame:
        return blameJson(study);
    case StudyKind::Goals:
        break;
    }
    return {{"ok", meetsAllGoals(study)}, {"goals", goalListJson(study)}};
}

} // namespace

std::string studyJson(const Setting& setting, const Study& study) {
    ReportJson json = {
        {"format", studyFormat}, {"version", reportVersion}, {"kind", keyOf(study.kind)}};
    json.update(answerJson(study));
    json.update({{"stalled", study.stalledRuns()},
                 {"failed_floors", study.failedFloors()},
                 {"setting", settingJson(setting)}});
    if (!study.isSettled) {
        json["sums"] = sumsJson(study);
    }
    return fileOf(json);
}

std::string coverageJson(const std::optional<Setting>& setting, const Coverage& coverage) {
    ReportJson flags = ReportJson::array();
    for (const CoverageFlag& flag : flagsOf(coverage)) {
        flags.push_back(
            {{"kind", keyOf(flag.kind)},
             {"enemy", flag.figure.id.empty() ? ReportJson() : ReportJson(flag.figure.id)},
             {"value", flag.value},
             {"seed", flag.seed ? ReportJson(flag.seed->toString()) : ReportJson()}});
    }
    return fileOf({{"format", coverageFormat},
                   {"version", reportVersion},
                   {"runs", coverage.report.runs},
                   {"unused", coverage.unused()},
                   {"flags", flags},
                   {"cannot_be_lost", coverage.unlosable},
                   {"setting", setting ? settingJson(*setting) : ReportJson()},
                   {"figures", figuresJson(coverage.report)}});
}

std::string goalTuningJson(const Setting& setting, const GoalTuning& tuning) {
    ReportJson values = ReportJson::object();
    ReportJson changes = ReportJson::array();
    for (std::size_t index = 0; index < tuning.fields.size(); ++index) {
        const SweptField& field = tuning.fields[index].sweptField;
        const ReportJson& value = values[field.path.toString()] =
            numberJson(field, tuning.values[index]);
        if (tuning.changes(index)) {
            changes.push_back({{"path", field.path.toString()},
                               {"before", numberJson(field, field.current)},
                               {"after", value}});
        }
    }
    return fileOf({{"ok", tuning.verdict == GoalTuningVerdict::Reached},
                   {"verdict", keyOf(*tuning.verdict)},
                   {"values", values},
                   {"changes", changes},
                   {"obstacles", tuning.obstacles},
                   {"goals", goalListJson(tuning.goals)},
                   {"search_seeds", rangeText(tuning.searchSeeds)},
                   {"fresh_seeds", rangeText(tuning.seeds)},
                   {"designs", tuning.designsTried},
                   {"stalled", tuning.goals.stalledRuns()},
                   {"setting", settingJson(setting)}});
}

Setting settingOfBlame(const Study& study, const BotSettings& bot, SeedRange seeds) {
    const StudyRow& total = study.rows.front();
    Setting setting =
        Setting::of(total.after->start.rules(), total.after->start.options(), bot, seeds);
    setting.design = playHash(total.before->start.rules().project) + ".." + setting.design;
    return setting;
}

Setting settingOfGoals(const Ruleset& rules, SeedRange seeds) {
    Setting setting = Setting::of(rules, {}, {}, seeds);
    setting.design = setting.project;
    return setting;
}

} // namespace frostline
