#include "editor/screens/common/zone_menu.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/place_name.h"
#include "widgets/icons.h"

#include <QToolButton>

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

/// It gets the weight of the table's heaviest entry. False if it comes up already.
bool giveWeight(const Zone& zone, Table<Curve>& table, const std::string& id) {
    if (const auto own = table.find(id); own && peakIn(zone, *own) > 0) {
        return false;
    }
    int heaviest = 1;
    for (const auto& [other, weight] : table) {
        heaviest = std::max(heaviest, peakIn(zone, *weight));
    }
    table.edit(id) = Curve(heaviest);
    return true;
}

/// A zone that draws none of its kind draws one a floor. False if there was nothing to change.
bool makeDrawn(Zone& zone, const Path& entity) {
    if (entity[0] == "plans") {
        const bool isNew = giveWeight(zone, zone.plans, entity[1]);
        return std::exchange(zone.generator, Generator::Plan) != Generator::Plan || isNew;
    }
    SpawnTable& spawns = entity[0] == "objects" ? zone.objects : zone.vaults;
    const bool drawsNone = peakIn(zone, spawns.count) == 0;
    spawns.count = drawsNone ? Curve(1) : spawns.count;
    return giveWeight(zone, spawns.table, entity[1]) || drawsNone;
}

} // namespace

ZoneMenu::ZoneMenu(Document& document, std::function<Path()> entity, QWidget* parent)
    : QMenu(tr("Add to &Zone"), parent), document_(document), entity_(std::move(entity)) {
    setIcon(appIcon("dungeon"));
    menuAction()->setIconText(tr("Add to zone"));
    menuAction()->setToolTip(tr("Have a zone use this, so that its floors can have it"));
    connect(this, &QMenu::aboutToShow, this, &ZoneMenu::listZones);
}

QToolButton* ZoneMenu::makeButton() const {
    QToolButton* button = captionedButton(menuAction());
    button->setObjectName("addToZone");
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void ZoneMenu::listZones() {
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Project& project = document_.project();
    const Path entity = entity_();
    const auto level = entity[0] == "levels" ? project.levels.find(entity[1]) : nullptr;
    std::multimap<int, std::string> byDepth;
    for (const auto& [id, zone] : project.zones) {
        byDepth.emplace(zone->firstDepth, id);
    }
    for (const auto& [depth, id] : byDepth) {
        Zone zone = *project.zones.find(id);
        const QString name = withoutMnemonics(entryName(project, {"zones", id}));
        if (level && level->kind == LevelKind::Level) {
            listDepths(id, name);
        } else if (level && zone.generator == Generator::Plan) {
            addAction(tr("%1 (drop it on a room of its plan)").arg(name))->setEnabled(false);
        } else if (!makeDrawn(zone, entity)) {
            addAction(tr("%1 (has it)").arg(name))->setEnabled(false);
        } else {
            addAction(name, this, [this, zoneId = id, entity] {
                edit(zoneId, [&](Zone& edited) { makeDrawn(edited, entity); });
            });
        }
    }
    if (isEmpty()) {
        addAction(tr("The project has no zone"))->setEnabled(false);
    }
}

void ZoneMenu::listDepths(const std::string& zoneId, const QString& name) {
    const Zone& zone = *document_.project().zones.find(zoneId);
    QMenu* depths = addMenu(name);
    for (int depth = std::max(zone.firstDepth, 1); depth <= std::min(zone.lastDepth, maxDepth);
         ++depth) {
        const auto taken = std::ranges::find_if(
            zone.levels, [&](const auto& each) { return *each.second == depth; });
        const QString text = taken == zone.levels.end()
                                 ? tr("Depth %1").arg(depth)
                                 : tr("Depth %1 (is %2)")
                                       .arg(QString::number(depth),
                                            withoutMnemonics(entryName(document_.project(),
                                                                       {"levels", taken->first})));
        depths
            ->addAction(text, this,
                        [this, zoneId, depth] {
                            edit(zoneId,
                                 [&](Zone& edited) { edited.levels.edit(entity_()[1]) = depth; });
                        })
            ->setEnabled(taken == zone.levels.end());
    }
}

void ZoneMenu::edit(const std::string& zoneId, const std::function<void(Zone&)>& change) {
    commitPendingEdit(parentWidget()->window());
    Project project = document_.project();
    change(project.zones.edit(zoneId));
    const Path entity = entity_();
    const Path zone{"zones", zoneId};
    document_.apply({tr("Add %1 to %2").arg(entryName(project, entity), entryName(project, zone)),
                     zone, entity, entity},
                    project);
    emit added();
}

} // namespace frostline
