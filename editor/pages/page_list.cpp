#include "editor/pages/page_list.h"

#include "editor/pages/dungeon/dungeon_page.h"
#include "editor/pages/enemies_page.h"
#include "editor/pages/levels/levels_page.h"
#include "editor/pages/pages_page.h"
#include "editor/pages/plain_pages.h"
#include "editor/pages/previews/ice_workbench.h"
#include "editor/pages/previews/live/live_strip.h"
#include "editor/pages/rules_page.h"

namespace frostline {
namespace {

EditorPage* icePage(const EditorContext& context) {
    auto* page =
        new FormPage(context, {EditorPage::tr("Ice & board"), "ice", {"ice", "board", "gems"}, 2});
    auto* workbench = new IceWorkbench;
    page->setPreview(workbench, [workbench, context] {
        workbench->setDesign(context.document.rules(), context.viewpoint.seed());
    });
    LiveStrip::ofIce(*page, context);
    return page;
}

EditorPage* rulesPage(const EditorContext& context, const std::vector<EditorPage*>& others) {
    std::vector<std::string> parts = projectField().memberKeys();
    std::erase_if(parts, [&](const std::string& key) {
        return std::ranges::any_of(others,
                                   [&](const EditorPage* page) { return page->edits({key}); });
    });
    return new RulesPage(context, parts);
}

} // namespace

std::vector<EditorPage*> makePages(const EditorContext& context) {
    std::vector<EditorPage*> pages = {
        new DungeonPage(context),    new LevelsPage(context),   new EnemiesPage(context),
        makeEncountersPage(context), icePage(context),          new PagesPage(context),
        makeItemsPage(context),      makeStatusesPage(context), makeUnlocksPage(context)};
    pages.insert(pages.end() - 1, rulesPage(context, pages));
    return pages;
}

} // namespace frostline
