#pragma once

#include "core/lab/lab.h"
#include "core/lab/swept_field.h"

namespace frostline {

inline constexpr int mostSweepValues = 50;

struct SweepAxis {
    SweptField sweptField;
    /// Rising.
    std::vector<Decimal> values;
};

/// So many evenly spaced values, both ends included; fewer if the swept field has fewer between
/// them.
SweepAxis evenAxis(const SweptField& sweptField, Range range, int count);

struct SweepCell {
    /// By axis.
    std::vector<Decimal> values;
    /// The design error that these values cause, in place of a report.
    Result<Report> report;
};

struct Sweep {
    /// One or two, on different swept fields.
    std::vector<SweepAxis> axes;
    /// The last axis varies fastest.
    std::vector<SweepCell> cells;

    std::int64_t stalledRuns() const;

    /// The version that a cell played.
    Project projectOf(Project project, const SweepCell& cell) const;
};

/// Plays the same seeds for every combination of the axes' values. Nothing if it was cancelled.
/// `watch` sees the reports of the seeds so far.
std::optional<Sweep> sweep(const Ruleset& rules, const StartOptions& options,
                           const std::vector<SweepAxis>& axes, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Sweep&)>& watch = {});

} // namespace frostline
