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

template <class Placement>
Field placementTable(Record<Placement>& record, Label label, bool sparse = false) {
    record.add("table", &Placement::table,
               {.label = FROSTLINE_TR("Table"),
                .help = FROSTLINE_TR("A named table to draw from instead."),
                .refersTo = {"tables"},
                .essential = true,
                .sparse = true},
               FieldKind::Reference);
    record.add("from_zone", &Placement::fromZone,
               {.label = FROSTLINE_TR("From the zone"),
                .help = FROSTLINE_TR("Draws from the zone's own table instead."),
                .sparse = true});
    record.add("chance", &Placement::chance,
               {.label = FROSTLINE_TR("Chance"),
                .help = FROSTLINE_TR("The chance that it is there."),
                .range = zeroToOne,
                .sparse = true});
    return table<Placement>({.label = label,
                             .help = FROSTLINE_TR("Keyed by cell, written x,y."),
                             .sparse = sparse,
                             .isPainted = true},
                            record.done());
}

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
    return placementTable(record, FROSTLINE_TR("Monsters"));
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
    return placementTable(record, FROSTLINE_TR("Items"));
}

Field objectPlacements() {
    Record<ObjectPlacement> record(
        {.label = FROSTLINE_TR("Object"), .help = FROSTLINE_TR("What lies in a cell.")});
    record.add("object", &ObjectPlacement::object,
               {.label = FROSTLINE_TR("Object"),
                .help = FROSTLINE_TR("A lever counts as a key only if it is always there."),
                .refersTo = {"objects"},
                .essential = true},
               FieldKind::Reference);
    return placementTable(record, FROSTLINE_TR("Objects"), true);
}

Field cellGroups() {
    Record<CellGroup> record(
        {.label = FROSTLINE_TR("Group"),
         .help = FROSTLINE_TR("The cells that have this digit are floor or wall together.")});
    record.add("chance", &CellGroup::chance,
               {.label = FROSTLINE_TR("Chance of floor"),
                .help = FROSTLINE_TR("Otherwise they are wall. In a set, this is its weight."),
                .range = zeroToOne});
    record.add(
        "one_of", &CellGroup::oneOf,
        {.label = FROSTLINE_TR("One of the set"),
         .help = FROSTLINE_TR("Of the groups that have the same word here, exactly one is floor."),
         .sparse = true});
    return table<CellGroup>({.label = FROSTLINE_TR("Groups"),
                             .help = FROSTLINE_TR("Keyed by digit, from 1 to 9."),
                             .sparse = true,
                             .isPainted = true},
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
                              "to F locks. 1 to 9 are groups that vary. In a vault, ? keeps what "
                              "the generator made.")},
        FieldKind::Rows);
    record.nest("monsters", &Level::monsters, monsterPlacements());
    record.nest("items", &Level::items, itemPlacements());
    record.nest("objects", &Level::objects, objectPlacements());
    record.nest("groups", &Level::groups, cellGroups());
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
