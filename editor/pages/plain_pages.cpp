#include "editor/pages/plain_pages.h"

#include "editor/pages/entity_page.h"
#include "editor/pages/previews/entity_facts.h"
#include "editor/pages/previews/live/live_strip.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

namespace frostline {
namespace {

void previewFacts(EntityPage* page, const Document& document,
                  Facts (*factsOf)(const Ruleset&, const std::string&),
                  LiveStrip* figures = nullptr) {
    auto* sheet = new FactSheet;
    page->setPreview(sheet, [page, sheet, &document, factsOf, figures] {
        sheet->setFacts(factsOf(*document.rules(), page->current()));
        if (figures != nullptr) {
            figures->setEnemy(page->current());
        }
    });
    QObject::connect(sheet, &FactSheet::placeChosen, page, &EditorPage::placeChosen);
}

QString itemSummary(const Project& project, const std::string& id) {
    const Item& item = *project.items.find(id);
    return labelText(item.kind) + " · " + labelText(item.rarity);
}

int itemRank(const Project& project, const std::string& id) {
    return static_cast<int>(project.items.find(id)->kind);
}

StartOptions withItemInPack(const Project& project, const std::string& id) {
    Kit kit = kitOf(project);
    const int quantity = std::clamp(project.items.find(id)->quantity, 1, maxAmount);
    kit.items[id] = std::min(kit.items[id] + quantity, maxAmount);
    return {.kit = kit};
}

QString statusSummary(const Project& project, const std::string& id) {
    return project.statuses.find(id)->harmful ? EditorPage::tr("Harmful")
                                              : EditorPage::tr("Helpful");
}

QString unlockSummary(const Project& project, const std::string& id) {
    const Unlock& unlock = *project.unlocks.find(id);
    return labelText(unlock.earnedBy) + " ≥ " + QString::number(unlock.atLeast);
}

QString encounterSummary(const Project& project, const std::string& id) {
    QStringList members;
    for (const auto& [enemy, count] : project.encounters.find(id)->enemies) {
        const QString name = entryName(project, {"enemies", enemy});
        members << (*count == 1 ? name : name + " ×" + QString::number(*count));
    }
    return members.join(", ");
}

} // namespace

EditorPage* makeItemsPage(const EditorContext& context) {
    auto* page = new EntityPage(context, {EditorPage::tr("Items"), "items", {"items"}, 2},
                                {itemSummary, itemRank});
    page->offerTrial(
        {"play", EditorPage::tr("Play with This &Item"), EditorPage::tr("Play with this item"),
         EditorPage::tr("Start at the tool bar's depth with it in the pack (F7)"), withItemInPack});
    previewFacts(page, context.document, itemFacts);
    return page;
}

EditorPage* makeStatusesPage(const EditorContext& context) {
    auto* page = new EntityPage(context, {EditorPage::tr("Statuses"), "statuses", {"statuses"}, 2},
                                {statusSummary});
    previewFacts(page, context.document, statusFacts);
    return page;
}

EditorPage* makeUnlocksPage(const EditorContext& context) {
    auto* page = new EntityPage(context, {EditorPage::tr("Unlocks"), "unlocks", {"unlocks"}, 2},
                                {unlockSummary});
    page->offerTrial(
        {"play", EditorPage::tr("Play with This &Unlock"), EditorPage::tr("Play with this unlock"),
         EditorPage::tr("Start at the tool bar's depth with it in the kit (F7)"),
         [](const Project&, const std::string& id) { return StartOptions{.unlocks = {id}}; }});
    previewFacts(page, context.document, unlockFacts);
    return page;
}

EditorPage* makeEncountersPage(const EditorContext& context) {
    auto* page = new EntityPage(context, {EditorPage::tr("Encounters"), "fight", {"encounters"}, 2},
                                {encounterSummary});
    page->offerTrial(
        Trial::fight(EditorPage::tr("Fight This &Encounter"), EditorPage::tr("Fight this group")));
    previewFacts(page, context.document, encounterFacts, LiveStrip::ofFights(*page, context));
    return page;
}

} // namespace frostline
