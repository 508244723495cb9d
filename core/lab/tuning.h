#pragma once

#include "core/lab/lab.h"
#include "core/lab/swept_field.h"

namespace frostline {

struct TuningGoal {
    SweptField sweptField;
    /// Where to search: the swept field's range, or part of it.
    Range range;
    Figure figure;
    double target = 0;
    /// How near is near enough. By default a twentieth of the target, or an eighth if the
    /// interval includes the target.
    std::optional<double> tolerance;

    bool isMetBy(const Estimate& estimate) const;
};

enum class TuningVerdict {
    /// The best value meets the goal on fresh seeds too.
    Reached,
    /// It met the goal on the seeds of the search, but not on fresh ones.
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
    SeedRange freshSeeds;
};

/// As many seeds again, none of them among these. There must be room: fewer than 2^62.
SeedRange freshSeedsAfter(SeedRange seeds);

/// Searches outward from the swept field's current value until the figure passes the target, and
/// then by halves, always on the same seeds. `watch` sees the probes so far. Nothing if it was
/// cancelled.
std::optional<Tuning> tune(const Ruleset& rules, const StartOptions& options,
                           const TuningGoal& goal, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Tuning&)>& watch = {});

} // namespace frostline
