#include "core/lab/tuning.h"

#include <cmath>

namespace frostline {
namespace {

/// One direction of the search outward, in millionths.
struct Front {
    /// -1 or 1.
    int direction = 1;
    std::int64_t position = 0;
    /// The farthest value that may still play.
    std::int64_t limit = 0;
    std::int64_t stride = 0;
    /// How far the figure is from the target at `position`.
    double miss = 0;

    std::int64_t room() const { return (limit - position) * direction; }
};

class Tuner {
public:
    Tuner(const Ruleset& rules, const StartOptions& options, const TuningGoal& goal,
          SeedRange seeds, const Lab& lab, const std::function<void(const Tuning&)>& watch)
        : rules_(rules), options_(options), goal_(goal), seeds_(seeds), lab_(lab), watch_(watch),
          unit_(goal.sweptField.unit().millionths) {}

    std::optional<Tuning> tune() && {
        searchOutward();
        searchByHalves();
        tuning_.freshSeeds = freshSeedsAfter(seeds_);
        if (!tuning_.probes.empty()) {
            tuning_.best = bestProbe();
            tuning_.confirmed = play(tuning_.best->value, tuning_.freshSeeds);
            tuning_.verdict = verdict();
        }
        return isCancelled_ ? std::nullopt : std::optional(std::move(tuning_));
    }

private:
    /// Nothing for a value that is a design error, or at which the figure has no trial.
    std::optional<Probe> play(Decimal value, SeedRange seeds) {
        const Result<Start> start = Start::prepare(
            compile(goal_.sweptField.withValue(rules_.project, value), &rules_), options_);
        if (!start || isCancelled_) {
            return std::nullopt;
        }
        const std::optional<Report> report = lab_.report(*start, seeds);
        isCancelled_ = !report;
        const std::optional<Estimate> estimate =
            report ? report->estimate(goal_.figure) : std::nullopt;
        if (!estimate) {
            return std::nullopt;
        }
        return Probe{value, *estimate, report->figures.at(goal_.figure)};
    }

    /// Keeps the probe, and returns its miss.
    std::optional<double> tryValue(std::int64_t millionths) {
        const std::optional<Probe> probe = play({millionths}, seeds_);
        if (!probe) {
            return std::nullopt;
        }
        tuning_.probes.insert(
            std::ranges::upper_bound(tuning_.probes, probe->value, {}, &Probe::value), *probe);
        if (watch_) {
            watch_(tuning_);
        }
        return missOf(*probe);
    }

    double missOf(const Probe& probe) const {
        return std::abs(probe.estimate.value - goal_.target);
    }

    /// The first of two neighbouring probes with the target between them.
    std::vector<Probe>::const_iterator bracket() const {
        return std::ranges::adjacent_find(tuning_.probes, [this](const Probe& a, const Probe& b) {
            return (a.estimate.value - goal_.target) * (b.estimate.value - goal_.target) < 0;
        });
    }

    bool hasBracket() const { return bracket() != tuning_.probes.end(); }

    bool isSettled() const {
        return isCancelled_ || std::ranges::any_of(tuning_.probes, [this](const Probe& probe) {
                   return missOf(probe) == 0;
               });
    }

    std::int64_t inWholeUnits(std::int64_t distance) const {
        return std::max(distance / unit_ * unit_, unit_);
    }

    void searchOutward() {
        const std::int64_t low = goal_.range.low.millionths;
        const std::int64_t high = goal_.range.high.millionths;
        const std::int64_t origin = std::clamp(goal_.sweptField.current.millionths, low, high);
        const std::int64_t stride =
            inWholeUnits(goal_.sweptField.isWhole ? std::abs(origin) / 4 : (high - low) / 8);
        const double miss = tryValue(origin).value_or(std::numeric_limits<double>::infinity());
        Front up{1, origin, high, stride, miss};
        Front down{-1, origin, low, stride, miss};
        while (!isSettled() && !hasBracket() && (up.room() > 0 || down.room() > 0)) {
            const bool goesUp =
                down.room() <= 0 ||
                (up.room() > 0 && std::tie(up.miss, up.stride) <= std::tie(down.miss, down.stride));
            advance(goesUp ? up : down);
        }
    }

