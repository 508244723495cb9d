#pragma once

#include "core/lab/paired_report.h"
#include "core/lab/sweep.h"
#include "core/lab/tuning.h"

namespace frostline {

/// What was played. Reports merge only if all but their seeds are the same.
struct Setting {
    /// The hash of the project's canonical bytes.
    std::string project;
    int rules = 0;
    StartOptions options;
    BotKind bot = BotKind::Greedy;
    /// Rising, with a gap between any two.
    std::vector<SeedRange> seeds;

    static Setting of(const Ruleset& rules, const StartOptions& options, BotKind bot,
                      SeedRange seeds);
};

// What `--json` prints and the Balance screen exports. Users' scripts depend on the names.
std::string reportJson(const Setting& setting, const Report& report);
std::string comparisonJson(const Setting& before, const Setting& after, const PairedReport& report);
/// With only these figures.
std::string sweepJson(const Setting& setting, const Sweep& sweep,
                      const std::vector<Figure>& figures);
std::string tuningJson(const Setting& setting, const TuningGoal& goal, const Tuning& tuning);

} // namespace frostline
