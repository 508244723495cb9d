#include "editor/exchange/reports/report_json.h"

#include "core/content/project_hash.h"
#include "core/replay/command_json.h"
#include "core/replay/replay.h"
#include "editor/exchange/reports/json_parts.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = ReportJson;

template <class Enum>
Json keysJson(const std::vector<Enum>& values) {
    Json keys = Json::array();
    for (const Enum value : values) {
        keys.push_back(keyOf(value));
    }
    return keys;
}

Json summaryJson(const Figure& figure, const Summary& summary) {
    Json json = estimateJson(summary.tally.estimate(figure.scale()));
    for (const auto& [key, sum] : tallySums) {
        json["sums"][key] = summary.tally.*sum;
    }
    for (const auto& [key, sum] : tallyProducts) {
        json["sums"][key] = wideJson(summary.tally.*sum);
    }
    json["highest"] = seedsJson(summary.seeds.highest);
    json["lowest"] = seedsJson(summary.seeds.lowest);
    return json;
}

Json valueJson(const Report& report, Measure measure) {
    const std::optional<Estimate> estimate = report.estimate({measure});
    return estimate ? Json(estimate->value) : Json();
}

Json headlinesJson(const Report& report) {
    return {{"runs", report.runs},
            {"wins", report.tally({Measure::WinRate}).amount},
            {"win_rate", valueJson(report, Measure::WinRate)},
            {"mean_depth", valueJson(report, Measure::MeanDepth)},
            {"stalled", report.tally({Measure::StallRate}).amount},
            {"stalemates", report.tally({Measure::StalemateRate}).amount},
            {"failed_floors", report.failedFloors()}};
}

Json versionJson(const Setting& setting, const Report& report) {
    Json json = headlinesJson(report);
    json["setting"] = settingJson(setting);
    return json;
}

Json cellJson(const Sweep& sweep, const SweepCell& cell, const std::vector<Figure>& figures) {
    Json json = {{"values", Json::array()}, {"problem", nullptr}, {"figures", Json::object()}};
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        json["values"].push_back(numberJson(sweep.axes[axis].sweptField, cell.values[axis]));
    }
    if (!cell.report) {
        json["problem"] = problemJson(cell.report.problem());
    }
    for (const Figure& figure : figures) {
        const bool isThere = cell.report && cell.report->figures.contains(figure);
        json["figures"][figure.key()] =
            isThere ? summaryJson(figure, cell.report->figures.at(figure)) : Json();
    }
    return json;
}

Json probeJson(const TuningGoal& goal, const std::optional<Probe>& probe) {
    return probe ? Json{{"value", numberJson(goal.sweptField, probe->value)},
                        {"figure", summaryJson(goal.figure, probe->summary)}}
                 : Json();
}

} // namespace

std::string fileOf(const Json& value) {
    return value.dump() + '\n';
}

Json settingJson(const Setting& setting) {
    Json seeds = Json::array();
    for (const SeedRange range : setting.seeds) {
        seeds.push_back(rangeText(range));
    }
    Json json = {{"project", setting.project},
                 {"design", setting.design},
                 {"rules", setting.rules},
                 {"bot", keyOf(setting.bot.kind)},
                 {"bots", setting.bots},
                 {"skill", setting.bot.skill.toDouble()},
                 {"ignore", keysJson(setting.bot.ignoredSystems())},
                 {"options", optionsJson(setting.options)}};
    if (setting.arrivalsBut) {
        json["arrivals"] = {{"replaced", keysJson(*setting.arrivalsBut)}};
    }
    json["seeds"] = seeds;
    return json;
}

Json wideJson(WideInteger number) {
    if (const auto narrow = static_cast<std::int64_t>(number); narrow == number) {
        return narrow;
    }
    std::string digits;
    for (WideInteger rest = number; rest != 0; rest /= 10) {
        digits.insert(0, 1, static_cast<char>('0' + std::abs(static_cast<int>(rest % 10))));
    }
    return (number < 0 ? "-" : "") + digits;
}

Json estimateJson(const std::optional<Estimate>& estimate) {
    return estimate
               ? Json{{"value", estimate->value}, {"low", estimate->low}, {"high", estimate->high}}
               : Json();
}

