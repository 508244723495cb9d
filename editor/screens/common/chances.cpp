#include "editor/screens/common/chances.h"

#include <QCoreApplication>

namespace frostline {

double shareOf(const std::vector<EntryWeight>& weights, const std::string& id) {
    double total = 0;
    double own = 0;
    for (const EntryWeight& entry : weights) {
        total += static_cast<double>(entry.weight);
        own = entry.id == id ? static_cast<double>(entry.weight) : own;
    }
    return own > 0 ? own / total : 0;
}

QString percentText(double share) {
    return QCoreApplication::translate("Chances", "%1%").arg(100 * share, 0, 'f', 1);
}

const Zone* populatingZone(const Ruleset& rules, int depth) {
    const DepthRules* here = rules.atDepth(depth);
    if (here == nullptr || (here->level && !rules.levels[*here->level].design->populate)) {
        return nullptr;
    }
    return rules.zones[here->zone].design.get();
}

} // namespace frostline
