#pragma once

#include "core/lab/paired_report.h"

#include <QString>

namespace frostline {

struct ListedSeed {
    Seed seed;
    /// Empty where the group's title says it all.
    QString value;
};

/// Some seeds under a heading, the most telling first. It is never empty.
struct SeedGroup {
    QString title;
    std::vector<ListedSeed> seeds;
};

/// The highest and the lowest; or, of a yes or no, those that had it and those that did not.
std::vector<SeedGroup> seedsBehind(const Figure& figure, const Summary& summary);
/// Those on which the figure rose most, and those on which it fell most.
std::vector<SeedGroup> seedsThatChanged(const Figure& figure, const PairedSummary& summary);

} // namespace frostline
