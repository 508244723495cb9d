#include "editor/exchange/reports/stored_report.h"

#include "core/content/strict_json.h"
#include "core/lab/lab.h"
#include "core/replay/command_json.h"
#include "editor/exchange/reports/json_parts.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/exchange/reports/study_sums.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr ProblemKind notAReport{
    "not_a_report", FROSTLINE_TR("This is not a report. “simulate --json” writes one.")};
constexpr ProblemKind newerVersion{
    "newer_version", FROSTLINE_TR("This report is from a later Frostline: its version is %1.")};
constexpr ProblemKind badSeeds{"wrong_type",
                               FROSTLINE_TR("This must be a seed, or a range such as 1..100.")};
constexpr ProblemKind badSums{"damaged_report",
                              FROSTLINE_TR("These sums cannot be of the report’s seeds.")};
constexpr ProblemKind wrongRuns{"damaged_report",
                                FROSTLINE_TR("This is not the number of the report’s seeds.")};
constexpr ProblemKind differs{
    "reports_differ",
    FROSTLINE_TR("This is not the same as in the other reports, so they do not add up.")};
constexpr ProblemKind otherBots{
    "reports_differ",
    FROSTLINE_TR("This was played by version %1 of the bots, and the other reports "
                 "by version %2. Simulate the older seeds again.")};
constexpr ProblemKind overlap{"reports_overlap", FROSTLINE_TR("Seed %1 is counted twice.")};
constexpr ProblemKind tooManySeeds{"too_many_seeds",
                                   FROSTLINE_TR("A report holds at most %1 seeds.")};

SeedRange readSeeds(const JsonField& field) {
    const std::optional<SeedRange> range = parseSeedRange(field.required().text());
    if (!range) {
        field.fail(badSeeds);
    }
    return *range;
}

/// In rising order, with neighbours joined.
Result<std::vector<SeedRange>> joined(std::vector<SeedRange> ranges) {
    std::ranges::stable_sort(ranges, {}, &SeedRange::first);
    std::vector<SeedRange> apart;
    std::uint64_t room = mostSimulatedSeeds;
    for (const SeedRange range : ranges) {
        if (!apart.empty() && range.first <= apart.back().last) {
            return Problem{overlap, {"setting", "seeds"}, {range.first.toString()}};
        }
        if (range.size() > room) {
            return Problem{
                tooManySeeds, {"setting", "seeds"}, {std::to_string(mostSimulatedSeeds)}};
        }
        room -= range.size();
        if (!apart.empty() && range.first.value - 1 == apart.back().last.value) {
            apart.back().last = range.last;
        } else {
            apart.push_back(range);
        }
    }
    return apart;
}

template <class Enum>
std::vector<Enum> readNames(const JsonField& field) {
    std::vector<Enum> values;
    for (const JsonField& name : field.list()) {
        values.push_back(name.named<Enum>());
    }
    return values;
}

BotSettings readBot(const JsonField& setting) {
    BotSettings bot = setting["bot"].named<BotKind>();
    bot.skill = setting["skill"]
                    ? Chance::fromDouble(std::clamp(setting["skill"].number(), 0.0, 1.0))
                    : bot.skill;
    for (const GameSystem system : readNames<GameSystem>(setting["ignore"])) {
        bot.ignore(system);
    }
    return bot;
}

Setting readSetting(const JsonField& field) {
    std::vector<SeedRange> seeds;
    for (const JsonField& range : field.required()["seeds"].required().list()) {
        seeds.push_back(readSeeds(range));
    }
    const Result<std::vector<SeedRange>> apart = joined(seeds);
    if (!apart) {
        throw Problem(apart.problem());
    }
    const std::string project = field["project"].required().text();
    return {.project = project,
            .design = field["design"] ? field["design"].text() : project,
            .rules = field["rules"].required().integer(),
            .options = readOptions(field["options"].required()),
            .arrivalsBut = field["arrivals"]
                               ? std::optional(readNames<KitPart>(field["arrivals"]["replaced"]))
                               : std::nullopt,
            .bot = readBot(field),
            .bots = field["bots"].optionalInteger().value_or(1),
            .seeds = *apart};
}

/// Refuses a file of a later version.
Setting readSettingOf(const JsonField& file) {
    if (const int version = file["version"].required().integer(1); version > reportVersion) {
        file["version"].fail(newerVersion, {std::to_string(version)});
    }
    return readSetting(file["setting"]);
}

/// Holding to these bounds also keeps the sums of merged reports from overflowing.
bool isPossible(const Tally& tally, Scale scale, std::int64_t runs) {
    if (tally.seeds < 1 || tally.seeds > runs) {
        return false;
    }
    const std::int64_t sum = tally.seeds * Count::largest;
    const WideInteger squares = WideInteger{sum} * Count::largest;
    const auto isWithin = [](WideInteger value, WideInteger low, WideInteger high) {
        return low <= value && value <= high;
    };
    return isWithin(tally.trials, tally.seeds, sum) &&
           isWithin(tally.trialsSquared, tally.trials, squares) &&
           (scale == Scale::Share ? isWithin(tally.amount, 0, tally.trials)
                                  : isWithin(tally.amount, -sum, sum)) &&
           isWithin(tally.amountSquared, 0, squares) &&
           isWithin(tally.amountByTrials, -squares, squares);
}

