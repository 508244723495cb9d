#include "editor/window/screen_registry.h"

#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/board/board_screens.h"
#include "editor/screens/choices/choices_screen.h"
#include "editor/screens/dungeon/dungeon_screen.h"
#include "editor/screens/enemies/enemies_screen.h"
#include "editor/screens/levels/levels_screen.h"
#include "editor/screens/pages/pages_screen.h"
#include "editor/screens/plain/plain_screens.h"
#include "editor/screens/plans/plans_screen.h"
#include "editor/screens/replays/replays_screen.h"
#include "editor/screens/rules/rules_screen.h"
#include "editor/screens/sheets/sheet_screen.h"

namespace frostline {
namespace {

template <class Kind>
Screen* makeScreen(const EditorContext& context, const QList<Screen*>&) {
    return new Kind(context);
}

template <Screen* (*Make)(const EditorContext&)>
Screen* makeScreen(const EditorContext& context, const QList<Screen*>&) {
    return Make(context);
}

Screen* makeRulesScreen(const EditorContext& context, const QList<Screen*>& others) {
    std::vector<std::string> parts = projectField().memberKeys();
    std::erase_if(parts, [&](const std::string& key) {
        return std::ranges::any_of(others,
                                   [&](const Screen* screen) { return screen->edits({key}); });
    });
    return new RulesScreen(context, parts);
}

} // namespace

std::vector<ScreenEntry> registeredScreens() {
    using enum ScreenEntry::Making;
    return {{"dungeon", Screen::tr("Dungeon"), "dungeon", makeScreen<DungeonScreen>, AtOnce,
             ScreenMenu{Screen::tr("&Dungeon")}},
            {"levels",
             Screen::tr("Levels"),
             "levels",
             makeScreen<LevelsScreen>,
             AtOnce,
             ScreenMenu{Screen::tr("&Level")},
             {"tmx", "tmj", "txt"}},
            {"enemies", Screen::tr("Enemies"), "enemies", makeScreen<EnemiesScreen>},
            {"encounters", Screen::tr("Encounters"), "fight", makeScreen<makeEncountersScreen>},
            {"ice", Screen::tr("Ice & board"), "ice", makeScreen<makeIceScreen>},
            {"pages", Screen::tr("Pages"), "pages", makeScreen<PagesScreen>},
            {"items", Screen::tr("Items"), "items", makeScreen<makeItemsScreen>},
            {"statuses", Screen::tr("Statuses"), "statuses", makeScreen<makeStatusesScreen>},
            {"rules", Screen::tr("Rules"), "rules", makeRulesScreen, AfterTheOthers},
            {"unlocks", Screen::tr("Unlocks"), "unlocks", makeScreen<makeUnlocksScreen>},
            {"hazards", Screen::tr("Hazards"), "hazards", makeScreen<makeHazardsScreen>},
            {"choices", Screen::tr("Choices"), "choices", makeScreen<ChoicesScreen>},
            {"tables", Screen::tr("Tables"), "dice", makeScreen<makeTablesScreen>},
            {"objects", Screen::tr("Objects"), "objects", makeScreen<makeObjectsScreen>},
            {"plans", Screen::tr("Plans"), "plans", makeScreen<PlansScreen>},
            {tableScreenId,
             {},
             {},
             makeScreen<SheetScreen>,
             WhenFirstWanted,
             ScreenMenu{Screen::tr("&Table")},
             {"csv", "tsv"}},
            {balanceScreenId, Screen::tr("Balance"), "balance", makeScreen<BalanceScreen>,
             WhenFirstWanted,
             ScreenMenu{Screen::tr("&Balance"), MenuPlace::AfterPlay,
                        BalanceScreen::keysFromOtherScreens()}},
            {replaysScreenId, Screen::tr("Replays"), "replays", makeScreen<ReplaysScreen>,
             WhenFirstWanted,
             ScreenMenu{Screen::tr("&Replay"), MenuPlace::AfterPlay,
                        ReplaysScreen::keysFromOtherScreens()}}};
}

} // namespace frostline
