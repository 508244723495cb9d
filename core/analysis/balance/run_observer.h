#pragma once

#include "core/analysis/balance/figure.h"
#include "core/analysis/bot.h"

namespace frostline {

struct Observation {
    Figure figure;
    Count count;
};
/// In the order of their figures. Each has a trial.
using Observations = std::vector<Observation>;

/// Lets a bot play the run or single fight of this seed, and counts what happens. One that meets a
/// floor that cannot be generated counts toward `FloorFailureRate` and nothing else.
Observations observeRun(const Start& start, Seed seed, BotKind bot);

} // namespace frostline
