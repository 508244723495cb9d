#include "core/content/common_fields.h"
#include "core/content/project.h"

namespace frostline {

std::span<const EnumName> namesOf(Generator) {
    static constexpr EnumName names[] = {{"rooms", FROSTLINE_TR("Rooms")},
                                         {"bsp", FROSTLINE_TR("BSP")},
                                         {"caves", FROSTLINE_TR("Caves")},
                                         {"walk", FROSTLINE_TR("Walk")},
                                         {"plan", FROSTLINE_TR("Plan")}};
    return names;
}

namespace fields {
namespace {

constexpr Label cells = FROSTLINE_TR("cells");

FieldInfo generatorInfo(Generator generator, Label help) {
    return {.label = labelOf(generator),
            .help = help,
            .onlyWhen = Relevance{"generator", {keyOf(generator)}}};
}

/// A plan draws all that shapes its floor, so nothing is dug into it at random.
Relevance unlessPlanned() {
    return {"generator", {"rooms", "bsp", "caves", "walk"}};
}

template <class Parameters>
void addCorridors(Record<Parameters>& record) {
    record.add("loops", &Parameters::loops,
               {.label = FROSTLINE_TR("Loops"),
                .help = FROSTLINE_TR("Corridors beyond those needed to join all rooms."),
                .unit = FROSTLINE_TR("corridors"),
                .range = between(0, 100)});
    record.add("door_chance", &Parameters::doorChance,
               {.label = FROSTLINE_TR("Door chance"),
                .help = FROSTLINE_TR("The chance that a doorway has a door."),
                .range = zeroToOne});
}

FieldInfo smallestRoom() {
    return {.label = FROSTLINE_TR("Smallest room"),
            .help = FROSTLINE_TR("The shortest side of a room, without its walls."),
            .unit = cells,
            .range = between(2, 64)};
}

Field rooms() {
    Record<RoomsParameters> record(
        generatorInfo(Generator::Rooms, FROSTLINE_TR("Scattered rooms, joined by corridors.")));
    record.add("count", &RoomsParameters::count,
               {.label = FROSTLINE_TR("Room count"),
                .help = FROSTLINE_TR("Up to this many: a crowded floor gets fewer."),
                .unit = FROSTLINE_TR("rooms"),
                .range = between(1, 500)});
    record.add("min_size", &RoomsParameters::minSize, smallestRoom());
    record.add("max_size", &RoomsParameters::maxSize,
               {.label = FROSTLINE_TR("Largest room"),
                .help = FROSTLINE_TR("The longest side of a room, without its walls."),
                .unit = cells,
                .range = between(2, 64)});
    addCorridors(record);
    return record.done();
}

Field bsp() {
    Record<BspParameters> record(generatorInfo(
        Generator::Bsp,
        FROSTLINE_TR("The floor is split again and again, and each part gets a room.")));
    record.add("min_leaf", &BspParameters::minLeaf,
               {.label = FROSTLINE_TR("Smallest part"),
                .help = FROSTLINE_TR("No part is split into pieces with a shorter side than this."),
                .unit = cells,
                .range = between(5, 128)});
    record.add("min_room", &BspParameters::minRoom, smallestRoom());
    addCorridors(record);
    return record.done();
}

Field caves() {
    Record<CavesParameters> record(generatorInfo(
        Generator::Caves, FROSTLINE_TR("Random rock, smoothed by a cellular automaton.")));
    record.add("wall_chance", &CavesParameters::wallChance,
               {.label = FROSTLINE_TR("Wall chance"),
                .help = FROSTLINE_TR(
                    "The chance that a cell starts as rock. Above 0.5 the caves break up."),
                .range = zeroToOne});
    record.add("passes", &CavesParameters::passes,
               {.label = FROSTLINE_TR("Smoothing"),
                .help = FROSTLINE_TR("More passes give rounder caves."),
                .unit = FROSTLINE_TR("passes"),
                .range = between(0, 20)});
    record.add(
        "min_region", &CavesParameters::minRegion,
        {.label = FROSTLINE_TR("Smallest cave"),
         .help = FROSTLINE_TR("Smaller pockets are filled in rather than joined to the rest."),
         .unit = cells,
         .range = between(1, 1000)});
    return record.done();
}

Field walk() {
    Record<WalkParameters> record(
        generatorInfo(Generator::Walk, FROSTLINE_TR("Tunnels dug by a drunkard's walk.")));
    record.add(
        "floor_share", &WalkParameters::floorShare,
        {.label = FROSTLINE_TR("Floor share"),
         .help = FROSTLINE_TR("The share of the cells inside the border that the walk digs out."),
         .range = Range{Decimal::percent(1), Decimal::percent(90)}});
    record.add("turn_chance", &WalkParameters::turnChance,
               {.label = FROSTLINE_TR("Turn chance"),
                .help = FROSTLINE_TR(
                    "The chance of a new direction at each step. Less gives longer tunnels."),
                .range = zeroToOne});
    return record.done();
}

Field monsters() {
    Record<SpawnTable> record(
        {.label = FROSTLINE_TR("Monsters"), .help = FROSTLINE_TR("Who lives on each floor.")});
    record.add("count", &SpawnTable::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("How many a floor starts with."),
                .unit = FROSTLINE_TR("monsters"),
                .range = between(0, 1000)});
    record.nest("table", &SpawnTable::table,
                weightTable(FROSTLINE_TR("The weights by which each enemy or encounter is chosen."),
                            {"enemies", "encounters"}));
    return record.done();
}

Field loot() {
    Record<SpawnTable> record(
        {.label = FROSTLINE_TR("Loot"),
         .help = FROSTLINE_TR(
             "What lies on each floor. Each locked room gets one of these finds first.")});
    record.add("count", &SpawnTable::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("How many finds a floor starts with."),
                .unit = FROSTLINE_TR("finds"),
                .range = between(0, 1000)});
    record.nest("table", &SpawnTable::table,
                weightTable(FROSTLINE_TR("The weights by which each item is chosen."), {"items"}));
    return record.done();
}

Field scatteredObjects() {
    Record<SpawnTable> record(
        {.label = FROSTLINE_TR("Objects"),
         .help = FROSTLINE_TR("Scattered over each floor, away from walls while there is room."),
         .sparse = true});
    record.add("count", &SpawnTable::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("How many a floor starts with."),
                .unit = FROSTLINE_TR("objects"),
                .range = between(0, 1000)});
    record.nest(
        "table", &SpawnTable::table,
        weightTable(FROSTLINE_TR("The weights by which each object is chosen."), {"objects"}));
    return record.done();
}

