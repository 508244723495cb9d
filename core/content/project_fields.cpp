#include "core/content/common_fields.h"
#include "core/content/project.h"

namespace frostline {
namespace fields {
namespace {

Field gem() {
    Record<Gem> record(
        {.label = FROSTLINE_TR("Gem"), .help = FROSTLINE_TR("A kind of gem on the board.")});
    addNames(record);
    addEffects(record, EffectContext::Gem,
               FROSTLINE_TR("Runs when gems of this kind clear, with “tiles” set to their "
                            "count. Each also gives ink."));
    return withNotes(record);
}

Field page() {
    Record<Page> record(
        {.label = FROSTLINE_TR("Page"), .help = FROSTLINE_TR("A card of the player's deck.")});
    addNames(record);
    record.add("inscription", &Page::inscription,
               {.label = FROSTLINE_TR("Inscription"),
                .help = FROSTLINE_TR(
                    "How far it moves the marker: rightward if positive, leftward if negative."),
                .unit = FROSTLINE_TR("steps"),
                .range = between(-32, 32)});
    record.add("cost", &Page::cost,
               {.label = FROSTLINE_TR("Cost"),
                .help = FROSTLINE_TR("What the player pays to play it."),
                .unit = FROSTLINE_TR("ink"),
                .range = amounts});
    addEffects(record, EffectContext::PlayerInBattle,
               FROSTLINE_TR("Runs after the marker has moved and its crossings have struck."));
    return withNotes(record);
}

void addTables(Record<Project>& record) {
    record.nest("gems", &Project::gems,
                table<Gem>({.label = FROSTLINE_TR("Gems"),
                            .help = FROSTLINE_TR("The four to seven kinds of gem.")},
                           gem()));
    record.nest("pages", &Project::pages,
                table<Page>({.label = FROSTLINE_TR("Pages"),
                             .help = FROSTLINE_TR("Every page that a deck can hold.")},
                            page()));
    record.nest("statuses", &Project::statuses,
                table<Status>({.label = FROSTLINE_TR("Statuses"),
                               .help = FROSTLINE_TR("Every status that effects can give.")},
                              status()));
    record.nest("items", &Project::items,
                table<Item>({.label = FROSTLINE_TR("Items"),
                             .help = FROSTLINE_TR("Everything that can be found and carried.")},
                            item()));
    record.nest("enemies", &Project::enemies,
                table<Enemy>({.label = FROSTLINE_TR("Enemies"),
                              .help = FROSTLINE_TR("Every kind of monster.")},
                             enemy()));
    record.nest("encounters", &Project::encounters,
                table<Encounter>({.label = FROSTLINE_TR("Encounters"),
                                  .help = FROSTLINE_TR("Named groups of enemies.")},
                                 encounter()));
    record.nest("levels", &Project::levels,
                table<Level>({.label = FROSTLINE_TR("Levels"),
                              .help = FROSTLINE_TR("Authored floors and vaults.")},
                             level()));
    record.nest("zones", &Project::zones,
                table<Zone>({.label = FROSTLINE_TR("Zones"),
                             .help = FROSTLINE_TR("The dungeon, from depth 1 down.")},
                            zone()));
    record.nest(
        "unlocks", &Project::unlocks,
        table<Unlock>({.label = FROSTLINE_TR("Unlocks"),
                       .help = FROSTLINE_TR("What players can earn for their starting kit.")},
                      unlock()));
}

Field namedTable() {
    Record<NamedTable> record(
        {.label = FROSTLINE_TR("Table"),
         .help = FROSTLINE_TR(
             "Weights that zones, drops and choices share, by having its id as an entry.")});
    addNames(record);
    record.nest("monsters", &NamedTable::monsters,
                namedTablePart(FROSTLINE_TR("Monsters"), {"enemies", "encounters"}));
    record.nest("items", &NamedTable::items, namedTablePart(FROSTLINE_TR("Items"), {"items"}));
    record.nest("pages", &NamedTable::pages, namedTablePart(FROSTLINE_TR("Pages"), {"pages"}));
    record.nest("vaults", &NamedTable::vaults, namedTablePart(FROSTLINE_TR("Vaults"), {"levels"}));
    record.nest("objects", &NamedTable::objects,
                namedTablePart(FROSTLINE_TR("Objects"), {"objects"}));
    record.nest("plans", &NamedTable::plans, namedTablePart(FROSTLINE_TR("Plans"), {"plans"}));
    return withNotes(record);
}

void addSparseTables(Record<Project>& record) {
    record.nest(
        "constants", &Project::constants,
        table<Constant>({.label = FROSTLINE_TR("Constants"),
                         .help = FROSTLINE_TR("Numbers that effects share: “damage $pinch”."),
                         .sparse = true},
                        constant()));
    record.nest("counters", &Project::counters,
                table<Counter>(
                    {.label = FROSTLINE_TR("Counters"),
                     .help = FROSTLINE_TR("Numbers that last the run: “gain coins 3”, “$coins”."),
                     .sparse = true},
                    counter()));
    record.nest("hazards", &Project::hazards,
                table<Hazard>({.label = FROSTLINE_TR("Hazards"),
                               .help = FROSTLINE_TR("What can land on the board besides ice."),
                               .sparse = true},
                              hazard()));
    record.nest("choices", &Project::choices,
                table<Choice>({.label = FROSTLINE_TR("Choices"),
                               .help = FROSTLINE_TR("What “offer” can put before the player."),
                               .sparse = true},
                              choice()));
    record.nest("tables", &Project::tables,
                table<NamedTable>({.label = FROSTLINE_TR("Tables"),
                                   .help = FROSTLINE_TR("Named weight tables."),
                                   .sparse = true},
                                  namedTable()));
    record.nest("objects", &Project::objects,
                table<Object>({.label = FROSTLINE_TR("Objects"),
                               .help = FROSTLINE_TR("Traps, levers and altars."),
                               .sparse = true},
                              object()));
    record.nest("plans", &Project::plans,
                table<Plan>({.label = FROSTLINE_TR("Plans"),
                             .help = FROSTLINE_TR("Floors drawn as graphs."),
                             .sparse = true},
                            plan()));
    record.nest("goals", &Project::goals,
                table<Goal>({.label = FROSTLINE_TR("Goals"),
                             .help = FROSTLINE_TR("What the bots' figures should be."),
                             .cosmetic = true,
                             .sparse = true},
                            goal()));
}

Field project() {
    Record<Project> record(
        {.label = FROSTLINE_TR("Project"), .help = FROSTLINE_TR("The whole design.")});
    record.add("id", &Project::id,
               {.label = FROSTLINE_TR("Id"),
                .help = FROSTLINE_TR("Tells this project from others, wherever its file is moved."),
                .cosmetic = true});
    addNames(record);
    record.nest("player", &Project::player, player());
    record.nestOptional("hunger", &Project::hunger, hunger());
    record.nest("battle", &Project::battle, battle());
    record.nest("board", &Project::board, board());
    record.nest("ice", &Project::ice, ice());
    record.nest("rarity", &Project::rarity, rarityTiers());
    record.nest("score", &Project::score, scoring());
    addTables(record);
    addSparseTables(record);
    return withNotes(record);
}

} // namespace
} // namespace fields

const Field& projectField() {
    static const Field field = fields::project();
    return field;
}

} // namespace frostline
