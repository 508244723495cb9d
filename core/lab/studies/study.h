#pragma once

#include "core/lab/lab.h"

#include <limits>

namespace frostline {

/// Each version of a design holds a Ruleset, so a study has no more than this.
inline constexpr std::size_t mostStudiedVersions = 300;

inline constexpr ProblemKind figureNotInFights{
    "unknown_figure", FROSTLINE_TR("Single fights do not have the figure “%1”.")};

/// Where a figure should lie, both ends included. An open end is infinite.
struct Band {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool contains(double value) const { return low <= value && value <= high; }
    bool contains(const Estimate& estimate) const {
        return low <= estimate.low && estimate.high <= high;
    }
    bool excludes(const Estimate& estimate) const {
        return estimate.high < low || high < estimate.low;
    }
    friend bool operator==(const Band&, const Band&) = default;
};

/// What a row's estimate is of: `after` alone, or `after` less `before`, seed by seed or as two
/// separate samples.
enum class RowBasis { Alone, Paired, Unpaired };
std::span<const EnumName> namesOf(RowBasis);

/// One question to the lab, and what the seeds so far answer.
struct StudyRow {
    std::string id;
    /// The places in the project that it is about.
    std::vector<Path> paths;
    Figure figure;
    RowBasis basis = RowBasis::Paired;
    std::optional<Band> band;
    /// Why it cannot be played.
    std::optional<Problem> problem;
    /// What is played. A row that was read from a file has neither.
    std::optional<Variant> before;
    std::optional<Variant> after;

    /// Of its figure, stalls and failed floors.
    PairedReport report;
    /// The chance that its interval is wrong. It is less where the row could have stopped early.
    double risk = usualRisk;

    std::int64_t seeds() const { return report.after.runs; }
    std::optional<Estimate> estimate() const;
    /// Sets `after`, or else the problem.
    void playFrom(const Result<Start>& start, std::optional<BotSettings> bot = {});
};

enum class StudyKind { Worth, Matchups, Blame, Goals };
std::span<const EnumName> namesOf(StudyKind);

/// Many questions that are answered on the same seeds.
struct Study {
    StudyKind kind = StudyKind::Worth;
    std::vector<StudyRow> rows;
    /// Whether a row needs no more seeds. Without it each gets all, and then the studies of two
    /// ranges add up.
    std::function<bool(const Study&, const StudyRow&)> isSettled;
    /// What a study of worth is of: `pages`, `pages_removed` and so on.
    std::string topic;
    /// While it is played: how many seeds a row may get.
    std::uint64_t mostSeeds = 0;

    /// The most of any row.
    std::int64_t stalledRuns() const;
    std::int64_t failedFloors() const;
};

/// Gives each row its report. False if it was cancelled. `watch` sees the seeds so far.
bool playStudy(Study& study, SeedRange seeds, const Lab& lab,
               const std::function<void(const Study&)>& watch = {});

/// A difference, as one of a list.
struct Finding {
    const StudyRow* row = nullptr;
    std::optional<Estimate> difference;
    Verdict verdict = Verdict::Unknown;
};

/// Of paired rows, in their order. The verdicts allow for their number.
std::vector<Finding> findingsOf(std::span<const StudyRow> rows);

/// The refusal of a study of so many versions, if they are too many.
std::optional<Problem> tooManyVersions(std::size_t count);

} // namespace frostline
