#include "core/content/common_fields.h"
#include "core/content/enemy.h"

namespace frostline {

std::span<const EnumName> namesOf(SeatType) {
    static constexpr EnumName names[] = {{"fixed", FROSTLINE_TR("Core", "Fixed")},
                                         {"patrol", FROSTLINE_TR("Core", "Patrol")},
                                         {"chaser", FROSTLINE_TR("Core", "Chaser")},
                                         {"evader", FROSTLINE_TR("Core", "Evader")},
                                         {"skirmisher", FROSTLINE_TR("Core", "Skirmisher")}};
    return names;
}

std::span<const EnumName> namesOf(IntentStyle) {
    static constexpr EnumName names[] = {{"heavy", FROSTLINE_TR("Core", "Heavy")},
                                         {"flurry", FROSTLINE_TR("Core", "Flurry")},
                                         {"warding", FROSTLINE_TR("Core", "Warding")},
                                         {"corrosive", FROSTLINE_TR("Core", "Corrosive")}};
    return names;
}

std::span<const EnumName> namesOf(IntentOrder) {
    static constexpr EnumName names[] = {{"drawn", FROSTLINE_TR("Core", "As drawn")},
                                         {"heavy_first", FROSTLINE_TR("Core", "Heavy first")},
                                         {"heavy_last", FROSTLINE_TR("Core", "Heavy last")}};
    return names;
}

std::span<const EnumName> namesOf(RoamingMode) {
    static constexpr EnumName names[] = {{"guard", FROSTLINE_TR("Core", "Guard")},
                                         {"wander", FROSTLINE_TR("Core", "Wander")}};
    return names;
}

namespace fields {
namespace {

Field roaming() {
    Record<Roaming> record({.label = FROSTLINE_TR("Core", "Roaming"),
                            .help = FROSTLINE_TR("Core", "How it moves about the dungeon.")});
    record.add(
        "mode", &Roaming::mode,
        {.label = FROSTLINE_TR("Core", "Mode"),
         .help = FROSTLINE_TR(
             "Core", "What it does until it sees the player. A guard returns to its post.")});
    record.add(
        "flee_below", &Roaming::fleeBelow,
        {.label = FROSTLINE_TR("Core", "Flees below"),
         .help = FROSTLINE_TR(
             "Core",
             "It runs from the player while it has less than this share of its HP. 0 is never."),
         .unit = FROSTLINE_TR("Core", "of HP"),
         .range = zeroToOne});
    return record.done();
}

Field seat() {
    Record<Seat> record({.label = FROSTLINE_TR("Core", "Seat"),
                         .help = FROSTLINE_TR("Core", "Its place on the line in battle.")});
    record.add(
        "type", &Seat::type,
        {.label = FROSTLINE_TR("Core", "Type"),
         .help = FROSTLINE_TR("Core", "How the seat moves at each omen: not at all, back and "
                                      "forth, toward the marker, away from it, or to anywhere.")});
    record.add("position", &Seat::position,
               {.label = FROSTLINE_TR("Core", "Position"),
                .help = FROSTLINE_TR("Core", "Where the seat is before the first omen moves it."),
                .range = between(1, 31)});
    record.add("speed", &Seat::speed,
               {.label = FROSTLINE_TR("Core", "Speed"),
                .help = FROSTLINE_TR("Core", "How far the seat moves at each omen."),
                .unit = FROSTLINE_TR("Core", "steps"),
                .range = between(0, 31),
                .onlyWhen = Relevance{"type", {"patrol", "chaser", "evader"}}});
    return record.done();
}

Field intent() {
    Record<Intent> record({.label = FROSTLINE_TR("Core", "Intent"),
                           .help = FROSTLINE_TR("Core", "One thing that the enemy may do.")});
    addNames(record);
    record.add(
        "weight", &Intent::weight,
        {.label = FROSTLINE_TR("Core", "Weight"),
         .help = FROSTLINE_TR(
             "Core",
             "Its chance at each draw is its share of the pool's weights. 0 never comes up."),
         .range = weights});
    addEffects(record, EffectContext::Enemy,
               FROSTLINE_TR("Core", "What it does unless it is struck. Amounts and conditions are "
                                    "settled when it is drawn."));
    return withNotes(record);
}

Field intents() {
    Record<Intents> record(
        {.label = FROSTLINE_TR("Core", "Intents"),
         .help = FROSTLINE_TR("Core", "An enemy with Intents opens a battle. One without is "
                                      "vermin, and fights only by bumps.")});
    record.add("style", &Intents::style,
               {.label = FROSTLINE_TR("Core", "Style"),
                .help = FROSTLINE_TR("Core", "A label for the kind of pool. It changes no rule.")});
    record.add("count", &Intents::count,
               {.label = FROSTLINE_TR("Core", "Count"),
                .help = FROSTLINE_TR("Core", "The length of its row before escalation."),
                .unit = FROSTLINE_TR("Core", "Intents"),
                .range = between(0, maxRowLength)});
    record.add(
        "order", &Intents::order,
        {.label = FROSTLINE_TR("Core", "Order"),
         .help = FROSTLINE_TR(
             "Core", "How the row is sorted after the draw. Crossings strike from the front.")});
    record.nest("pool", &Intents::pool,
                table<Intent>(
                    {.label = FROSTLINE_TR("Core", "Pool"),
                     .help = FROSTLINE_TR(
                         "Core", "Each round's row is drawn afresh from these, with replacement.")},
                    intent()));
    return record.done();
}

Field drops() {
    Record<Drops> record({.label = FROSTLINE_TR("Core", "Drops"),
                          .help = FROSTLINE_TR("Core", "What it may leave where it dies.")});
    record.add("chance", &Drops::chance,
               {.label = FROSTLINE_TR("Core", "Chance"),
                .help = FROSTLINE_TR("Core", "The chance that it leaves one item of the table."),
                .range = zeroToOne});
    record.nest(
        "table", &Drops::table,
        weightTable(FROSTLINE_TR("Core", "The weights by which the item is chosen."), {"items"}));
    return record.done();
}

} // namespace

Field enemy() {
    Record<Enemy> record({.label = FROSTLINE_TR("Core", "Enemy"),
                          .help = FROSTLINE_TR("Core", "A kind of monster.")});
    addNames(record);
    addStats(record);
    addRarity(record);
    record.nest("roaming", &Enemy::roaming, roaming());
    record.nest("seat", &Enemy::seat, seat());
    record.nestOptional("intents", &Enemy::intents, intents());
    record.nest(
        "traits", &Enemy::traits,
        traits(EffectContext::Enemy, FROSTLINE_TR("Core", "Abilities that something sets off.")));
    record.nest("drops", &Enemy::drops, drops());
    return withNotes(record);
}

Field encounter() {
    Record<Encounter> record(
        {.label = FROSTLINE_TR("Core", "Encounter"),
         .help = FROSTLINE_TR(
             "Core",
             "A group of enemies, usable wherever one enemy is. They stand guard together.")});
    addNames(record);
    addRarity(record);
    record.nest("enemies", &Encounter::enemies,
                countTable({.label = FROSTLINE_TR("Core", "Members"),
                            .help = FROSTLINE_TR(
                                "Core", "Who is in the group. At most three join one battle."),
                            .refersTo = {"enemies"}},
                           {.label = FROSTLINE_TR("Core", "Count"),
                            .help = FROSTLINE_TR("Core", "How many of this enemy."),
                            .range = between(0, maxEncounterSize)}));
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
