#include "core/content/common_fields.h"

#include "core/content/spawn_table.h"

namespace frostline {

std::span<const EnumName> namesOf(Rarity) {
    static constexpr EnumName names[] = {{"common", FROSTLINE_TR("Common")},
                                         {"uncommon", FROSTLINE_TR("Uncommon")},
                                         {"rare", FROSTLINE_TR("Rare")}};
    return names;
}

std::span<const EnumName> namesOf(Trigger) {
    static constexpr EnumName names[] = {{"battle_start", FROSTLINE_TR("At battle start")},
                                         {"round_start", FROSTLINE_TR("At round start")},
                                         {"crossed", FROSTLINE_TR("On a crossing")},
                                         {"damaged", FROSTLINE_TR("When damaged")},
                                         {"death", FROSTLINE_TR("On death")},
                                         {"round_end", FROSTLINE_TR("At round end")},
                                         {"ally_died", FROSTLINE_TR("When an ally dies")},
                                         {"ice_melted", FROSTLINE_TR("When ice melts")}};
    return names;
}

namespace fields {

Field weightTable(Label help, std::vector<std::string_view> tables) {
    tables.emplace_back("tables");
    const Field weight = leaf<Curve>(
        {.label = FROSTLINE_TR("Weight"),
         .help = FROSTLINE_TR(
             "Its chance is its share of the table's weights at that depth. 0 never comes up."),
         .range = weights});
    return table<Curve>(
        {.label = FROSTLINE_TR("Table"), .help = help, .refersTo = std::move(tables)}, weight);
}

Field namedTablePart(Label label, std::vector<std::string_view> tables) {
    Field part =
        weightTable(FROSTLINE_TR("A table of this kind that names this one draws from these."), {});
    part.label = label;
    part.refersTo = std::move(tables);
    part.sparse = true;
    return part;
}

Field countTable(FieldInfo info, FieldInfo count) {
    return table<int>(std::move(info), leaf<int>(std::move(count)));
}

Field traits(EffectContext context, Label help) {
    Record<Trait> record(
        {.label = FROSTLINE_TR("Trait"), .help = FROSTLINE_TR("Effects with a trigger.")});
    addNames(record);
    record.add(
        "trigger", &Trait::trigger,
        {.label = FROSTLINE_TR("Trigger"),
         .help = FROSTLINE_TR(
             "When it runs. Only “When damaged” and “On death” happen outside battle too.")});
    record.add("once", &Trait::once,
               {.label = FROSTLINE_TR("Once"),
                .help = FROSTLINE_TR(
                    "It runs once a battle, and is spent only when one of its effects runs."),
                .sparse = true});
    addEffects(
        record, context,
        FROSTLINE_TR(
            "What it does; “foe” is whoever set it off. These effects set off no further traits."));
    return table<Trait>({.label = FROSTLINE_TR("Traits"), .help = help}, withNotes(record));
}

Field modifiers(Label help) {
    Record<Modifiers> record({.label = FROSTLINE_TR("Modifiers"), .help = help});
    record.add("attack", &Modifiers::attack,
               {.label = FROSTLINE_TR("Attack"),
                .help = FROSTLINE_TR("Added to attack, which never falls below 0."),
                .unit = FROSTLINE_TR("damage"),
                .range = between(-maxAmount, maxAmount)});
    record.add("defence", &Modifiers::defence,
               {.label = FROSTLINE_TR("Defence"),
                .help = FROSTLINE_TR("Added to defence, which never falls below 0."),
                .unit = FROSTLINE_TR("damage"),
                .range = between(-maxAmount, maxAmount)});
    record.add("speed", &Modifiers::speed,
               {.label = FROSTLINE_TR("Speed"),
                .help = FROSTLINE_TR("Added to speed, which stays within 10 to 400. 50 is haste."),
                .unit = FROSTLINE_TR("energy"),
                .range = between(-fastestSpeed, fastestSpeed)});
    return record.done();
}

} // namespace fields
} // namespace frostline
