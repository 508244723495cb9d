#include "editor/pages/page_list.h"

#include "editor/pages/dungeon_page.h"
#include "editor/pages/enemies_page.h"
#include "editor/pages/pages_page.h"
#include "editor/pages/previews/deck_preview.h"
#include "editor/pages/previews/ice_workbench.h"

namespace frostline {
namespace {

EditorPage* icePage(const EditorContext& context) {
    auto* page =
        new FormPage(context, {EditorPage::tr("Ice & board"), "ice", {"ice", "board", "gems"}, 2});
    auto* workbench = new IceWorkbench;
    page->setPreview(workbench, [workbench, context] {
        workbench->setDesign(context.document.rules(), context.viewpoint.seed());
    });
    return page;
}

EditorPage* rulesPage(const EditorContext& context, const std::vector<EditorPage*>& others) {
    std::vector<std::string> parts = projectField().memberKeys();
    std::erase_if(parts, [&](const std::string& key) {
        return std::ranges::any_of(others,
                                   [&](const EditorPage* page) { return page->edits({key}); });
    });
    auto* page = new FormPage(context, {EditorPage::tr("Rules"), "rules", parts, 2});
    auto* deck = new DeckPreview;
    const auto shown = std::make_shared<std::string>();
    page->setPreview(deck, [deck, shown, context] {
        const Table<int>& copies = context.document.project().player.deck;
        if (!copies.find(*shown) && !copies.empty()) {
            *shown = copies.begin()->first;
        }
        deck->setDesign(context.document.rules(), *shown);
    });
    QObject::connect(deck, &DeckPreview::pageChosen, page, [page, shown](const std::string& id) {
        *shown = id;
        page->reveal({"player", "deck", *shown});
    });
    return page;
}

} // namespace

std::vector<EditorPage*> makePages(const EditorContext& context) {
    // A further table needs only `new EntityPage(context, {title, icon, {key}})` here.
    std::vector<EditorPage*> pages = {new DungeonPage(context), new EnemiesPage(context),
                                      icePage(context), new PagesPage(context)};
    pages.push_back(rulesPage(context, pages));
    return pages;
}

} // namespace frostline
