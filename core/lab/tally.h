#pragma once

#include <cstdint>
#include <optional>

namespace frostline {

/// A value with its 95% interval.
struct Estimate {
    double value = 0;
    /// A mean of one seed has no interval: its ends are infinite.
    double low = 0;
    double high = 0;

    Estimate widened(double factor) const {
        return {value, value - factor * (value - low), value + factor * (high - value)};
    }
    bool covers(double other) const { return low <= other && other <= high; }
};

/// The chance that a 95% interval is wrong.
inline constexpr double usualRisk = 0.05;
/// How many times as wide as a 95% interval one must be to have only this chance.
double widthForRisk(double risk);

/// What one seed adds to a figure, such as 14 HP over 3 battles, or 1 victory in 1 run.
struct Count {
    /// No run comes near this, and `mostSimulatedSeeds` of it overflow no sum.
    static constexpr std::int64_t largest = 90'000'000'000;

    std::int64_t amount = 0;
    std::int64_t trials = 0;

    double value() const { return static_cast<double>(amount) / static_cast<double>(trials); }
    friend bool operator==(Count, Count) = default;
};

/// For sums of products.
__extension__ using WideInteger = __int128;

/// A share lies from 0 to 1.
enum class Scale { Share, Mean };

/// Sums of Counts over seeds. They are integers, so tallies add up exactly in any grouping. The
/// battles of one run are not independent, so the interval rests on how whole seeds vary.
struct Tally {
    /// Those that had a trial.
    std::int64_t seeds = 0;
    std::int64_t amount = 0;
    std::int64_t trials = 0;
    WideInteger amountSquared = 0;
    WideInteger trialsSquared = 0;
    WideInteger amountByTrials = 0;

    void add(Count count);
    Tally& operator+=(const Tally& other);
    /// The amount per trial; absent without a trial.
    std::optional<Estimate> estimate(Scale scale) const;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// The tallies of two versions on the same seeds, with the sums that say how they vary together.
struct PairedTally {
    Tally before;
    Tally after;
    /// Those that had a trial in either version, and those whose two Counts were not the same.
    std::int64_t seeds = 0;
    std::int64_t changedSeeds = 0;
    // Products, in which the first factor is from before and the second from after.
    WideInteger amountByAmount = 0;
    WideInteger amountByTrials = 0;
    WideInteger trialsByAmount = 0;
    WideInteger trialsByTrials = 0;

    void add(Count countBefore, Count countAfter);
    PairedTally& operator+=(const PairedTally& other);
    /// After less before; absent unless both have a trial.
    std::optional<Estimate> difference(Scale scale) const;
    /// The p-value: the chance that luck alone would make so large a difference. There must be one.
    double chanceOfLuck(Scale scale) const;
};

} // namespace frostline
