#pragma once

#include "core/lab/lab.h"

namespace frostline::test {

inline Report reportOn(const Start& start, SeedRange seeds, const BotSettings& bot) {
    return *Lab::playedBy(bot).report(start, seeds);
}

inline PairedReport pairedReportOn(const Start& before, const Start& after, SeedRange seeds,
                                   const BotSettings& bot) {
    return *Lab::playedBy(bot).compare(before, after, seeds);
}

/// A lab whose figures are made up.
inline Lab labOf(const std::function<Observations(const Start&, Seed)>& observe) {
    return {[observe](Seed seed, std::size_t, std::span<const Measure>) -> Lab::SeedPlayer {
        return [observe, seed](const Variant& variant) { return observe(variant.start, seed); };
    }};
}

} // namespace frostline::test
