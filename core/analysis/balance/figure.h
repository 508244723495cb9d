#pragma once

#include "core/analysis/balance/tally.h"
#include "core/rules/ruleset.h"

namespace frostline {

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
    HpLostByWave
};
/// The labels are short titles.
std::span<const EnumName> namesOf(Measure);

/// What a measure has a figure for each of.
enum class Subject { None, Depth, Wave, Cause, Enemy, Page, Item };

struct MeasureInfo {
    Subject subject = Subject::None;
    Scale scale = Scale::Mean;
    /// A sentence that says what exactly is counted.
    Label help = "";
    /// Whether a single fight has it too.
    bool inFights = false;
};
const MeasureInfo& infoOf(Measure measure);

/// One number of a report, such as `win_rate`, `survival.3` or `enemy_cost.wisp`. Figures sort by
/// measure, then by number or id.
struct Figure {
    Measure measure = Measure::WinRate;
    /// The depth or the wave.
    int number = 0;
    /// An enemy's, a page's or an item's; or a cause: `enemy.ID`, `status.ID`, `hunger` or `self`.
    std::string id;

    Scale scale() const { return infoOf(measure).scale; }
    /// The number or the id, or nothing.
    std::string subjectKey() const;
    std::string key() const;

    friend bool operator==(const Figure&, const Figure&) = default;
    // Not <=>, which the string of libc++ 16 may lack.
    friend bool operator<(const Figure& a, const Figure& b) {
        return std::tie(a.measure, a.number, a.id) < std::tie(b.measure, b.number, b.id);
    }
};

/// Reads a `key`. An id is taken on trust.
Result<Figure> parseFigure(std::string_view key);

/// All the figures of this measure that a run on these rules can have, in order.
std::vector<Figure> figuresOf(Measure measure, const Ruleset& rules);

/// Later waves have no figures.
inline constexpr int lastReportedWave = 100;

} // namespace frostline
