#include "core/lab/tally.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace frostline {
namespace {

/// The normal distribution's 97.5% quantile.
constexpr double normalWidth = 1.959963984540054;

/// Even if every changed seed went the same way, fewer could be chance more than 5% of the time.
constexpr std::int64_t fewestTellingSeeds = 6;

double real(std::int64_t number) {
    return static_cast<double>(number);
}

double ratioOf(const Tally& tally) {
    return real(tally.amount) / real(tally.trials);
}

bool hasSingleTrials(const Tally& tally) {
    return tally.trials == tally.seeds;
}

/// The sum of the squares of what each seed pulls the ratio by.
double spreadOf(const Tally& tally) {
    const double ratio = ratioOf(tally);
    const double squares = real(tally.amountSquared) - 2 * ratio * real(tally.amountByTrials) +
                           ratio * ratio * real(tally.trialsSquared);
    return std::max(squares, 0.0) / (real(tally.trials) * real(tally.trials));
}

/// The sum of the products of what each seed pulls the two ratios by.
double sharedSpreadOf(const PairedTally& pair) {
    const double before = ratioOf(pair.before);
    const double after = ratioOf(pair.after);
    const double products = real(pair.amountByAmount) - after * real(pair.amountByTrials) -
                            before * real(pair.trialsByAmount) +
                            before * after * real(pair.trialsByTrials);
    return products / (real(pair.before.trials) * real(pair.after.trials));
}

Estimate studentInterval(double value, double spread, std::int64_t seeds) {
    double width = std::numeric_limits<double>::infinity();
    if (seeds > 1) {
        const double freedom = real(seeds - 1);
        width = quantile(boost::math::students_t(freedom), 0.975) *
                std::sqrt(std::max(spread, 0.0) * real(seeds) / freedom);
    }
    return {value, value - width, value + width};
}

Estimate wilsonInterval(double share, double trials) {
    const double pull = normalWidth * normalWidth / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double width = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {share, share == 0 ? 0 : centre - width, share == 1 ? 1 : centre + width};
}

/// How many independent trials would vary as much as these seeds do: from one a seed to all.
double effectiveTrials(const Tally& tally) {
    const double share = ratioOf(tally);
    const double spread = spreadOf(tally);
    const double trials = spread > 0 ? share * (1 - share) / spread : 0;
    return std::clamp(trials, real(tally.seeds), real(tally.trials));
}

/// Bonett and Price's interval for paired yes-or-no outcomes, which holds even if few differ.
Estimate pairedShareInterval(const PairedTally& pair) {
    const double pairs = real(pair.seeds + 2);
    const double fell = real(pair.before.amount - pair.amountByAmount + 1) / pairs;
    const double rose = real(pair.after.amount - pair.amountByAmount + 1) / pairs;
    const double centre = rose - fell;
    const double width = normalWidth * std::sqrt((rose + fell - centre * centre) / pairs);
    return {real(pair.after.amount - pair.before.amount) / real(pair.seeds), centre - width,
            centre + width};
}

Estimate pairedMeanInterval(const PairedTally& pair) {
    const double spread = spreadOf(pair.before) + spreadOf(pair.after) - 2 * sharedSpreadOf(pair);
    return studentInterval(ratioOf(pair.after) - ratioOf(pair.before),
                           pair.changedSeeds > 0 ? spread : 0,
                           std::min(pair.before.seeds, pair.after.seeds));
}

} // namespace

void Tally::add(Count count) {
    *this += {.seeds = count.trials > 0 ? 1 : 0,
              .amount = count.amount,
              .trials = count.trials,
              .amountSquared = count.amount * count.amount,
              .trialsSquared = count.trials * count.trials,
              .amountByTrials = count.amount * count.trials};
}

Tally& Tally::operator+=(const Tally& other) {
    seeds += other.seeds;
    amount += other.amount;
    trials += other.trials;
    amountSquared += other.amountSquared;
    trialsSquared += other.trialsSquared;
    amountByTrials += other.amountByTrials;
    return *this;
}

std::optional<Estimate> Tally::estimate(Scale scale) const {
    if (trials == 0) {
        return std::nullopt;
    }
    return scale == Scale::Share ? wilsonInterval(ratioOf(*this), effectiveTrials(*this))
                                 : studentInterval(ratioOf(*this), spreadOf(*this), seeds);
}

void PairedTally::add(Count countBefore, Count countAfter) {
    before.add(countBefore);
    after.add(countAfter);
    seeds += countBefore.trials > 0 || countAfter.trials > 0 ? 1 : 0;
    changedSeeds += countBefore == countAfter ? 0 : 1;
    amountByAmount += countBefore.amount * countAfter.amount;
    amountByTrials += countBefore.amount * countAfter.trials;
    trialsByAmount += countBefore.trials * countAfter.amount;
    trialsByTrials += countBefore.trials * countAfter.trials;
}

PairedTally& PairedTally::operator+=(const PairedTally& other) {
    before += other.before;
    after += other.after;
    seeds += other.seeds;
    changedSeeds += other.changedSeeds;
    amountByAmount += other.amountByAmount;
    amountByTrials += other.amountByTrials;
    trialsByAmount += other.trialsByAmount;
    trialsByTrials += other.trialsByTrials;
    return *this;
}

std::optional<Estimate> PairedTally::difference(Scale scale) const {
    if (before.trials == 0 || after.trials == 0) {
        return std::nullopt;
    }
    const bool isYesOrNo = scale == Scale::Share && hasSingleTrials(before) &&
                           hasSingleTrials(after) && trialsByTrials == seeds;
    Estimate change = isYesOrNo ? pairedShareInterval(*this) : pairedMeanInterval(*this);
    if (changedSeeds < fewestTellingSeeds) {
        change = {change.value, std::min(change.low, 0.0), std::max(change.high, 0.0)};
    }
    if (scale == Scale::Share) {
        change = {change.value, std::max(change.low, -1.0), std::min(change.high, 1.0)};
    }
    return change;
}

} // namespace frostline
