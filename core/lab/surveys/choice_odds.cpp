#include "core/lab/surveys/choice_odds.h"

#include "core/content/choice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace frostline {
namespace {

/// The chance of each number, below `maxOptionsShown`.
using Tally = std::array<double, maxOptionsShown>;

Tally withOneMore(Tally tally, double chance) {
    for (std::size_t count = tally.size() - 1; count > 0; --count) {
        tally[count] = tally[count] * (1 - chance) + tally[count - 1] * chance;
    }
    tally[0] *= 1 - chance;
    return tally;
}

double chanceOfFewer(const Tally& first, const Tally& second, int limit) {
    double chance = 0;
    for (int count = 0; count < limit; ++count) {
        chance += first[count] * std::reduce(second.begin(), second.begin() + (limit - count));
    }
    return chance;
}

} // namespace

// Drawing without replacement is a race in which each option arrives after an exponential time at
// the rate of its weight. One is shown if fewer than `show` others arrive before it. This sums that
// over its time of arrival, in even steps of the time's logarithm.
std::vector<double> chancesOfBeingShown(std::span<const std::int64_t> weights, int show) {
    constexpr double step = 0.125;
    const auto total = static_cast<double>(std::reduce(weights.begin(), weights.end()));
    double least = total;
    for (const std::int64_t weight : weights) {
        least = weight > 0 ? std::min(least, static_cast<double>(weight)) : least;
    }
    std::vector<double> chances(weights.size());
    std::vector<Tally> later(weights.size() + 1, Tally{1});
    const int steps = total > 0 ? static_cast<int>((std::log(total / least) + 28) / step) : 0;
    for (int at = 0; at < steps; ++at) {
        const double time = std::exp(at * step - 24) / total;
        const auto exposure = [&](std::size_t index) {
            return static_cast<double>(weights[index]) * time;
        };
        for (std::size_t index = weights.size(); index > 0; --index) {
            later[index - 1] = withOneMore(later[index], -std::expm1(-exposure(index - 1)));
        }
        Tally earlier{1};
        for (std::size_t index = 0; index < weights.size(); ++index) {
            chances[index] += step * exposure(index) * std::exp(-exposure(index)) *
                              chanceOfFewer(earlier, later[index + 1], show);
            earlier = withOneMore(earlier, -std::expm1(-exposure(index)));
        }
    }
    return chances;
}

} // namespace frostline
