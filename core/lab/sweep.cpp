#include "core/lab/sweep.h"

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

Project withValues(Project project, const std::vector<SweepAxis>& axes,
                   const std::vector<Decimal>& values) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        project = axes[axis].sweptField.withValue(std::move(project), values[axis]);
    }
    return project;
}

/// Gives each cell its report. False if it was cancelled.
bool playCells(std::span<SweepCell> cells, const Ruleset& rules, const StartOptions& options,
               const std::vector<SweepAxis>& axes, SeedRange seeds, const Lab& lab,
               const std::function<void()>& afterSome) {
    Experiment experiment{.seeds = seeds};
    std::vector<SweepCell*> playable;
    for (SweepCell& cell : cells) {
        Result<Start> start =
            Start::prepare(compile(withValues(rules.project, axes, cell.values), &rules), options);
        if (start) {
            experiment.variants.emplace_back(*std::move(start));
            playable.push_back(&cell);
        } else {
            cell.report = start.problem();
        }
    }
    const auto take = [&](const Lab::Reports& reports) {
        for (std::size_t variant = 0; variant < playable.size(); ++variant) {
            playable[variant]->report = reports[variant].after;
        }
    };
    // Whole reports are large, so they are shown ever more seldom.
    std::int64_t shown = 0;
    const std::optional<Lab::Reports> reports =
        lab.play(experiment, [&](const Lab::Reports& soFar) {
            if (afterSome && soFar.front().after.runs > shown * 5 / 4) {
                shown = soFar.front().after.runs;
                take(soFar);
                afterSome();
            }
        });
    if (reports) {
        take(*reports);
    }
    return reports.has_value();
}

} // namespace

SweepAxis evenAxis(const SweptField& sweptField, Range range, int count) {
    const std::int64_t unit = sweptField.unit().millionths;
    const std::int64_t units = (range.high.millionths - range.low.millionths) / unit;
    const std::int64_t gaps = std::min<std::int64_t>(count - 1, units);
    SweepAxis axis{sweptField, {range.low}};
    for (std::int64_t gap = 1; gap < gaps; ++gap) {
        axis.values.push_back({range.low.millionths + (units * gap + gaps / 2) / gaps * unit});
    }
    if (count > 1 && range.high > range.low) {
        axis.values.push_back(range.high);
    }
    return axis;
}

std::int64_t Sweep::stalledRuns() const {
    std::int64_t stalled = 0;
    for (const SweepCell& cell : cells) {
        stalled += cell.report ? cell.report->stalledRuns() : 0;
    }
    return stalled;
}

Project Sweep::projectOf(Project project, const SweepCell& cell) const {
    return withValues(std::move(project), axes, cell.values);
}

std::optional<Sweep> sweep(const Ruleset& rules, const StartOptions& options,
                           const std::vector<SweepAxis>& axes, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Sweep&)>& watch) {
    Sweep swept{axes};
    for (std::vector<Decimal>& values : combinationsOf(axes)) {
        swept.cells.push_back({std::move(values), Report()});
    }
    // A row at a time, since every variant holds a Ruleset.
    const std::size_t rowLength = axes.back().values.size();
    for (std::size_t first = 0; first < swept.cells.size(); first += rowLength) {
        if (!playCells(std::span(swept.cells).subspan(first, rowLength), rules, options, axes,
                       seeds, lab, watch ? std::function([&] { watch(swept); }) : nullptr)) {
            return std::nullopt;
        }
    }
    return swept;
}

} // namespace frostline
