#include "core/lab/studies/study.h"

#include <cmath>

namespace frostline {

namespace {

constexpr ProblemKind tooLargeAStudy{
    "too_many_variants",
    FROSTLINE_TR("This would play %1 versions of the design side by side, and the limit is %2.")};

/// Half of the usual risk is kept for the last look at a row, and the other looks share the rest.
/// So the chance that any of its intervals is wrong, whichever it stops at, is the usual one.
double riskAfter(std::int64_t played, SeedRange seeds) {
    int earlyLooks = 0;
    for (std::uint64_t look = seedsBeforeSettling; look < seeds.size(); look *= 2) {
        ++earlyLooks;
    }
    if (earlyLooks == 0) {
        return usualRisk;
    }
    return usualRisk / 2 / (static_cast<std::uint64_t>(played) == seeds.size() ? 1 : earlyLooks);
}

Report narrowed(const Report& report, const Figure& figure) {
    Report part{report.runs};
    for (const Figure& kept :
         {figure, Figure{Measure::StallRate}, Figure{Measure::FloorFailureRate}}) {
        if (const auto found = report.figures.find(kept); found != report.figures.end()) {
            part.figures.insert(*found);
        }
    }
    return part;
}

/// The rows that one experiment answers: those paired with one baseline, or all that are not
/// paired.
class RowGroup {
public:
    RowGroup(const StudyRow& first, SeedRange seeds)
        : experiment_{.seeds = seeds,
                      .baseline = first.basis == RowBasis::Paired ? first.before : std::nullopt,
                      .measures = {Measure::StallRate, Measure::FloorFailureRate}} {}

    bool admits(const StudyRow& row) const {
        return row.basis == RowBasis::Paired
                   ? experiment_.baseline && experiment_.baseline->playsAs(*row.before)
                   : !experiment_.baseline;
    }

    void add(StudyRow& row) {
        const std::size_t after = placeOf(*row.after);
        members_.push_back(
            {&row, row.basis == RowBasis::Unpaired ? placeOf(*row.before) : after, after});
        if (std::ranges::count(experiment_.measures, row.figure.measure) == 0) {
            experiment_.measures.push_back(row.figure.measure);
        }
    }

    bool play(const Study& study, const Lab& lab, const std::function<void(const Study&)>& watch) {
        if (study.isSettled) {
            experiment_.isSettled = [&](const Lab::Reports&, std::size_t variant) {
                return std::ranges::all_of(members_, [&](const Member& member) {
                    return (member.before != variant && member.after != variant) ||
                           study.isSettled(study, *member.row);
                });
            };
        }
        return lab
            .play(experiment_,
                  [&](const Lab::Reports& soFar) {
                      take(soFar);
                      if (watch) {
                          watch(study);
                      }
                  })
            .has_value();
    }

private:
    struct Member {
        StudyRow* row;
        /// Places among the variants.
        std::size_t before;
        std::size_t after;
    };

    /// Rows that play the same share their runs.
    std::size_t placeOf(const Variant& variant) {
        std::vector<Variant>& variants = experiment_.variants;
        const auto place = static_cast<std::size_t>(
            std::ranges::find_if(variants,
                                 [&](const Variant& known) { return known.playsAs(variant); }) -
            variants.begin());
        if (place == variants.size()) {
            variants.push_back(variant);
        }
        return place;
    }

    void take(const Lab::Reports& reports) {
        for (const auto& [row, before, after] : members_) {
            const PairedReport& own = reports[after];
            row->report = {
                narrowed(row->basis == RowBasis::Unpaired ? reports[before].after : own.before,
                         row->figure),
                narrowed(own.after, row->figure)};
            if (const auto found = own.figures.find(row->figure); found != own.figures.end()) {
                row->report.figures.insert(*found);
            }
            const std::int64_t fewest = std::min(own.after.runs, reports[before].after.runs);
            row->risk = experiment_.isSettled ? riskAfter(fewest, experiment_.seeds) : usualRisk;
        }
    }

