#pragma once

#include "core/lab/paired_report.h"
#include "core/lab/tuning.h"

#include <QString>

namespace frostline {

/// "37.5%", "0.012%" or "4.21".
QString valueText(double value, Scale scale);
/// "34.1% to 41.0%"; empty if there is no interval.
QString intervalText(const Estimate& estimate, Scale scale);
/// "37.5% (34.1% to 41.0%)", or a dash for nothing.
QString estimateText(const std::optional<Estimate>& estimate, Scale scale);
/// "+2.1 points (-0.4 to +4.6)" or "-0.30 (-0.42 to -0.18)", or a dash for nothing.
QString differenceText(const std::optional<Estimate>& difference, Scale scale);

/// "Depth 3", "Frost wisp" or "Hunger"; empty without a subject. An id that the project lacks
/// stands as it is.
QString subjectName(const Figure& figure, const Project& project);
/// "Win rate" or "Survival: Depth 3".
QString figureName(const Figure& figure, const Project& project);

/// A sentence on the difference in this figure that says plainly whether it is within noise.
QString verdictSentence(const PairedReport& report, const Figure& figure, Verdict verdict,
                        const Project& project);
/// A few sentences: the verdict, and how the best value did on both sets of seeds.
QString tuningSentences(const TuningGoal& goal, const Tuning& tuning, const Project& project);

/// "greedy", or "greedy (skill 80%, ignoring ice)".
QString botName(const BotSettings& bot);

/// Says that so many runs stalled, and how they count; empty for none.
QString stallSentence(std::int64_t stalledRuns);

} // namespace frostline