Field zonePlans() {
    Field plans = weightTable(FROSTLINE_TR("Each floor lays out one of these."), {"plans"});
    plans.label = FROSTLINE_TR("Plans");
    plans.onlyWhen = Relevance{"generator", {"plan"}};
    plans.sparse = true;
    return plans;
}

Field vaults() {
    Record<SpawnTable> record(
        {.label = FROSTLINE_TR("Vaults"),
         .help = FROSTLINE_TR("Authored set pieces, stamped into generated floors."),
         .onlyWhen = unlessPlanned()});
    record.add("count", &SpawnTable::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("Up to this many a floor: one that does not fit is left out."),
                .unit = FROSTLINE_TR("vaults"),
                .range = between(0, 20)});
    record.nest(
        "table", &SpawnTable::table,
        weightTable(FROSTLINE_TR("The weights by which each vault is chosen."), {"levels"}));
    return record.done();
}

Field levels() {
    return countTable(
        {.label = FROSTLINE_TR("Authored levels"),
         .help = FROSTLINE_TR("Depths that are a level as drawn rather than generated."),
         .refersTo = {"levels"}},
        {.label = FROSTLINE_TR("Depth"),
         .help = FROSTLINE_TR("The depth that is this level."),
         .range = between(1, maxDepth)});
}

Field zoneIce() {
    Record<ZoneIce> record(
        {.label = FROSTLINE_TR("Own ice chance"),
         .help = FROSTLINE_TR("Without this, ice spawns here at the project's chance.")});
    record.add("spawn_chance", &ZoneIce::spawnChance,
               {.label = FROSTLINE_TR("Spawn chance"),
                .help = FROSTLINE_TR(
                    "The chance that an Intent which deals damage puts ice on a random cell."),
                .unit = FROSTLINE_TR("per attack"),
                .range = zeroToOne});
    return record.done();
}

