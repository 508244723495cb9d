#include "core/content/common_fields.h"
#include "core/content/project.h"

namespace frostline {
namespace fields {
namespace {

Field gem() {
    Record<Gem> record({.label = FROSTLINE_TR("Core", "Gem"),
                        .help = FROSTLINE_TR("Core", "A kind of gem on the board.")});
    addNames(record);
    addEffects(record, EffectContext::Gem,
               FROSTLINE_TR("Core", "Runs when gems of this kind clear, with “tiles” set to their "
                                    "count. Each also gives ink."));
    return withNotes(record);
}

Field page() {
    Record<Page> record({.label = FROSTLINE_TR("Core", "Page"),
                         .help = FROSTLINE_TR("Core", "A card of the player's deck.")});
    addNames(record);
    record.add(
        "inscription", &Page::inscription,
        {.label = FROSTLINE_TR("Core", "Inscription"),
         .help = FROSTLINE_TR(
             "Core", "How far it moves the marker: rightward if positive, leftward if negative."),
         .unit = FROSTLINE_TR("Core", "steps"),
         .range = between(-32, 32)});
    record.add("cost", &Page::cost,
               {.label = FROSTLINE_TR("Core", "Cost"),
                .help = FROSTLINE_TR("Core", "What the player pays to play it."),
                .unit = FROSTLINE_TR("Core", "ink"),
                .range = amounts});
    addEffects(
        record, EffectContext::PlayerInBattle,
        FROSTLINE_TR("Core", "Runs after the marker has moved and its crossings have struck."));
    return withNotes(record);
}

void addTables(Record<Project>& record) {
    record.nest("gems", &Project::gems,
                table<Gem>({.label = FROSTLINE_TR("Core", "Gems"),
                            .help = FROSTLINE_TR("Core", "The four to seven kinds of gem.")},
                           gem()));
    record.nest("pages", &Project::pages,
                table<Page>({.label = FROSTLINE_TR("Core", "Pages"),
                             .help = FROSTLINE_TR("Core", "Every page that a deck can hold.")},
                            page()));
    record.nest("statuses", &Project::statuses,
                table<Status>({.label = FROSTLINE_TR("Core", "Statuses"),
                               .help = FROSTLINE_TR("Core", "Every status that effects can give.")},
                              status()));
    record.nest(
        "items", &Project::items,
        table<Item>({.label = FROSTLINE_TR("Core", "Items"),
                     .help = FROSTLINE_TR("Core", "Everything that can be found and carried.")},
                    item()));
    record.nest("enemies", &Project::enemies,
                table<Enemy>({.label = FROSTLINE_TR("Core", "Enemies"),
                              .help = FROSTLINE_TR("Core", "Every kind of monster.")},
                             enemy()));
    record.nest("encounters", &Project::encounters,
                table<Encounter>({.label = FROSTLINE_TR("Core", "Encounters"),
                                  .help = FROSTLINE_TR("Core", "Named groups of enemies.")},
                                 encounter()));
    record.nest("levels", &Project::levels,
                table<Level>({.label = FROSTLINE_TR("Core", "Levels"),
                              .help = FROSTLINE_TR("Core", "Authored floors and vaults.")},
                             level()));
    record.nest("zones", &Project::zones,
                table<Zone>({.label = FROSTLINE_TR("Core", "Zones"),
                             .help = FROSTLINE_TR("Core", "The dungeon, from depth 1 down.")},
                            zone()));
    record.nest("unlocks", &Project::unlocks,
                table<Unlock>(
                    {.label = FROSTLINE_TR("Core", "Unlocks"),
                     .help = FROSTLINE_TR("Core", "What players can earn for their starting kit.")},
                    unlock()));
}

Field project() {
    Record<Project> record({.label = FROSTLINE_TR("Core", "Project"),
                            .help = FROSTLINE_TR("Core", "The whole design.")});
    record.add("id", &Project::id,
               {.label = FROSTLINE_TR("Core", "Id"),
                .help = FROSTLINE_TR("Core",
                                     "Tells this project from others, wherever its file is moved."),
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
    return withNotes(record);
}

} // namespace
} // namespace fields

const Field& projectField() {
    static const Field field = fields::project();
    return field;
}

} // namespace frostline
