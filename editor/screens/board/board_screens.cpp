#include "editor/screens/board/board_screens.h"

#include "editor/screens/board/board_workbench.h"
#include "editor/screens/common/chances.h"
#include "editor/screens/common/entity_screen.h"
#include "editor/screens/common/live/live_strip.h"

namespace frostline {
namespace {

QString hazardSummary(const Project& project, const std::string& id) {
    const Hazard& hazard = *project.hazards.find(id);
    return hazard.spawnChance > Chance() ? Screen::tr("%1 from wave %2")
                                               .arg(percentText(hazard.spawnChance.toDouble()))
                                               .arg(hazard.minWave)
                                         : Screen::tr("By zone or effect");
}

} // namespace

Screen* makeIceScreen(const EditorContext& context) {
    auto* screen = new FormScreen(context, {{"ice", "board", "gems"}, 2});
    auto* workbench = new BoardWorkbench;
    screen->setPreview(workbench, [workbench, context] {
        workbench->setDesign(context.document.rules(), context.viewpoint.seed(),
                             context.viewpoint.depth());
    });
    LiveStrip::ofIce(*screen, context);
    return screen;
}

Screen* makeHazardsScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"hazards"}, 2}, {hazardSummary});
    screen->offerTrial(
        {"play", Screen::tr("Play with This &Hazard"), Screen::tr("Play with this hazard"),
         Screen::tr("Start at the tool bar's depth, in a wave in which it can spawn (F7)"),
         [context](const Project& project, const std::string& id) {
             return StartOptions{.wave = std::clamp(project.hazards.find(id)->minWave,
                                                    context.viewpoint.depth(), maxAmount)};
         }});
    auto* workbench = new BoardWorkbench(BoardWorkbench::Cover::Hazard);
    screen->setPreview(workbench, [screen, workbench, context] {
        workbench->setDesign(context.document.rules(), context.viewpoint.seed(),
                             context.viewpoint.depth(), screen->current());
    });
    return screen;
}

} // namespace frostline