Field zoneHazards() {
    return table<Chance>(
        {.label = FROSTLINE_TR("Own hazard chances"),
         .help = FROSTLINE_TR("Hazards that spawn here at another chance than their own."),
         .refersTo = {"hazards"},
         .sparse = true},
        leaf<Chance>(
            {.label = FROSTLINE_TR("Spawn chance"),
             .help = FROSTLINE_TR(
                 "The chance that an Intent which deals damage puts one on a random cell."),
             .range = zeroToOne}));
}

void addExtent(Record<Zone>& record) {
    record.add("first_depth", &Zone::firstDepth,
               {.label = FROSTLINE_TR("First depth"),
                .help = FROSTLINE_TR("Zones cover the depths from 1 without gap or overlap."),
                .range = between(1, maxDepth)});
    record.add("last_depth", &Zone::lastDepth,
               {.label = FROSTLINE_TR("Last depth"),
                .help = FROSTLINE_TR("The stairs of the deepest zone's last depth win the run."),
                .range = between(1, maxDepth)});
    record.add("width", &Zone::width,
               {.label = FROSTLINE_TR("Width"),
                .help = FROSTLINE_TR("The floor's width, with its border."),
                .unit = cells,
                .range = between(16, 512)});
    record.add("height", &Zone::height,
               {.label = FROSTLINE_TR("Height"),
                .help = FROSTLINE_TR("The floor's height, with its border."),
                .unit = cells,
                .range = between(16, 512)});
    record.add("sight", &Zone::sight,
               {.label = FROSTLINE_TR("Sight"),
                .help = FROSTLINE_TR("How far the player and monsters see."),
                .unit = cells,
                .range = between(1, 512)});
}

void addObstacles(Record<Zone>& record) {
    record.add("locks", &Zone::locks,
               {.label = FROSTLINE_TR("Locked rooms"),
                .help = FROSTLINE_TR("Each has a key that can be reached."),
                .unit = FROSTLINE_TR("rooms"),
                .range = between(0, 6),
                .onlyWhen = unlessPlanned()});
    record.add("chasms", &Zone::chasms,
               {.label = FROSTLINE_TR("Chasms"),
                .help = FROSTLINE_TR("Pits in open floor. They block walking but not sight."),
                .unit = FROSTLINE_TR("chasms"),
                .range = between(0, 100),
                .onlyWhen = unlessPlanned()});
    record.add(
        "boss", &Zone::boss,
        {.label = FROSTLINE_TR("Boss"),
         .help = FROSTLINE_TR(
             "It waits on the stairs of the zone's last depth, which are barred while it lives."),
         .refersTo = {"enemies", "encounters"}},
        FieldKind::Reference);
}

} // namespace

Field zone() {
    Record<Zone> record(
        {.label = FROSTLINE_TR("Zone"),
         .help = FROSTLINE_TR("A range of depths with one generator and one set of tables.")});
    addNames(record);
    addExtent(record);
    record.add("generator", &Zone::generator,
               {.label = FROSTLINE_TR("Generator"),
                .help = FROSTLINE_TR(
                    "How floors are laid out. The other generators keep their parameters.")});
    record.nest("rooms", &Zone::rooms, rooms());
    record.nest("bsp", &Zone::bsp, bsp());
    record.nest("caves", &Zone::caves, caves());
    record.nest("walk", &Zone::walk, walk());
    record.nest("plans", &Zone::plans, zonePlans());
    addObstacles(record);
    record.add("require", &Zone::require,
               {.label = FROSTLINE_TR("Require"),
                .help = FROSTLINE_TR("A condition as in Find, such as “route_length >= 60 and "
                                     "loops >= 1”. A floor that fails it is made again."),
                .sparse = true,
                .isFloorCondition = true});
    record.nest("monsters", &Zone::monsters, monsters());
    record.nest("loot", &Zone::loot, loot());
    record.nest("objects", &Zone::objects, scatteredObjects());
    record.nest("vaults", &Zone::vaults, vaults());
    record.nest("levels", &Zone::levels, levels());
    record.nestOptional("ice", &Zone::ice, zoneIce());
    record.nest("hazards", &Zone::hazards, zoneHazards());
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
