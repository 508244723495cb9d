#pragma once

#include "core/base/seed.h"
#include "core/lab/tally.h"

#include <utility>

namespace frostline {

// What the writer and the reader of a report's file share.

inline constexpr const char* reportFormat = "frostline-report";
inline constexpr const char* studyFormat = "frostline-study";
inline constexpr const char* coverageFormat = "frostline-coverage";
inline constexpr int reportVersion = 1;

inline constexpr std::pair<const char*, std::int64_t Tally::*> tallySums[] = {
    {"seeds", &Tally::seeds}, {"amount", &Tally::amount}, {"trials", &Tally::trials}};
/// One that does not fit in 64 bits is written as a string of digits.
inline constexpr std::pair<const char*, WideInteger Tally::*> tallyProducts[] = {
    {"amount_squared", &Tally::amountSquared},
    {"trials_squared", &Tally::trialsSquared},
    {"amount_by_trials", &Tally::amountByTrials}};

inline constexpr std::pair<const char*, WideInteger PairedTally::*> pairProducts[] = {
    {"amount_by_amount", &PairedTally::amountByAmount},
    {"amount_by_trials", &PairedTally::amountByTrials},
    {"trials_by_amount", &PairedTally::trialsByAmount},
    {"trials_by_trials", &PairedTally::trialsByTrials}};

/// "1..1000"
inline std::string rangeText(SeedRange seeds) {
    return seeds.first.toString() + ".." + seeds.last.toString();
}

} // namespace frostline
