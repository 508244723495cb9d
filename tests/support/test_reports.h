#pragma once

#include "core/lab/lab.h"

namespace frostline::test {

inline Report reportOn(const Start& start, SeedRange seeds, BotKind bot) {
    return *Lab::playedBy(bot).report(start, seeds);
}

inline PairedReport pairedReportOn(const Start& before, const Start& after, SeedRange seeds,
                                   BotKind bot) {
    return *Lab::playedBy(bot).compare(before, after, seeds);
}

} // namespace frostline::test