    Experiment experiment_;
    std::vector<Member> members_;
};

/// Newcombe's way to join the intervals of two samples.
std::optional<Estimate> unpairedDifference(const std::optional<Estimate>& before,
                                           const std::optional<Estimate>& after) {
    if (!before || !after) {
        return std::nullopt;
    }
    const double value = after->value - before->value;
    return Estimate{value,
                    value - std::hypot(after->value - after->low, before->high - before->value),
                    value + std::hypot(after->high - after->value, before->value - before->low)};
}

std::int64_t mostOf(const Study& study, std::int64_t (Report::*count)() const) {
    std::int64_t most = 0;
    for (const StudyRow& row : study.rows) {
        most = std::max({most, (row.report.before.*count)(), (row.report.after.*count)()});
    }
    return most;
}

} // namespace

std::span<const EnumName> namesOf(RowBasis) {
    static constexpr EnumName names[] = {{"alone"}, {"paired"}, {"unpaired"}};
    return names;
}

std::span<const EnumName> namesOf(StudyKind) {
    static constexpr EnumName names[] = {{"worth"}, {"matchups"}, {"blame"}, {"goals"}};
    return names;
}

std::optional<Estimate> StudyRow::estimate() const {
    const std::optional<Estimate> usual =
        basis == RowBasis::Alone ? report.after.estimate(figure)
        : basis == RowBasis::Paired
            ? report.difference(figure)
            : unpairedDifference(report.before.estimate(figure), report.after.estimate(figure));
    if (!usual || risk == usualRisk) {
        return usual;
    }
    Estimate wider = usual->widened(widthForRisk(risk));
    if (figure.scale() == Scale::Share) {
        wider = {wider.value, std::max(wider.low, basis == RowBasis::Alone ? 0.0 : -1.0),
                 std::min(wider.high, 1.0)};
    }
    return wider;
}

void StudyRow::playFrom(const Result<Start>& start, std::optional<BotSettings> bot) {
    if (start) {
        after = Variant(*start, bot);
    } else {
        problem = start.problem();
    }
}

std::int64_t Study::stalledRuns() const {
    return mostOf(*this, &Report::stalledRuns);
}

std::int64_t Study::failedFloors() const {
    return mostOf(*this, &Report::failedFloors);
}

bool playStudy(Study& study, SeedRange seeds, const Lab& lab,
               const std::function<void(const Study&)>& watch) {
    study.mostSeeds = seeds.size();
    std::vector<RowGroup> groups;
    for (StudyRow& row : study.rows) {
        if (!row.problem) {
            const auto group = std::ranges::find_if(
                groups, [&](const RowGroup& known) { return known.admits(row); });
            (group != groups.end() ? *group : groups.emplace_back(row, seeds)).add(row);
        }
    }
    return std::ranges::all_of(groups,
                               [&](RowGroup& group) { return group.play(study, lab, watch); }) &&
           lab.goesOn();
}

std::vector<Finding> findingsOf(std::span<const StudyRow> rows) {
    std::vector<Finding> findings(rows.size());
    std::vector<TestedVerdict> tests;
    for (std::size_t index = 0; const StudyRow& row : rows) {
        Finding& finding =
            findings[index++] = {&row, row.estimate(), row.report.verdict(row.figure)};
        if (isClear(finding.verdict) && finding.difference->covers(0)) {
            finding.verdict = Verdict::WithinNoise;
        }
        if (isClear(finding.verdict) || finding.verdict == Verdict::WithinNoise) {
            const double chance =
                row.report.figures.at(row.figure).tally.chanceOfLuck(row.figure.scale());
            tests.push_back({chance * usualRisk / row.risk, &finding.verdict});
        }
    }
    allowForNumber(std::move(tests));
    return findings;
}

std::optional<Problem> tooManyVersions(std::size_t count) {
    if (count <= mostStudiedVersions) {
        return std::nullopt;
    }
    return Problem{.kind = tooLargeAStudy,
                   .arguments = {std::to_string(count), std::to_string(mostStudiedVersions)}};
}

} // namespace frostline
