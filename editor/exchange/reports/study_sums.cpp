#include "editor/exchange/reports/study_sums.h"

#include "editor/exchange/reports/report_format.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline {

namespace {

constexpr ProblemKind stoppedEarly{
    "stopped_early",
    FROSTLINE_TR("Rows that may stop early do not add up. Run each range with --all-seeds.")};
constexpr ProblemKind storedProblem{"unplayable", "%1"};

ReportJson sideJson(const Report& report) {
    return {{"runs", report.runs}, {"figures", figuresJson(report)}};
}

ReportJson pairJson(const PairedSummary& pair) {
    ReportJson json = {{"seeds", pair.tally.seeds},
                       {"changed_seeds", pair.tally.changedSeeds},
                       {"highest", seedsJson(pair.seeds.highest)},
                       {"lowest", seedsJson(pair.seeds.lowest)}};
    for (const auto& [key, sum] : pairProducts) {
        json[key] = wideJson(pair.tally.*sum);
    }
    return json;
}

/// As for a Tally, these bounds also keep sums from overflowing.
bool couldBeOfSeeds(const PairedTally& pair, Scale scale, std::int64_t runs) {
    const WideInteger largest = WideInteger{runs} * Count::largest * Count::largest;
    const bool areBounded = std::ranges::all_of(pairProducts, [&](const auto& product) {
        return -largest <= pair.*product.second && pair.*product.second <= largest;
    });
    const bool isYesOrNo = scale == Scale::Share && pair.before.trials == pair.seeds &&
                           pair.after.trials == pair.seeds && pair.trialsByTrials == pair.seeds;
    const WideInteger both = pair.amountByAmount;
    return areBounded && 0 <= pair.changedSeeds && pair.changedSeeds <= pair.seeds &&
           pair.seeds <= runs &&
           (!isYesOrNo || (both <= std::min(pair.before.amount, pair.after.amount) &&
                           pair.changedSeeds == pair.before.amount + pair.after.amount - 2 * both));
}

PairedSummary readPair(const JsonField& field, const StudyRow& row) {
    PairedSummary pair{{row.report.before.tally(row.figure), row.report.after.tally(row.figure),
                        field["seeds"].longInteger(), field["changed_seeds"].longInteger()},
                       {readSeedValues(field["highest"]), readSeedValues(field["lowest"])}};
    for (const auto& [key, sum] : pairProducts) {
        pair.tally.*sum = readWide(field[key]);
    }
    if (!couldBeOfSeeds(pair.tally, row.figure.scale(), row.seeds())) {
        failAsDamaged(field);
    }
    return pair;
}

Band readBand(const JsonField& field) {
    Band band;
    band.low = field["low"] && field["low"].dump() != "null" ? field["low"].number() : band.low;
    band.high =
        field["high"] && field["high"].dump() != "null" ? field["high"].number() : band.high;
    return band;
}

StudyRow readStudyRow(const JsonField& field, StudyKind kind, std::int64_t seeds) {
    StudyRow row{.id = field["id"].required().text(),
                 .figure = readFigure(field["figure"], field["figure"].text()),
                 .basis = field["basis"].named<RowBasis>()};
    std::ranges::transform(field["paths"].texts(), std::back_inserter(row.paths), Path::parse);
    row.band = kind == StudyKind::Goals ? std::optional(readBand(field["band"])) : std::nullopt;
    if (row.id.empty() ||
        (row.paths.empty() && kind != StudyKind::Worth && kind != StudyKind::Blame)) {
        failAsDamaged(field);
    }
    if (field["problem"]) {
        row.problem = Problem{.kind = storedProblem, .arguments = {field["problem"].text()}};
        return row;
    }
    row.report = {readFigures(field["before"], row.basis == RowBasis::Alone ? 0 : seeds),
                  readFigures(field["after"], seeds)};
    if (field["pair"]) {
        row.report.figures[row.figure] = readPair(field["pair"], row);
    }
    return row;
}

} // namespace

ReportJson bandJson(const Band& band) {
    return {{"low", band.low}, {"high", band.high}};
}

ReportJson pathsJson(const std::vector<Path>& paths) {
    ReportJson list = ReportJson::array();
    std::ranges::transform(paths, std::back_inserter(list), &Path::toString);
    return list;
}

ReportJson sumsJson(const Study& study) {
    ReportJson rows = ReportJson::array();
    for (const StudyRow& row : study.rows) {
        ReportJson& json = rows.emplace_back(ReportJson{{"id", row.id},
                                                        {"paths", pathsJson(row.paths)},
                                                        {"figure", row.figure.key()},
                                                        {"basis", keyOf(row.basis)},
                                                        {"before", sideJson(row.report.before)},
                                                        {"after", sideJson(row.report.after)}});
        if (row.band) {
            json["band"] = bandJson(*row.band);
        }
        if (row.problem) {
            json["problem"] = problemLine(*row.problem).toStdString();
        }
        if (const auto pair = row.report.figures.find(row.figure);
            pair != row.report.figures.end()) {
            json["pair"] = pairJson(pair->second);
        }
    }
    return rows;
}

Study readStudy(const JsonField& file, std::int64_t seeds) {
    if (!file["sums"]) {
        file.fail(stoppedEarly);
    }
    Study study{.kind = file["kind"].named<StudyKind>(), .topic = file["of"].text()};
    for (const JsonField& row : file["sums"].list()) {
        study.rows.push_back(readStudyRow(row, study.kind, seeds));
    }
    if (study.kind == StudyKind::Blame ? study.rows.size() % 2 == 0
                                       : study.rows.empty() && study.kind != StudyKind::Goals) {
        failAsDamaged(file["sums"]);
    }
    return study;
}

} // namespace frostline
