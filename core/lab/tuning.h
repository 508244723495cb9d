#pragma once

#include "core/lab/lab.h"
#include "core/lab/swept_field.h"

namespace frostline {

/// A tuning plays more seeds than it was given if it needs them, but no more than this a value.
inline constexpr std::uint64_t mostTuningSeeds = 20'000;

struct TuningGoal {
    SweptField sweptField;
    /// Where to search: the swept field's range, or part of it.
    Range range;
    Figure figure;
    double target = 0;
    /// How near is near enough, if not the usual `margin`.
    std::optional<double> tolerance;

    /// The tolerance, or else a twentieth of the target; of a target of 0, a twentieth of 1.
    double margin() const;
    /// Whether all of the interval is near enough, and whether none of it is.
    bool isMetBy(const Estimate& estimate) const;
    bool isMissedBy(const Estimate& estimate) const;
};

enum class TuningVerdict {
    /// On fresh seeds, the whole interval of the best value is near enough.
    Reached,
    /// The best value may be near enough, but even the most seeds did not show it.
    Unconfirmed,
    /// The figure jumps over the target between two neighbouring values.
    TooCoarse,
    /// Every value tried, out to both ends of the range, fell on one side of the target.
    OutOfReach,
    /// No value could be played, or none gave the figure a trial.
    NoFigure
};
/// The labels are whole sentences.
std::span<const EnumName> namesOf(TuningVerdict);

/// One value of the swept field, as it played.
struct Probe {
    Decimal value;
    Estimate estimate;
    Summary summary;
};

struct Tuning {
    TuningVerdict verdict = TuningVerdict::NoFigure;
    /// By rising value.
    std::vector<Probe> probes;
    /// The nearest to the target, and the same value on the fresh seeds.
    std::optional<Probe> best;
    std::optional<Probe> confirmed;
    /// Those of the probes, which begin as the given ones do, and those of `confirmed`.
    SeedRange searchSeeds;
    SeedRange freshSeeds;
    /// In all the probes and in `confirmed`.
    std::int64_t stalledRuns = 0;
};

/// So many seeds, none of them among these. There must be room: fewer than 2^62.
SeedRange freshSeedsAfter(SeedRange seeds, std::uint64_t count);

/// Searches outward from the swept field's current value until the figure passes the target, and
/// then by halves, always on the same seeds. While the answer is open it searches again, from the
/// best value and on more seeds. `watch` sees the probes so far. Nothing if it was cancelled.
std::optional<Tuning> tune(const Ruleset& rules, const StartOptions& options,
                           const TuningGoal& goal, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Tuning&)>& watch = {});

} // namespace frostline
