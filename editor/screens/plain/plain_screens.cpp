#include "editor/screens/plain/plain_screens.h"

#include "editor/screens/common/entity_screen.h"
#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/common/live/worth_line.h"
#include "editor/screens/plain/entity_facts.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

namespace frostline {
namespace {

void previewFacts(EntityScreen* screen, const Document& document,
                  const std::function<Facts(const Ruleset&, const std::string&)>& factsOf) {
    auto* sheet = new FactSheet;
    screen->setPreview(sheet, [screen, sheet, &document, factsOf] {
        sheet->setFacts(factsOf(*document.rules(), screen->current()));
    });
    QObject::connect(sheet, &FactSheet::placeChosen, screen, &Screen::placeChosen);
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
    return project.statuses.find(id)->harmful ? Screen::tr("Harmful") : Screen::tr("Helpful");
}

QString objectSummary(const Project& project, const std::string& id) {
    return labelText(project.objects.find(id)->trigger);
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

Screen* makeItemsScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"items"}, 2}, {itemSummary, itemRank});
    screen->offerTrial(
        {"play", Screen::tr("Play with This &Item"), Screen::tr("Play with this item"),
         Screen::tr("Start at the tool bar's depth with it in the pack (F7)"), withItemInPack});
    previewFacts(screen, context.document, itemFacts);
    new WorthLine(*screen, context);
    return screen;
}

Screen* makeStatusesScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"statuses"}, 2}, {statusSummary});
    previewFacts(screen, context.document, statusFacts);
    return screen;
}

Screen* makeUnlocksScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"unlocks"}, 2}, {unlockSummary});
    screen->offerTrial(
        {"play", Screen::tr("Play with This &Unlock"), Screen::tr("Play with this unlock"),
         Screen::tr("Start at the tool bar's depth with it in the kit (F7)"),
         [](const Project&, const std::string& id) { return StartOptions{.unlocks = {id}}; }});
    previewFacts(screen, context.document, unlockFacts);
    return screen;
}

Screen* makeTablesScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"tables"}, 2});
    previewFacts(screen, context.document, [context](const Ruleset& rules, const std::string& id) {
        return tableFacts(rules, id, context.viewpoint.depth());
    });
    return screen;
}

Screen* makeObjectsScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"objects"}, 2}, {objectSummary});
    screen->offerZones();
    previewFacts(screen, context.document, objectFacts);
    return screen;
}

Screen* makeEncountersScreen(const EditorContext& context) {
    auto* screen = new EntityScreen(context, {{"encounters"}, 2}, {encounterSummary});
    screen->offerTrial(
        Trial::fight(Screen::tr("Fight This &Encounter"), Screen::tr("Fight this group")));
    previewFacts(screen, context.document, encounterFacts);
    LiveStrip::ofFights(*screen, context);
    return screen;
}

} // namespace frostline
