#include "core/content/common_fields.h"
#include "core/content/level.h"

namespace frostline {

std::span<const EnumName> namesOf(LevelKind) {
    static constexpr EnumName names[] = {{"level", FROSTLINE_TR("Core", "Level")},
                                         {"vault", FROSTLINE_TR("Core", "Vault")}};
    return names;
}

namespace fields {
namespace {

Field monsterPlacements() {
    Record<MonsterPlacement> record({.label = FROSTLINE_TR("Core", "Monster"),
                                     .help = FROSTLINE_TR("Core", "Who stands in a cell.")});
    record.add("enemy", &MonsterPlacement::enemy,
               {.label = FROSTLINE_TR("Core", "Enemy"),
                .help = FROSTLINE_TR("Core", "An enemy or an encounter."),
                .refersTo = {"enemies", "encounters"},
                .essential = true},
               FieldKind::Reference);
    record.add("patrol", &MonsterPlacement::patrol,
               {.label = FROSTLINE_TR("Core", "Patrol"),
                .help = FROSTLINE_TR("Core", "Waypoints, each written x,y. It walks to each in "
                                             "turn, then back to where it started.")});
    return table<MonsterPlacement>({.label = FROSTLINE_TR("Core", "Monsters"),
                                    .help = FROSTLINE_TR("Core", "Keyed by cell, written x,y.")},
                                   record.done());
}

Field itemPlacements() {
    Record<ItemPlacement> record({.label = FROSTLINE_TR("Core", "Item"),
                                  .help = FROSTLINE_TR("Core", "What lies in a cell.")});
    record.add("item", &ItemPlacement::item,
               {.label = FROSTLINE_TR("Core", "Item"),
                .help = FROSTLINE_TR("Core", "The item that lies there."),
                .refersTo = {"items"},
                .essential = true},
               FieldKind::Reference);
    return table<ItemPlacement>({.label = FROSTLINE_TR("Core", "Items"),
                                 .help = FROSTLINE_TR("Core", "Keyed by cell, written x,y.")},
                                record.done());
}

} // namespace

Field level() {
    const Relevance forVaults{"kind", {"vault"}};
    Record<Level> record({.label = FROSTLINE_TR("Core", "Level"),
                          .help = FROSTLINE_TR("Core", "An authored floor, or a vault.")});
    addNames(record);
    record.add("kind", &Level::kind,
               {.label = FROSTLINE_TR("Core", "Kind"),
                .help = FROSTLINE_TR("Core", "A level is a whole floor. A vault is a set piece "
                                             "that is stamped into generated floors.")});
    record.add("populate", &Level::populate,
               {.label = FROSTLINE_TR("Core", "Populate"),
                .help = FROSTLINE_TR(
                    "Core", "Adds the zone's random monsters and loot to those placed here."),
                .onlyWhen = Relevance{"kind", {"level"}}});
    record.add("rotate", &Level::rotate,
               {.label = FROSTLINE_TR("Core", "Rotate"),
                .help = FROSTLINE_TR("Core", "It may be placed in any of four rotations."),
                .onlyWhen = forVaults});
    record.add("mirror", &Level::mirror,
               {.label = FROSTLINE_TR("Core", "Mirror"),
                .help = FROSTLINE_TR("Core", "It may be placed mirrored."),
                .onlyWhen = forVaults});
    record.add("rows", &Level::rows,
               {.label = FROSTLINE_TR("Core", "Tiles"),
                .help = FROSTLINE_TR(
                    "Core", "# wall, . floor, + door, ~ chasm, < start, > stairs, a to f keys, A "
                            "to F locks. In a vault, ? keeps what the generator made.")},
               FieldKind::Rows);
    record.nest("monsters", &Level::monsters, monsterPlacements());
    record.nest("items", &Level::items, itemPlacements());
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
