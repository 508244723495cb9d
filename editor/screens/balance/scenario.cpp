#include "editor/screens/balance/scenario.h"

#include "core/lab/typical_start.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/screens/common/kit_text.h"
#include "editor/text/core_text.h"

namespace frostline {

Setup Scenario::setupOn(const std::shared_ptr<const Ruleset>& rules,
                        const std::function<bool()>& goOn) const {
    if (!isFight()) {
        return {{.depth = depth}};
    }
    const TypicalStart typical = typicalStart(rules, depth, bot, goOn);
    Setup setup{typical.options, kitSentence(rules->project, typical) + ' ' + kitOrigin(typical)};
    setup.options.enemies = {opponent};
    return setup;
}

QString Scenario::caption(const Ruleset& rules, const Setup& setup) const {
    const QString range = toQt(rangeText(seeds));
    const QString where = QString::number(depth);
    const QString player = toQt(keyOf(bot));
    if (!isFight()) {
        return tr("Whole runs from depth %1 by the %2 bot, on seeds %3.").arg(where, player, range);
    }
    return tr("Fights with %1 at depth %2 by the %3 bot, on seeds %4.")
               .arg(opponentName(rules, opponent), where, player, range) +
           ' ' + setup.kit;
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
