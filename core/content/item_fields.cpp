#include "core/content/common_fields.h"
#include "core/content/item.h"

namespace frostline {

std::span<const EnumName> namesOf(ItemKind) {
    static constexpr EnumName names[] = {{"weapon", FROSTLINE_TR("Core", "Weapon")},
                                         {"armour", FROSTLINE_TR("Core", "Armour")},
                                         {"potion", FROSTLINE_TR("Core", "Potion")},
                                         {"scroll", FROSTLINE_TR("Core", "Scroll")},
                                         {"food", FROSTLINE_TR("Core", "Food")},
                                         {"ammunition", FROSTLINE_TR("Core", "Ammunition")},
                                         {"page", FROSTLINE_TR("Core", "Page")}};
    return names;
}

namespace fields {
namespace {

Field onlyForEquipment(Field field) {
    field.onlyWhen = Relevance{"kind", {"weapon", "armour"}};
    return field;
}

} // namespace

Field status() {
    Record<Status> record(
        {.label = FROSTLINE_TR("Core", "Status"),
         .help = FROSTLINE_TR(
             "Core", "A state that lasts some turns, for the player and monsters alike.")});
    addNames(record);
    record.add("harmful", &Status::harmful,
               {.label = FROSTLINE_TR("Core", "Harmful"),
                .help = FROSTLINE_TR("Core", "A harmful status goes to the foe unless an effect "
                                             "says otherwise, and a plain “cure” removes it.")});
    addEffects(record, EffectContext::Anywhere,
               FROSTLINE_TR("Core", "Runs for the bearer after each of its dungeon actions, and at "
                                    "the end of each battle round."));
    record.add(
        "damage_dealt", &Status::damageDealt,
        {.label = FROSTLINE_TR("Core", "Damage dealt"),
         .help = FROSTLINE_TR("Core", "Multiplies the damage that the bearer deals, rounded down."),
         .unit = FROSTLINE_TR("Core", "×"),
         .range = between(0, 10)});
    record.add(
        "damage_taken", &Status::damageTaken,
        {.label = FROSTLINE_TR("Core", "Damage taken"),
         .help = FROSTLINE_TR(
             "Core", "Multiplies the damage aimed at the bearer, before defence, rounded down."),
         .unit = FROSTLINE_TR("Core", "×"),
         .range = between(0, 10)});
    record.nest("modifiers", &Status::modifiers,
                modifiers(FROSTLINE_TR("Core", "They hold while the status lasts.")));
    return withNotes(record);
}

Field item() {
    Record<Item> record({.label = FROSTLINE_TR("Core", "Item"),
                         .help = FROSTLINE_TR("Core", "Something to find, carry and use.")});
    addNames(record);
    record.add("kind", &Item::kind,
               {.label = FROSTLINE_TR("Core", "Kind"),
                .help = FROSTLINE_TR(
                    "Core", "Weapons and armour are equipped. Potions and scrolls are unknown "
                            "until used. Ammunition is thrown. A page joins the deck.")});
    addRarity(record);
    record.add("quantity", &Item::quantity,
               {.label = FROSTLINE_TR("Core", "Quantity"),
                .help = FROSTLINE_TR("Core", "How many are found together."),
                .range = between(1, 99)});
    record.add("effects", &Item::effects,
               {.label = FROSTLINE_TR("Core", "Effects"),
                .help = FROSTLINE_TR("Core", "Runs when one is used up. “foe” is its target, by "
                                             "default the nearest monster in sight."),
                .onlyWhen = Relevance{"kind", {"potion", "scroll", "food", "ammunition"}}},
               FieldKind::Effects);
    record.add("range", &Item::range,
               {.label = FROSTLINE_TR("Core", "Range"),
                .help = FROSTLINE_TR("Core", "How far it can be thrown at a monster in sight."),
                .unit = FROSTLINE_TR("Core", "cells"),
                .range = between(1, 512),
                .onlyWhen = Relevance{"kind", {"ammunition"}}});
    record.add("page", &Item::page,
               {.label = FROSTLINE_TR("Core", "Page"),
                .help = FROSTLINE_TR("Core", "The page that using it adds to the deck."),
                .refersTo = {"pages"},
                .onlyWhen = Relevance{"kind", {"page"}}},
               FieldKind::Reference);
    record.nest(
        "modifiers", &Item::modifiers,
        onlyForEquipment(modifiers(FROSTLINE_TR("Core", "They hold while it is equipped."))));
    record.nest("traits", &Item::traits,
                onlyForEquipment(
                    traits(EffectContext::Anywhere,
                           FROSTLINE_TR("Core", "The player has these while it is equipped."))));
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