    /// Strides double. Past a value that plays, one that does not is taken for the range's end.
    void advance(Front& front) {
        const std::int64_t next =
            front.position + front.direction * std::min(front.stride, front.room());
        const std::optional<double> miss = tryValue(next);
        if (miss || std::isinf(front.miss)) {
            front = {front.direction, next, front.limit, front.stride * 2,
                     miss.value_or(front.miss)};
        } else {
            front.limit = next - front.direction * unit_;
            front.stride = inWholeUnits(front.room() / 2);
        }
    }

    void searchByHalves() {
        while (!isSettled() && hasBracket()) {
            const std::int64_t low = bracket()->value.millionths;
            const std::int64_t gap = std::next(bracket())->value.millionths - low;
            if (gap <= unit_ || !tryValue(low + inWholeUnits(gap / 2))) {
                return;
            }
        }
    }

    /// Of equally near ones, that which changes the design least.
    Probe bestProbe() const {
        return std::ranges::min(tuning_.probes, {}, [this](const Probe& probe) {
            return std::pair(missOf(probe), std::abs(probe.value.millionths -
                                                     goal_.sweptField.current.millionths));
        });
    }

    TuningVerdict verdict() const {
        if (!goal_.isMetBy(tuning_.best->estimate)) {
            return hasBracket() ? TuningVerdict::TooCoarse : TuningVerdict::OutOfReach;
        }
        const bool holds = tuning_.confirmed && goal_.isMetBy(tuning_.confirmed->estimate);
        return holds ? TuningVerdict::Reached : TuningVerdict::Unconfirmed;
    }

    const Ruleset& rules_;
    const StartOptions& options_;
    const TuningGoal& goal_;
    SeedRange seeds_;
    const Lab& lab_;
    const std::function<void(const Tuning&)>& watch_;
    std::int64_t unit_;
    Tuning tuning_;
    bool isCancelled_ = false;
};

} // namespace

bool TuningGoal::isMetBy(const Estimate& estimate) const {
    const double miss = std::abs(estimate.value - target);
    if (tolerance) {
        return miss <= *tolerance;
    }
    // Noise excuses a somewhat larger miss, but too few seeds must not excuse any.
    const bool mayBeNoise = std::isfinite(estimate.low) && estimate.covers(target);
    return miss <= std::abs(target) / (mayBeNoise ? 8 : 20);
}

std::span<const EnumName> namesOf(TuningVerdict) {
    static constexpr EnumName names[] = {
        {"reached", FROSTLINE_TR("The target is reached, and confirmed on fresh seeds.")},
        {"unconfirmed",
         FROSTLINE_TR("The target was met in the search, but not on fresh seeds. Try more seeds.")},
        {"too_coarse", FROSTLINE_TR("The target cannot be reached: the figure jumps over "
                                    "it between two neighbouring values.")},
        {"out_of_reach", FROSTLINE_TR("The target cannot be reached: no value tried, out "
                                      "to both ends of the range, gets there.")},
        {"no_figure",
         FROSTLINE_TR("The target cannot be reached: no value that was tried gives this figure.")}};
    return names;
}

SeedRange freshSeedsAfter(SeedRange seeds) {
    const bool fitsAfter =
        seeds.last.value <= std::numeric_limits<std::uint64_t>::max() - seeds.size();
    const std::uint64_t first = fitsAfter ? seeds.last.value + 1 : seeds.first.value - seeds.size();
    return {{first}, {first + seeds.size() - 1}};
}

std::optional<Tuning> tune(const Ruleset& rules, const StartOptions& options,
                           const TuningGoal& goal, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Tuning&)>& watch) {
    return Tuner(rules, options, goal, seeds, lab, watch).tune();
}

} // namespace frostline
