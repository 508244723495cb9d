#include "core/analysis/balance/sweep.h"

namespace frostline {
namespace {

std::vector<std::vector<Decimal>> combinationsOf(const std::vector<SweepAxis>& axes) {
    std::vector<std::vector<Decimal>> combinations = {{}};
    for (const SweepAxis& axis : axes) {
        std::vector<std::vector<Decimal>> longer;
        for (const std::vector<Decimal>& combination : combinations) {
            for (const Decimal value : axis.values) {
                longer.emplace_back(combination).push_back(value);
            }
        }
        combinations = std::move(longer);
    }
    return combinations;
}

Project turnedTo(Project project, const std::vector<SweepAxis>& axes,
                 const std::vector<Decimal>& values) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        project = axes[axis].dial.turned(std::move(project), values[axis]);
    }
    return project;
}

} // namespace

SweepAxis evenAxis(const Dial& dial, Range range, int count) {
    const std::int64_t unit = dial.unit().millionths;
    const std::int64_t units = (range.high.millionths - range.low.millionths) / unit;
    const std::int64_t gaps = std::min<std::int64_t>(count - 1, units);
    SweepAxis axis{dial, {range.low}};
    for (std::int64_t gap = 1; gap < gaps; ++gap) {
        axis.values.push_back({range.low.millionths + (units * gap + gaps / 2) / gaps * unit});
    }
    if (count > 1 && range.high > range.low) {
        axis.values.push_back(range.high);
    }
    return axis;
}

Project Sweep::projectOf(Project project, const SweepCell& cell) const {
    return turnedTo(std::move(project), axes, cell.values);
}

std::optional<Sweep> sweep(const Ruleset& rules, const StartOptions& options,
                           const std::vector<SweepAxis>& axes, SeedRange seeds,
                           const Simulate& simulate) {
    Sweep swept{axes};
    for (const std::vector<Decimal>& values : combinationsOf(axes)) {
        const Result<Start> start =
            Start::prepare(compile(turnedTo(rules.project, axes, values), &rules), options);
        if (!start) {
            swept.cells.push_back({values, start.problem()});
        } else if (std::optional<Report> report = simulate(*start, seeds)) {
            swept.cells.push_back({values, *std::move(report)});
        } else {
            return std::nullopt;
        }
    }
    return swept;
}

} // namespace frostline
