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

/// So many seeds from the same first, or where there is no room for them up to the last of all.
SeedRange lengthened(SeedRange seeds, std::uint64_t count) {
    const std::uint64_t first =
        std::min(seeds.first.value, std::numeric_limits<std::uint64_t>::max() - (count - 1));
    return {{first}, {first + (count - 1)}};
}

class Tuner {
public:
    Tuner(const Ruleset& rules, const StartOptions& options, const TuningGoal& goal,
          SeedRange seeds, const Lab& lab, const std::function<void(const Tuning&)>& watch)
        : rules_(rules), options_(options), goal_(goal), seeds_(seeds), lab_(lab), watch_(watch),
          unit_(goal.sweptField.unit().millionths) {}

    std::optional<Tuning> tune() && {
        const std::uint64_t most = std::max(seeds_.size(), mostTuningSeeds);
        Decimal origin = goal_.sweptField.current;
        for (int fineness = 1;; fineness = 4) {
            tuning_ = {.searchSeeds = seeds_, .freshSeeds = freshSeedsAfter(seeds_, seeds_.size())};
            searchOutward(origin, fineness);
            searchByHalves();
            if (isCancelled_ || tuning_.probes.empty()) {
                break;
            }
            const Probe best = *(tuning_.best = bestProbe());
            const bool isLast = seeds_.size() >= most || goal_.isMissedBy(best.estimate);
            if (isLast || seedsToTell(best.estimate) <= seeds_.size()) {
                confirm(missOf(best) <= goal_.margin() ? most : seeds_.size());
            }
            tuning_.verdict = verdict();
            if (isLast || isCancelled_ || tuning_.verdict == TuningVerdict::Reached) {
                break;
            }
            origin = best.value;
            seeds_ = lengthened(
                seeds_, std::min(std::max(seedsToTell(best.estimate), 2 * seeds_.size()), most));
        }
        return isCancelled_ ? std::nullopt : std::optional(std::move(tuning_));
    }

private:
    /// About how many seeds make the interval two thirds as wide as the margin. So few as these may
    /// say little about that, so it asks for no great leap.
    std::uint64_t seedsToTell(const Estimate& estimate) const {
        const double excess = (estimate.high - estimate.low) / 2 / (goal_.margin() * 2 / 3);
        const double factor = std::isnan(excess) ? 32 : std::min(excess * excess, 32.0);
        return static_cast<std::uint64_t>(std::ceil(factor * static_cast<double>(seeds_.size())));
    }

    /// Plays the best value on fresh seeds: as many as the search had, and on to `most` while the
    /// answer is open.
    void confirm(std::uint64_t most) {
        const SeedRange fresh = freshSeedsAfter(seeds_, most);
        tuning_.confirmed =
            play(tuning_.best->value, fresh, [this](const Lab::Reports& reports, std::size_t) {
                const PairedReport& soFar = reports.front();
                const std::optional<Estimate> estimate = soFar.after.estimate(goal_.figure);
                if (!estimate || soFar.after.runs < static_cast<std::int64_t>(seeds_.size())) {
                    return false;
                }
                // It is asked again and again, so it stops only on a wider interval than 95%.
                return goal_.isMetBy(estimate->widened(1.25)) || goal_.isMissedBy(*estimate);
            });
        tuning_.freshSeeds = {fresh.first, fresh[std::max<std::uint64_t>(lastRuns_, 1) - 1]};
    }

