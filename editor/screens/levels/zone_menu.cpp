#include "editor/screens/levels/zone_menu.h"

#include "editor/forms/controls.h"
#include "editor/text/place_name.h"
#include "widgets/icons.h"

namespace frostline {
namespace {

/// The curve's highest value at the zone's depths.
int peakIn(const Zone& zone, const Curve& curve) {
    int peak = 0;
    for (int depth = std::max(zone.firstDepth, 1); depth <= std::min(zone.lastDepth, maxDepth);
         ++depth) {
        peak = std::max(peak, curve.at(depth));
    }
    return peak;
}

bool weighsSomething(const Zone& zone, const std::string& vault) {
    const auto weight = zone.vaults.table.find(vault);
    return weight && peakIn(zone, *weight) > 0;
}

/// It gets the weight of the zone's heaviest vault. A zone that draws none draws one a floor.
void makeDrawn(Zone& zone, const std::string& vault) {
    if (!weighsSomething(zone, vault)) {
        int heaviest = 1;
        for (const auto& [id, weight] : zone.vaults.table) {
            heaviest = std::max(heaviest, peakIn(zone, *weight));
        }
        zone.vaults.table.edit(vault) = Curve(heaviest);
    }
    if (peakIn(zone, zone.vaults.count) == 0) {
        zone.vaults.count = Curve(1);
    }
}

} // namespace

ZoneMenu::ZoneMenu(LevelDraft& draft, QWidget* parent)
    : QMenu(tr("Add Va&ult to Zone"), parent), draft_(draft) {
    setIcon(appIcon("dungeon"));
    menuAction()->setIconText(tr("Add to zone"));
    menuAction()->setToolTip(
        tr("Put this vault into a zone's table, so that its floors can have it"));
    connect(this, &QMenu::aboutToShow, this, &ZoneMenu::listZones);
}

void ZoneMenu::listZones() {
    clear();
    const Project& project = draft_.document().project();
    std::multimap<int, std::string> byDepth;
    for (const auto& [id, zone] : project.zones) {
        byDepth.emplace(zone->firstDepth, id);
    }
    for (const auto& [depth, id] : byDepth) {
        const Zone& zone = *project.zones.find(id);
        const QString name = withoutMnemonics(entryName(project, {"zones", id}));
        const bool hasIt =
            weighsSomething(zone, draft_.id()) && peakIn(zone, zone.vaults.count) > 0;
        addAction(hasIt ? tr("%1 (has it)").arg(name) : name, this, [this, zoneId = id] {
            addTo(zoneId);
        })->setEnabled(!hasIt);
    }
    if (isEmpty()) {
        addAction(tr("The project has no zone"))->setEnabled(false);
    }
}

void ZoneMenu::addTo(const std::string& zoneId) {
    commitPendingEdit(parentWidget()->window());
    Project project = draft_.document().project();
    makeDrawn(project.zones.edit(zoneId), draft_.id());
    const Path vault{"levels", draft_.id()};
    const Path zone{"zones", zoneId};
    draft_.document().apply(
        {tr("Add %1 to %2").arg(entryName(project, vault), entryName(project, zone)),
         zone / "vaults", vault, vault},
        project);
    emit added();
}

} // namespace frostline
