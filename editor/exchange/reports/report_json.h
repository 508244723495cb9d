#pragma once

#include "core/lab/paired_report.h"
#include "core/lab/sweep.h"
#include "core/lab/tuning.h"

namespace frostline {

/// What was played. Reports merge only if all but their seeds and `project` are the same.
struct Setting {
    /// The `projectHash` and the `playHash`.
    std::string project;
    std::string design;
    int rules = 0;
    /// Without `arrivals`.
    StartOptions options;
    /// If each seed started from an arrival: the parts of its kit that the options replaced.
    std::optional<std::vector<KitPart>> arrivalsBut;
    BotSettings bot;
    int bots = 0;
    /// Rising, with a gap between any two.
    std::vector<SeedRange> seeds;

    std::int64_t seedCount() const;
    static Setting of(const Ruleset& rules, StartOptions options, const BotSettings& bot,
                      SeedRange seeds);
};

// What `--json` prints and the Balance screen exports. Users' scripts depend on the names.
std::string reportJson(const Setting& setting, const Report& report);
std::string comparisonJson(const Setting& before, const Setting& after, const PairedReport& report,
                           const std::map<Figure, Verdict>& verdicts);
/// With only these figures.
std::string sweepJson(const Setting& setting, const Sweep& sweep,
                      const std::vector<Figure>& figures);
std::string tuningJson(const Setting& setting, const TuningGoal& goal, const Tuning& tuning);

} // namespace frostline
