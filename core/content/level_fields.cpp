#include "core/content/common_fields.h"
#include "core/content/level.h"

namespace frostline {

std::span<const EnumName> namesOf(LevelKind) {
    static constexpr EnumName names[] = {{"level", FROSTLINE_TR("Level")},
                                         {"vault", FROSTLINE_TR("Vault")}};
    return names;
}

namespace fields {
namespace {

Field monsterPlacements() {
    Record<MonsterPlacement> record(
        {.label = FROSTLINE_TR("Monster"), .help = FROSTLINE_TR("Who stands in a cell.")});
    record.add("enemy", &MonsterPlacement::enemy,
               {.label = FROSTLINE_TR("Enemy"),
                .help = FROSTLINE_TR("An enemy or an encounter."),
                .refersTo = {"enemies", "encounters"},
                .essential = true},
               FieldKind::Reference);
    record.add("patrol", &MonsterPlacement::patrol,
               {.label = FROSTLINE_TR("Patrol"),
                .help = FROSTLINE_TR("Waypoints, each written x,y. It walks to each in "
                                     "turn, then back to where it started.")});
    return table<MonsterPlacement>(
        {.label = FROSTLINE_TR("Monsters"), .help = FROSTLINE_TR("Keyed by cell, written x,y.")},
        record.done());
}

Field itemPlacements() {
    Record<ItemPlacement> record(
        {.label = FROSTLINE_TR("Item"), .help = FROSTLINE_TR("What lies in a cell.")});
    record.add("item", &ItemPlacement::item,
               {.label = FROSTLINE_TR("Item"),
                .help = FROSTLINE_TR("The item that lies there."),
                .refersTo = {"items"},
                .essential = true},
               FieldKind::Reference);
    return table<ItemPlacement>(
        {.label = FROSTLINE_TR("Items"), .help = FROSTLINE_TR("Keyed by cell, written x,y.")},
        record.done());
}

} // namespace

Field level() {
    const Relevance forVaults{"kind", {"vault"}};
    Record<Level> record(
        {.label = FROSTLINE_TR("Level"), .help = FROSTLINE_TR("An authored floor, or a vault.")});
    addNames(record);
    record.add("kind", &Level::kind,
               {.label = FROSTLINE_TR("Kind"),
                .help = FROSTLINE_TR("A level is a whole floor. A vault is a set piece "
                                     "that is stamped into generated floors.")});
    record.add(
        "populate", &Level::populate,
        {.label = FROSTLINE_TR("Populate"),
         .help = FROSTLINE_TR("Adds the zone's random monsters and loot to those placed here."),
         .onlyWhen = Relevance{"kind", {"level"}}});
    record.add("rotate", &Level::rotate,
               {.label = FROSTLINE_TR("Rotate"),
                .help = FROSTLINE_TR("It may be placed in any of four rotations."),
                .onlyWhen = forVaults});
    record.add("mirror", &Level::mirror,
               {.label = FROSTLINE_TR("Mirror"),
                .help = FROSTLINE_TR("It may be placed mirrored."),
                .onlyWhen = forVaults});
    record.add(
        "rows", &Level::rows,
        {.label = FROSTLINE_TR("Tiles"),
         .help = FROSTLINE_TR("# wall, . floor, + door, ~ chasm, < start, > stairs, a to f keys, A "
                              "to F locks. In a vault, ? keeps what the generator made.")},
        FieldKind::Rows);
    record.nest("monsters", &Level::monsters, monsterPlacements());
    record.nest("items", &Level::items, itemPlacements());
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
