#include "core/content/common_fields.h"
#include "core/content/enemy.h"

namespace frostline {

std::span<const EnumName> namesOf(SeatType) {
    static constexpr EnumName names[] = {{"fixed", FROSTLINE_TR("Fixed")},
                                         {"patrol", FROSTLINE_TR("Patrol")},
                                         {"chaser", FROSTLINE_TR("Chaser")},
                                         {"evader", FROSTLINE_TR("Evader")},
                                         {"skirmisher", FROSTLINE_TR("Skirmisher")}};
    return names;
}

std::span<const EnumName> namesOf(IntentStyle) {
    static constexpr EnumName names[] = {{"heavy", FROSTLINE_TR("Heavy")},
                                         {"flurry", FROSTLINE_TR("Flurry")},
                                         {"warding", FROSTLINE_TR("Warding")},
                                         {"corrosive", FROSTLINE_TR("Corrosive")}};
    return names;
}

std::span<const EnumName> namesOf(IntentOrder) {
    static constexpr EnumName names[] = {{"drawn", FROSTLINE_TR("As drawn")},
                                         {"heavy_first", FROSTLINE_TR("Heavy first")},
                                         {"heavy_last", FROSTLINE_TR("Heavy last")}};
    return names;
}

std::span<const EnumName> namesOf(RoamingMode) {
    static constexpr EnumName names[] = {{"guard", FROSTLINE_TR("Guard")},
                                         {"wander", FROSTLINE_TR("Wander")}};
    return names;
}

namespace fields {
namespace {

Field roaming() {
    Record<Roaming> record({.label = FROSTLINE_TR("Roaming"),
                            .help = FROSTLINE_TR("How it moves about the dungeon.")});
    record.add("mode", &Roaming::mode,
               {.label = FROSTLINE_TR("Mode"),
                .help = FROSTLINE_TR(
                    "What it does until it sees the player. A guard returns to its post.")});
    record.add(
        "flee_below", &Roaming::fleeBelow,
        {.label = FROSTLINE_TR("Flees below"),
         .help = FROSTLINE_TR(
             "It runs from the player while it has less than this share of its HP. 0 is never."),
         .unit = FROSTLINE_TR("of HP"),
         .range = zeroToOne});
    return record.done();
}

Field seat() {
    Record<Seat> record(
        {.label = FROSTLINE_TR("Seat"), .help = FROSTLINE_TR("Its place on the line in battle.")});
    record.add("type", &Seat::type,
               {.label = FROSTLINE_TR("Type"),
                .help = FROSTLINE_TR("How the seat moves at each omen: not at all, back and "
                                     "forth, toward the marker, away from it, or to anywhere.")});
    record.add("position", &Seat::position,
               {.label = FROSTLINE_TR("Position"),
                .help = FROSTLINE_TR("Where the seat is before the first omen moves it."),
                .range = between(1, 31)});
    record.add("speed", &Seat::speed,
               {.label = FROSTLINE_TR("Speed"),
                .help = FROSTLINE_TR("How far the seat moves at each omen."),
                .unit = FROSTLINE_TR("steps"),
                .range = between(0, 31),
                .onlyWhen = Relevance{"type", {"patrol", "chaser", "evader"}}});
    return record.done();
}

Field intent() {
    Record<Intent> record({.label = FROSTLINE_TR("Intent"),
                           .help = FROSTLINE_TR("One thing that the enemy may do.")});
    addNames(record);
    record.add(
        "weight", &Intent::weight,
        {.label = FROSTLINE_TR("Weight"),
         .help = FROSTLINE_TR(
             "Its chance at each draw is its share of the pool's weights. 0 never comes up."),
         .range = weights});
    addEffects(record, EffectContext::Enemy,
               FROSTLINE_TR("What it does unless it is struck. Amounts and conditions are "
                            "settled when it is drawn."));
    return withNotes(record);
}

Field intents() {
    Record<Intents> record(
        {.label = FROSTLINE_TR("Intents"),
         .help = FROSTLINE_TR("An enemy with Intents opens a battle. One without is "
                              "vermin, and fights only by bumps.")});
    record.add("style", &Intents::style,
               {.label = FROSTLINE_TR("Style"),
                .help = FROSTLINE_TR("A label for the kind of pool. It changes no rule.")});
    record.add("count", &Intents::count,
               {.label = FROSTLINE_TR("Count"),
                .help = FROSTLINE_TR("The length of its row before escalation."),
                .unit = FROSTLINE_TR("Intents"),
                .range = between(0, maxRowLength)});
    record.add("order", &Intents::order,
               {.label = FROSTLINE_TR("Order"),
                .help = FROSTLINE_TR(
                    "How the row is sorted after the draw. Crossings strike from the front.")});
    record.nest(
        "pool", &Intents::pool,
        table<Intent>({.label = FROSTLINE_TR("Pool"),
                       .help = FROSTLINE_TR(
                           "Each round's row is drawn afresh from these, with replacement.")},
                      intent()));
    return record.done();
}

Field drops() {
    Record<Drops> record(
        {.label = FROSTLINE_TR("Drops"), .help = FROSTLINE_TR("What it may leave where it dies.")});
    record.add("chance", &Drops::chance,
               {.label = FROSTLINE_TR("Chance"),
                .help = FROSTLINE_TR("The chance that it leaves one item of the table."),
                .range = zeroToOne});
    record.nest("table", &Drops::table,
                weightTable(FROSTLINE_TR("The weights by which the item is chosen."), {"items"}));
    return record.done();
}

} // namespace

Field enemy() {
    Record<Enemy> record(
        {.label = FROSTLINE_TR("Enemy"), .help = FROSTLINE_TR("A kind of monster.")});
    addNames(record);
    addStats(record);
    record.add("power", &Enemy::power,
               {.label = FROSTLINE_TR("Power"),
                .help = FROSTLINE_TR("Multiplies the damage of its Intents, rounded up or down by "
                                     "chance so that the mean is exact."),
                .unit = FROSTLINE_TR("×"),
                .range = between(0, 10),
                .sparse = true});
    addRarity(record);
    record.add("on_victory", &Enemy::onVictory,
               {.label = FROSTLINE_TR("On victory"),
                .help = FROSTLINE_TR("Runs on the player's side once it is defeated and any battle "
                                     "is over, such as “gain coins 5”."),
                .sparse = true},
               FieldKind::Effects);
    record.nest("roaming", &Enemy::roaming, roaming());
    record.nest("seat", &Enemy::seat, seat());
    record.nestOptional("intents", &Enemy::intents, intents());
    record.nest("traits", &Enemy::traits,
                traits(EffectContext::Enemy, FROSTLINE_TR("Abilities that something sets off.")));
    record.nest("drops", &Enemy::drops, drops());
    return withNotes(record);
}

Field encounter() {
    Record<Encounter> record(
        {.label = FROSTLINE_TR("Encounter"),
         .help = FROSTLINE_TR(
             "A group of enemies, usable wherever one enemy is. They stand guard together.")});
    addNames(record);
    addRarity(record);
    record.nest(
        "enemies", &Encounter::enemies,
        countTable({.label = FROSTLINE_TR("Members"),
                    .help = FROSTLINE_TR("Who is in the group. At most three join one battle."),
                    .refersTo = {"enemies"}},
                   {.label = FROSTLINE_TR("Count"),
                    .help = FROSTLINE_TR("How many of this enemy."),
                    .range = between(0, maxEncounterSize)}));
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
