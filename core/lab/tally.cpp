#include "core/lab/tally.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace frostline {
namespace {

/// The normal distribution's 97.5% quantile.
constexpr double normalWidth = 1.959963984540054;

/// Even if every changed seed went the same way, fewer could be chance more than 5% of the time.
constexpr std::int64_t fewestTellingSeeds = 6;

/// Boost's `long double` gains nothing here, and differs from machine to machine.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, InDoubles>;

double real(WideInteger number) {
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

/// There must be two seeds or more.
double standardError(double spread, std::int64_t seeds) {
    return std::sqrt(std::max(spread, 0.0) * real(seeds) / real(seeds - 1));
}

Estimate studentInterval(double value, double spread, std::int64_t seeds) {
    double width = std::numeric_limits<double>::infinity();
    if (seeds > 1) {
        // The rule of three: what n seeds have not shown may still happen on 3 in n. So seeds that
        // all agree still leave room for some to be one higher or lower.
        width = std::max(quantile(Student(real(seeds - 1)), 0.975) * standardError(spread, seeds),
                         3 / real(seeds));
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

double spreadOfDifference(const PairedTally& pair) {
    return pair.changedSeeds == 0
               ? 0
               : spreadOf(pair.before) + spreadOf(pair.after) - 2 * sharedSpreadOf(pair);
}

Estimate pairedMeanInterval(const PairedTally& pair) {
    return studentInterval(ratioOf(pair.after) - ratioOf(pair.before), spreadOfDifference(pair),
                           std::min(pair.before.seeds, pair.after.seeds));
}

bool isYesOrNo(const PairedTally& pair, Scale scale) {
    return scale == Scale::Share && hasSingleTrials(pair.before) && hasSingleTrials(pair.after) &&
           pair.trialsByTrials == pair.seeds;
}

/// McNemar's exact test: each seed that changed is a toss of a coin.
double chanceOfSoUneven(const PairedTally& pair) {
    const double fewer =
        real(std::min(pair.before.amount, pair.after.amount) - pair.amountByAmount);
    return 2 *
           cdf(boost::math::binomial_distribution<double, InDoubles>(real(pair.changedSeeds), 0.5),
               fewer);
}

/// A floor for the spread of a difference of shares, from what the changed seeds would have if the
/// versions were alike. A share that happens to be 0 or 1 shows no spread of its own.
double spreadIfAlike(const PairedTally& pair) {
    const double share =
        real(pair.before.amount + pair.after.amount) / real(pair.before.trials + pair.after.trials);
    const double unpaired =
        share * (1 - share) * (1 / real(pair.before.trials) + 1 / real(pair.after.trials));
    return unpaired * real(pair.changedSeeds) / real(pair.seeds) / 2;
}

} // namespace

double widthForRisk(double risk) {
    const boost::math::normal_distribution<double, InDoubles> normal;
    return risk == usualRisk ? 1 : quantile(complement(normal, risk / 2)) / normalWidth;
}

void Tally::add(Count count) {
    *this += {.seeds = count.trials > 0 ? 1 : 0,
              .amount = count.amount,
              .trials = count.trials,
              .amountSquared = WideInteger{count.amount} * count.amount,
              .trialsSquared = WideInteger{count.trials} * count.trials,
              .amountByTrials = WideInteger{count.amount} * count.trials};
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
    amountByAmount += WideInteger{countBefore.amount} * countAfter.amount;
    amountByTrials += WideInteger{countBefore.amount} * countAfter.trials;
    trialsByAmount += WideInteger{countBefore.trials} * countAfter.amount;
    trialsByTrials += WideInteger{countBefore.trials} * countAfter.trials;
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
    Estimate change =
        isYesOrNo(*this, scale) ? pairedShareInterval(*this) : pairedMeanInterval(*this);
    if (changedSeeds < fewestTellingSeeds) {
        change = {change.value, std::min(change.low, 0.0), std::max(change.high, 0.0)};
    }
    if (scale == Scale::Share) {
        change = {change.value, std::max(change.low, -1.0), std::min(change.high, 1.0)};
    }
    return change;
}

double PairedTally::chanceOfLuck(Scale scale) const {
    const std::int64_t fewestSeeds = std::min(before.seeds, after.seeds);
    if (changedSeeds == 0 || fewestSeeds < 2) {
        return 1;
    }
    if (isYesOrNo(*this, scale)) {
        return std::min(chanceOfSoUneven(*this), 1.0);
    }
    // However alike the changes are, each seed's might have gone the other way.
    const double allOneWay = std::pow(0.5, real(std::min(changedSeeds, fewestSeeds) - 1));
    const double spread =
        std::max(spreadOfDifference(*this), scale == Scale::Share ? spreadIfAlike(*this) : 0);
    const double error = std::max(standardError(spread, fewestSeeds), 1e-12);
    const double apart = std::abs(ratioOf(after) - ratioOf(before)) / error;
    return std::max(2 * cdf(complement(Student(real(fewestSeeds - 1)), apart)), allOneWay);
}

} // namespace frostline
