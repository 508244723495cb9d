#include "editor/screens/dungeon/dungeon_screen.h"

#include "editor/forms/controls.h"
#include "editor/screens/dungeon/floor_preview.h"
#include "editor/screens/dungeon/make_editable.h"
#include "editor/text/core_text.h"

#include <QMenu>

namespace frostline {
namespace {

QString summaryOf(const Project& project, const std::string& id) {
    const Zone& zone = *project.zones.find(id);
    const QString depths =
        zone.firstDepth == zone.lastDepth
            ? DungeonScreen::tr("Depth %1").arg(zone.firstDepth)
            : DungeonScreen::tr("Depths %1–%2").arg(zone.firstDepth).arg(zone.lastDepth);
    return depths + " · " + labelText(zone.generator);
}

decltype(ScreenInfo::tabs) zoneTabs() {
    return {{DungeonScreen::tr("Layout"), {}},
            {DungeonScreen::tr("Monsters"), {"boss", "monsters", "ice", "hazards"}},
            {DungeonScreen::tr("Loot"), {"loot"}},
            {DungeonScreen::tr("Objects"), {"objects"}},
            {DungeonScreen::tr("Levels"), {"vaults", "levels"}}};
}

int firstDepthOf(const Project& project, const std::string& id) {
    return project.zones.find(id)->firstDepth;
}

} // namespace

DungeonScreen::DungeonScreen(const EditorContext& context)
    : EntityScreen(context, {{"zones"}, 1, zoneTabs()}, {summaryOf, firstDepthOf}),
      preview_(new FloorPreview) {
    setPreview(preview_, [this, context] {
        preview_->setDesign(context.document.rules(), context.viewpoint.seed(),
                            context.viewpoint.depth());
    });
    connect(preview_, &FloorPreview::floorChosen, &context.viewpoint, &Viewpoint::set);
    connect(preview_, &FloorPreview::placeChosen, this, &Screen::placeChosen);
    connect(preview_, &FloorPreview::editRequested, this, &DungeonScreen::editFloor);
}

void DungeonScreen::fillMenu(QMenu* menu) const {
    menu->addActions(preview_->menuActions());
}

void DungeonScreen::editFloor() {
    commitPendingEdit(window());
    const Ruleset& rules = *context().document.rules();
    const DepthRules* here = rules.atDepth(context().viewpoint.depth());
    const std::optional<std::string> level = here != nullptr && here->level
                                                 ? rules.levels[*here->level].id
                                                 : makeEditable(context(), this);
    if (level) {
        emit placeChosen({"levels", *level});
    }
}

void DungeonScreen::reveal(const Path& place) {
    followedDepth_ = context().viewpoint.depth();
    EntityScreen::reveal(place);
}

void DungeonScreen::refreshPanes() {
    list().refresh();
    if (context().viewpoint.depth() != followedDepth_) {
        followDepth();
    } else {
        moveDepthIntoZone();
    }
    EntityScreen::refreshPanes();
}

void DungeonScreen::followDepth() {
    followedDepth_ = context().viewpoint.depth();
    const Ruleset& rules = *context().document.rules();
    const auto zone = rules.project.zones.find(current());
    const bool isInside =
        zone && zone->firstDepth <= followedDepth_ && followedDepth_ <= zone->lastDepth;
    if (const DepthRules* depth = rules.atDepth(followedDepth_); depth != nullptr && !isInside) {
        list().setCurrent(rules.zones[depth->zone].id);
    }
}

void DungeonScreen::moveDepthIntoZone() {
    Viewpoint& viewpoint = context().viewpoint;
    const auto zone = context().document.project().zones.find(current());
    if (zone && (followedDepth_ < zone->firstDepth || followedDepth_ > zone->lastDepth)) {
        followedDepth_ = std::clamp(zone->firstDepth, 1, viewpoint.lastDepth());
        viewpoint.setDepth(followedDepth_);
    }
}

} // namespace frostline
