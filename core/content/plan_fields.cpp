#include "core/content/common_fields.h"
#include "core/content/plan.h"

namespace frostline {

std::span<const EnumName> namesOf(RoomRole) {
    static constexpr EnumName names[] = {{"none", FROSTLINE_TR("None")},
                                         {"start", FROSTLINE_TR("Start")},
                                         {"stairs", FROSTLINE_TR("Stairs")}};
    return names;
}

namespace fields {
namespace {

Field roomContents(Label label, std::vector<std::string_view> tables) {
    Record<SpawnTable> record(
        {.label = label,
         .help = FROSTLINE_TR("What this room gets besides its share of the zone's."),
         .sparse = true});
    record.add("count", &SpawnTable::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("How many the room starts with."),
                .range = between(0, 100)});
    record.nest(
        "table", &SpawnTable::table,
        weightTable(
            FROSTLINE_TR(
                "The weights by which each is chosen. If it is empty, the zone's are used."),
            std::move(tables)));
    return record.done();
}

void addRoomShape(Record<PlanRoom>& record) {
    record.add("min_size", &PlanRoom::minSize,
               {.label = FROSTLINE_TR("Shortest side"),
                .help = FROSTLINE_TR("Without its walls."),
                .range = between(3, 64),
                .sparse = true});
    record.add("max_size", &PlanRoom::maxSize,
               {.label = FROSTLINE_TR("Longest side"),
                .help = FROSTLINE_TR("With 0 it is 8, or as much more as its passages need."),
                .range = between(0, 64),
                .sparse = true});
    record.add("vault", &PlanRoom::vault,
               {.label = FROSTLINE_TR("Vault"),
                .help = FROSTLINE_TR("The room is this vault. If its entrances are too few or are "
                                     "not joined inside, it stands in a ring of floor."),
                .refersTo = {"levels"},
                .sparse = true},
               FieldKind::Reference);
}

Field planRoom() {
    Record<PlanRoom> record(
        {.label = FROSTLINE_TR("Room"), .help = FROSTLINE_TR("One room of the plan.")});
    record.add("role", &PlanRoom::role,
               {.label = FROSTLINE_TR("Role"),
                .help = FROSTLINE_TR("One room has the start, and one the stairs."),
                .sparse = true});
    record.add("key", &PlanRoom::key,
               {.label = FROSTLINE_TR("Key"),
                .help = FROSTLINE_TR("The key that lies here."),
                .sparse = true});
    record.add(
        "object", &PlanRoom::object,
        {.label = FROSTLINE_TR("Object"),
         .help = FROSTLINE_TR("One that is always here. A lever counts as the key of its locks."),
         .refersTo = {"objects"},
         .sparse = true},
        FieldKind::Reference);
    addRoomShape(record);
    record.nest("monsters", &PlanRoom::monsters,
                roomContents(FROSTLINE_TR("Monsters"), {"enemies", "encounters"}));
    record.nest("loot", &PlanRoom::loot, roomContents(FROSTLINE_TR("Loot"), {"items"}));
    record.nest("objects", &PlanRoom::objects, roomContents(FROSTLINE_TR("Objects"), {"objects"}));
    for (const auto& [key, member] : {std::pair{"x", &PlanRoom::x}, {"y", &PlanRoom::y}}) {
        record.add(key, member,
                   {.label = key,
                    .help = FROSTLINE_TR("Where the editor draws it. It does not shape the floor."),
                    .range = between(-100'000, 100'000),
                    .cosmetic = true,
                    .sparse = true});
    }
    return record.done();
}

Field passage() {
    Record<Passage> record(
        {.label = FROSTLINE_TR("Passage"),
         .help = FROSTLINE_TR("A corridor between two rooms, which touches no other.")});
    record.add("from", &Passage::from,
               {.label = FROSTLINE_TR("From room"),
                .help = FROSTLINE_TR("The id of a room of this plan.")});
    record.add(
        "to", &Passage::to,
        {.label = FROSTLINE_TR("To room"), .help = FROSTLINE_TR("The id of a room of this plan.")});
    record.add("lock", &Passage::lock,
               {.label = FROSTLINE_TR("Lock"),
                .help = FROSTLINE_TR("It stands in the doorway of the second room."),
                .sparse = true});
    return record.done();
}

} // namespace

Field plan() {
    Record<Plan> record(
        {.label = FROSTLINE_TR("Plan"),
         .help = FROSTLINE_TR("A floor as rooms and passages, laid out anew for each seed.")});
    addNames(record);
    record.add("door_chance", &Plan::doorChance,
               {.label = FROSTLINE_TR("Door chance"),
                .help = FROSTLINE_TR("The chance that a doorway has a door."),
                .range = zeroToOne});
    record.nest("rooms", &Plan::rooms,
                table<PlanRoom>({.label = FROSTLINE_TR("Rooms"), .help = FROSTLINE_TR("Up to 32.")},
                                planRoom()));
    record.nest(
        "passages", &Plan::passages,
        table<Passage>({.label = FROSTLINE_TR("Passages"),
                        .help = FROSTLINE_TR(
                            "Up to 96. It must be possible to draw them without a crossing.")},
                       passage()));
    return withNotes(record);
}

} // namespace fields

} // namespace frostline