    /// Nothing for a value that is a design error, or at which the figure has no trial.
    std::optional<Probe> play(Decimal value, SeedRange seeds,
                              decltype(Experiment::isSettled) isSettled = {}) {
        const Result<Start> start = Start::prepare(
            compile(goal_.sweptField.withValue(rules_.project, value), &rules_), options_);
        if (!start || isCancelled_) {
            return std::nullopt;
        }
        const std::optional<Lab::Reports> reports =
            lab_.play({.variants = {*start},
                       .seeds = seeds,
                       .measures = {goal_.figure.measure, Measure::StallRate},
                       .isSettled = std::move(isSettled)});
        isCancelled_ = !reports;
        const Report report = reports ? reports->front().after : Report();
        lastRuns_ = static_cast<std::uint64_t>(report.runs);
        tuning_.stalledRuns += report.stalledRuns();
        const std::optional<Estimate> estimate = report.estimate(goal_.figure);
        return estimate ? std::optional(Probe{value, *estimate, report.figures.at(goal_.figure)})
                        : std::nullopt;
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
                   // Searching within the noise would only chase it.
                   return missOf(probe) <=
                          std::min((probe.estimate.high - probe.estimate.low) / 2, goal_.margin()) /
                              4;
               });
    }

    std::int64_t inWholeUnits(std::int64_t distance) const {
        return std::max(distance / unit_ * unit_, unit_);
    }

    /// The first strides are `fineness` times as short as usual.
    void searchOutward(Decimal from, int fineness) {
        const std::int64_t low = goal_.range.low.millionths;
        const std::int64_t high = goal_.range.high.millionths;
        const std::int64_t origin = std::clamp(from.millionths, low, high);
        const std::int64_t stride = inWholeUnits(
            (goal_.sweptField.isWhole ? std::abs(origin) / 4 : (high - low) / 8) / fineness);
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
        if (tuning_.confirmed && goal_.isMetBy(tuning_.confirmed->estimate)) {
            return TuningVerdict::Reached;
        }
        if (!goal_.isMissedBy(tuning_.best->estimate)) {
            return TuningVerdict::Unconfirmed;
        }
        return hasBracket() ? TuningVerdict::TooCoarse : TuningVerdict::OutOfReach;
    }

    const Ruleset& rules_;
    const StartOptions& options_;
    const TuningGoal& goal_;
    SeedRange seeds_;
    const Lab& lab_;
    const std::function<void(const Tuning&)>& watch_;
    std::int64_t unit_;
    Tuning tuning_;
    std::uint64_t lastRuns_ = 0;
    bool isCancelled_ = false;
};

} // namespace

double TuningGoal::margin() const {
    return tolerance.value_or((target == 0 ? 1 : std::abs(target)) / 20);
}

bool TuningGoal::isMetBy(const Estimate& estimate) const {
    return target - margin() <= estimate.low && estimate.high <= target + margin();
}

bool TuningGoal::isMissedBy(const Estimate& estimate) const {
    return estimate.high < target - margin() || target + margin() < estimate.low;
}

std::span<const EnumName> namesOf(TuningVerdict) {
    static constexpr EnumName names[] = {
        {"reached", FROSTLINE_TR("The target is reached, and confirmed on fresh seeds.")},
        {"unconfirmed",
         FROSTLINE_TR("The target is not confirmed: on fresh seeds, the interval is not all within "
                      "the tolerance. Try more seeds, or a wider tolerance.")},
        {"too_coarse", FROSTLINE_TR("The target cannot be reached: the figure jumps over "
                                    "it between two neighbouring values.")},
        {"out_of_reach", FROSTLINE_TR("The target cannot be reached: no value tried, out "
                                      "to both ends of the range, gets there.")},
        {"no_figure",
         FROSTLINE_TR("The target cannot be reached: no value that was tried gives this figure.")}};
    return names;
}

SeedRange freshSeedsAfter(SeedRange seeds, std::uint64_t count) {
    const bool fitsAfter = seeds.last.value <= std::numeric_limits<std::uint64_t>::max() - count;
    const std::uint64_t first = fitsAfter ? seeds.last.value + 1 : seeds.first.value - count;
    return {{first}, {first + count - 1}};
}

std::optional<Tuning> tune(const Ruleset& rules, const StartOptions& options,
                           const TuningGoal& goal, SeedRange seeds, const Lab& lab,
                           const std::function<void(const Tuning&)>& watch) {
    return Tuner(rules, options, goal, seeds, lab, watch).tune();
}

} // namespace frostline
