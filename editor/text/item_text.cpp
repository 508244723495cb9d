#include "editor/text/item_text.h"

#include "core/run/appearance.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {

QString itemName(const Ruleset& rules, const SeenItem& item) {
    if (!item.appearance) {
        return displayName(rules.items[item.id]);
    }
    const Appearance appearance = appearanceOf(rules.items[item.id].kind(), *item.appearance);
    const QString name = translated(appearance.name);
    return appearance.number == 0 ? name : name + ' ' + QString::number(appearance.number);
}

QString killerName(const Ruleset& rules, const Killer& killer) {
    if (const auto* enemy = std::get_if<EnemyId>(&killer)) {
        return displayName(rules.enemies[*enemy]);
    }
    if (const auto* status = std::get_if<StatusId>(&killer)) {
        return displayName(rules.statuses[*status]);
    }
    return std::holds_alternative<Starvation>(killer)
               ? QCoreApplication::translate("ItemText", "Hunger")
               : QString();
}

} // namespace frostline
