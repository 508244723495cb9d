#include "editor/pages/dungeon_page.h"

#include "editor/pages/previews/floor_preview.h"
#include "editor/text/core_text.h"

namespace frostline {
namespace {

QString summaryOf(const Project& project, const std::string& id) {
    const Zone& zone = *project.zones.find(id);
    const QString depths =
        zone.firstDepth == zone.lastDepth
            ? DungeonPage::tr("Depth %1").arg(zone.firstDepth)
            : DungeonPage::tr("Depths %1–%2").arg(zone.firstDepth).arg(zone.lastDepth);
    return depths + " · " + labelText(zone.generator);
}

int firstDepthOf(const Project& project, const std::string& id) {
    return project.zones.find(id)->firstDepth;
}

} // namespace

DungeonPage::DungeonPage(const EditorContext& context)
    : EntityPage(context, {tr("Dungeon"), "dungeon", {"zones"}}, {summaryOf, firstDepthOf}) {
    auto* floor = new FloorPreview;
    setPreview(floor, [floor, context] {
        floor->setDesign(context.document.rules(), context.viewpoint.seed(),
                         context.viewpoint.depth());
    });
    connect(floor, &FloorPreview::floorChosen, &context.viewpoint, &Viewpoint::set);
}

void DungeonPage::reveal(const Path& place) {
    followedDepth_ = context().viewpoint.depth();
    EntityPage::reveal(place);
}

void DungeonPage::refreshPanes() {
    list().refresh();
    if (context().viewpoint.depth() != followedDepth_) {
        followDepth();
    } else {
        moveDepthIntoZone();
    }
    EntityPage::refreshPanes();
}

void DungeonPage::followDepth() {
    followedDepth_ = context().viewpoint.depth();
    const Ruleset& rules = *context().document.rules();
    const auto zone = rules.project.zones.find(current());
    const bool isInside =
        zone && zone->firstDepth <= followedDepth_ && followedDepth_ <= zone->lastDepth;
    if (const DepthRules* depth = rules.atDepth(followedDepth_); depth != nullptr && !isInside) {
        list().setCurrent(rules.zones[depth->zone].id);
    }
}

void DungeonPage::moveDepthIntoZone() {
    Viewpoint& viewpoint = context().viewpoint;
    const auto zone = context().document.project().zones.find(current());
    if (zone && (followedDepth_ < zone->firstDepth || followedDepth_ > zone->lastDepth)) {
        followedDepth_ = std::clamp(zone->firstDepth, 1, viewpoint.lastDepth());
        viewpoint.setDepth(followedDepth_);
    }
}

} // namespace frostline