Summary readSummary(const JsonField& field, Scale scale, std::int64_t runs) {
    Summary summary{.seeds = {readSeedValues(field["highest"]), readSeedValues(field["lowest"])}};
    for (const auto& [key, sum] : tallySums) {
        summary.tally.*sum = field["sums"][key].longInteger();
    }
    for (const auto& [key, sum] : tallyProducts) {
        summary.tally.*sum = readWide(field["sums"][key]);
    }
    if (!isPossible(summary.tally, scale, runs)) {
        field["sums"].fail(badSums);
    }
    return summary;
}

/// False if they do not ask the same.
bool addRows(Study& study, const Study& other) {
    const auto questionOf = [](const StudyRow& row) {
        return std::tie(row.id, row.paths, row.figure, row.basis, row.band);
    };
    if (study.kind != other.kind || study.topic != other.topic ||
        !std::ranges::equal(study.rows, other.rows, {}, questionOf, questionOf)) {
        return false;
    }
    for (std::size_t index = 0; index < study.rows.size(); ++index) {
        study.rows[index].report += other.rows[index].report;
    }
    return true;
}

} // namespace

WideInteger readWide(const JsonField& field) {
    if (!field.isText()) {
        return field.longInteger();
    }
    static const QRegularExpression number("\\A-?[0-9]{1,36}\\z");
    const std::string text = field.text();
    if (!number.match(QString::fromStdString(text)).hasMatch()) {
        field.fail(badSums);
    }
    WideInteger size = 0;
    for (const char digit : text.substr(text[0] == '-' ? 1 : 0)) {
        size = 10 * size + (digit - '0');
    }
    return text[0] == '-' ? -size : size;
}

std::vector<SeedValue> readSeedValues(const JsonField& field) {
    std::vector<SeedValue> seeds;
    for (const JsonField& entry : field.required().list(Extremes::most)) {
        seeds.push_back({readSeeds(entry["seed"]).first, entry["value"].number()});
    }
    return seeds;
}

void failAsDamaged(const JsonField& sums) {
    sums.fail(badSums);
}

Figure readFigure(const JsonField& field, const std::string& key) {
    const Result<Figure> figure = parseFigure(key);
    if (!figure) {
        field.fail(figure.problem().kind, figure.problem().arguments);
    }
    return *figure;
}

Report readFigures(const JsonField& holder, std::int64_t runs) {
    if (holder["runs"].longInteger() != runs) {
        holder["runs"].fail(wrongRuns);
    }
    Report report{runs};
    for (const std::string& key : holder["figures"].required().keys()) {
        const JsonField field = holder["figures"][key];
        const Figure figure = readFigure(field, key);
        report.figures[figure] = readSummary(field, figure.scale(), runs);
    }
    return report;
}

Result<StoredReport> readReport(std::string_view text) {
    const Result<nlohmann::json> file = parseStrictJson(text);
    if (!file) {
        return file.problem();
    }
    const auto isOf = [&](const char* format) {
        return file->contains("format") && file->at("format") == format;
    };
    if (!isOf(reportFormat) && !isOf(studyFormat) && !isOf(coverageFormat)) {
        return Problem{.kind = notAReport};
    }
    return caught([&]() -> StoredReport {
        const JsonField root(*file);
        const Setting setting = readSettingOf(root);
        if (isOf(studyFormat)) {
            return {setting, readStudy(root, setting.seedCount())};
        }
        const Report report = readFigures(root, setting.seedCount());
        if (isOf(coverageFormat)) {
            return {setting, Coverage{report, root["cannot_be_lost"].texts()}};
        }
        return {setting, report};
    });
}

Result<StoredReport> merged(StoredReport first, const StoredReport& second) {
    Setting& setting = first.setting;
    const Setting& other = second.setting;
    if (first.result.index() != second.result.index()) {
        return Problem{differs, {"format"}};
    }
    if (setting.bots != other.bots) {
        return Problem{otherBots,
                       {"setting", "bots"},
                       {std::to_string(other.bots), std::to_string(setting.bots)}};
    }
    const std::pair<const char*, bool> parts[] = {
        {"project", setting.design == other.design},
        {"rules", setting.rules == other.rules},
        {"bot", setting.bot.kind == other.bot.kind},
        {"skill", setting.bot.skill == other.bot.skill},
        {"ignore", setting.bot.ignored == other.bot.ignored},
        {"options", setting.options == other.options},
        {"arrivals", setting.arrivalsBut == other.arrivalsBut}};
    for (const auto& [key, isSame] : parts) {
        if (!isSame) {
            return Problem{differs, {"setting", key}};
        }
    }
    std::ranges::copy(second.setting.seeds, std::back_inserter(setting.seeds));
    const Result<std::vector<SeedRange>> seeds = joined(setting.seeds);
    if (!seeds) {
        return seeds.problem();
    }
    setting.seeds = *seeds;
    if (auto* report = std::get_if<Report>(&first.result)) {
        *report += std::get<Report>(second.result);
    } else if (auto* coverage = std::get_if<Coverage>(&first.result)) {
        coverage->report += std::get<Coverage>(second.result).report;
    } else if (!addRows(std::get<Study>(first.result), std::get<Study>(second.result))) {
        return Problem{differs, {"sums"}};
    }
    return first;
}

} // namespace frostline