Json seedsJson(const std::vector<SeedValue>& seeds) {
    Json list = Json::array();
    for (const auto& [seed, value] : seeds) {
        list.push_back({{"seed", seed.toString()}, {"value", value}});
    }
    return list;
}

Json numberJson(const SweptField& sweptField, Decimal value) {
    return sweptField.isWhole ? Json(value.millionths / Decimal::one) : Json(value.toDouble());
}

Json figuresJson(const Report& report) {
    Json figures = Json::object();
    for (const auto& [figure, summary] : report.figures) {
        figures[figure.key()] = summaryJson(figure, summary);
    }
    return figures;
}

Json problemJson(const Problem& problem) {
    return {{"code", problem.kind.code},
            {"path", problem.path.toString()},
            {"message", problemMessage(problem).toStdString()}};
}

std::int64_t Setting::seedCount() const {
    std::int64_t count = 0;
    for (const SeedRange range : seeds) {
        count += static_cast<std::int64_t>(range.size());
    }
    return count;
}

Setting Setting::of(const Ruleset& rules, StartOptions options, const BotSettings& bot,
                    SeedRange seeds) {
    const std::shared_ptr<const Arrivals> arrivals = std::exchange(options.arrivals, nullptr);
    return {.project = projectHash(rules.project),
            .design = playHash(rules.project),
            .rules = rulesVersion,
            .options = std::move(options),
            .arrivalsBut = arrivals ? std::optional(arrivals->replaced) : std::nullopt,
            .bot = bot,
            .bots = botsVersion,
            .seeds = {seeds}};
}

std::string reportJson(const Setting& setting, const Report& report) {
    Json json = {{"format", reportFormat}, {"version", reportVersion}};
    json.update(versionJson(setting, report));
    json["figures"] = figuresJson(report);
    return fileOf(json);
}

std::string comparisonJson(const Setting& before, const Setting& after, const PairedReport& report,
                           const std::map<Figure, Verdict>& verdicts) {
    Json figures = Json::object();
    for (const auto& [figure, summary] : report.figures) {
        figures[figure.key()] = {{"before", estimateJson(report.before.estimate(figure))},
                                 {"after", estimateJson(report.after.estimate(figure))},
                                 {"difference", estimateJson(report.difference(figure))},
                                 {"verdict", keyOf(verdicts.at(figure))},
                                 {"changed_seeds", summary.tally.changedSeeds},
                                 {"highest", seedsJson(summary.seeds.highest)},
                                 {"lowest", seedsJson(summary.seeds.lowest)}};
    }
    return fileOf({{"runs", report.after.runs},
                   {"before", versionJson(before, report.before)},
                   {"after", versionJson(after, report.after)},
                   {"figures", figures}});
}

std::string sweepJson(const Setting& setting, const Sweep& sweep,
                      const std::vector<Figure>& figures) {
    Json fields = Json::array();
    for (const SweepAxis& axis : sweep.axes) {
        fields.push_back(axis.sweptField.path.toString());
    }
    Json cells = Json::array();
    for (const SweepCell& cell : sweep.cells) {
        cells.push_back(cellJson(sweep, cell, figures));
    }
    return fileOf({{"setting", settingJson(setting)},
                   {"fields", fields},
                   {"stalled", sweep.stalledRuns()},
                   {"cells", cells}});
}

std::string tuningJson(const Setting& setting, const TuningGoal& goal, const Tuning& tuning) {
    Json probes = Json::array();
    for (const Probe& probe : tuning.probes) {
        probes.push_back(probeJson(goal, probe));
    }
    return fileOf(
        {{"ok", tuning.verdict == TuningVerdict::Reached},
         {"verdict", keyOf(tuning.verdict)},
         {"field", goal.sweptField.path.toString()},
         {"value", tuning.best ? numberJson(goal.sweptField, tuning.best->value) : Json()},
         {"figure", goal.figure.key()},
         {"target", goal.target},
         {"setting", settingJson(setting)},
         {"tolerance", goal.margin()},
         {"search_seeds", rangeText(tuning.searchSeeds)},
         {"stalled", tuning.stalledRuns},
         {"fresh_seeds", rangeText(tuning.freshSeeds)},
         {"best", probeJson(goal, tuning.best)},
         {"confirmed", probeJson(goal, tuning.confirmed)},
         {"probes", probes}});
}

} // namespace frostline
