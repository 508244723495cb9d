#include "editor/screens/balance/scenario.h"

#include "core/lab/arrivals.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"

namespace frostline {

Result<StartOptions> Scenario::optionsOn(const std::shared_ptr<const Ruleset>& rules,
                                         const std::function<bool()>& goesOn) const {
    if (!isFight()) {
        return StartOptions{.depth = depth};
    }
    StartOptions options{.depth = depth, .enemies = {opponent}};
    const FoundArrivals found = arrivals->find(rules, depth, bot, goesOn);
    if (!found) {
        // An error in the fight itself is the nearer cause.
        const Result<Start> fight = Start::prepare(rules, options);
        return fight ? found.problem() : fight.problem();
    }
    options.arrivals = *found;
    return options;
}

QString Scenario::caption(const Ruleset& rules, std::int64_t stalledRuns) const {
    const QString range = toQt(rangeText(seeds));
    const QString where = QString::number(depth);
    if (!isFight()) {
        const QString played = tr("Whole runs from depth %1 by the %2 bot, on seeds %3.")
                                   .arg(where, botName(bot), range);
        return (played + ' ' + stallSentence(stalledRuns)).trimmed();
    }
    return tr("Fights with %1 at depth %2 by the %3 bot, on seeds %4.")
               .arg(opponentName(rules, opponent), where, botName(bot), range) +
           ' ' +
           (depth == 1 ? tr("Each has the starting kit.")
                       : tr("Each starts from a real arrival there."));
}

bool Scenario::operator==(const Scenario& other) const {
    return bot == other.bot && seeds.first == other.seeds.first && seeds.last == other.seeds.last &&
           depth == other.depth && opponent == other.opponent;
}

QString opponentName(const Ruleset& rules, const std::string& id) {
    if (const auto enemy = rules.enemies.find(id)) {
        return displayName(rules.enemies[*enemy]).simplified();
    }
    const auto encounter = rules.encounters.find(id);
    return encounter ? displayName(rules.encounters[*encounter]).simplified() : toQt(id);
}

} // namespace frostline
