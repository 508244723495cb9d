#pragma once

#include "core/lab/tally.h"
#include "core/rules/ruleset.h"

namespace frostline {

struct ObservedRun;

/// What a report counts. Users' scripts hold the keys, so they never change.
enum class Measure {
    WinRate,
    MeanDepth,
    MeanScore,
    MeanBattles,
    MeanHpLost,
    MeanRounds,
    IceSpawned,
    IceMelted,
    StalemateRate,
    StallRate,
    FloorFailureRate,
    Survival,
    DeathsByDepth,
    HpByDepth,
    FoodByDepth,
    DeathCause,
    EnemyCost,
    EnemyKills,
    EnemyRounds,
    PageUse,
    PagePlays,
    ItemUse,
    ItemFinds,
    IceByWave,
    HpLostByWave,
    HazardSpawns,
    HazardExpiry,
    ObjectFirings,
    PickRate,
    DeathDepth,
    CommandLimitRate,
    PeakDamageDealt,
    PeakDamageTaken,
    /// Only counted where it is asked for.
    Exercised
};
/// The labels are short titles.
std::span<const EnumName> namesOf(Measure);

/// What a metric has a value for each of.
enum class Subject {
    None,
    Depth,
    Wave,
    Cause,
    Enemy,
    Page,
    Item,
    Status,
    Hazard,
    Option,
    Object,
    Content
};

/// Later waves have no figures.
inline constexpr int lastReportedWave = 100;

/// One depth, wave, cause of death or entity.
struct SubjectKey {
    /// The depth or the wave, an entity's index, or the number of a cause.
    int which = 0;
    /// Empty for a depth or a wave.
    std::string id;
};

/// In the order of their figures. `Subject::None` has one, which is empty.
std::vector<SubjectKey> subjectsOf(Subject subject, const Ruleset& rules);

/// How reports show a metric.
struct MeasureInfo {
    Measure measure = Measure::WinRate;
    EnumName name;
    Scale scale = Scale::Mean;
    /// A sentence that says what exactly is counted.
    Label help = "";
    /// Whether a single fight has it too.
    bool inFights = false;
};

/// One thing that is counted of a run, for conditions, for reports or for both. Users' scripts hold
/// the keys, so they never change.
struct Metric {
    Subject subject = Subject::None;
    /// Its name in conditions, which read the Count's amount, and what it means there. With a
    /// subject the name is a prefix, as in `slain.rat`. The key is empty if it has none.
    EnumName condition{};
    std::optional<MeasureInfo> figure;
    /// It has no trial where the metric does not apply.
    Count (*count)(const ObservedRun& run, int which) = nullptr;
};

std::span<const Metric> metrics();
const Metric& metricOf(Measure measure);

inline const MeasureInfo& infoOf(Measure measure) {
    return *metricOf(measure).figure;
}

} // namespace frostline
