#include "core/content/common_fields.h"
#include "core/content/item.h"

namespace frostline {

std::span<const EnumName> namesOf(ItemKind) {
    static constexpr EnumName names[] = {
        {"weapon", FROSTLINE_TR("Weapon")}, {"armour", FROSTLINE_TR("Armour")},
        {"potion", FROSTLINE_TR("Potion")}, {"scroll", FROSTLINE_TR("Scroll")},
        {"food", FROSTLINE_TR("Food")},     {"ammunition", FROSTLINE_TR("Ammunition")},
        {"page", FROSTLINE_TR("Page")}};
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
        {.label = FROSTLINE_TR("Status"),
         .help =
             FROSTLINE_TR("A state that lasts some turns, for the player and monsters alike.")});
    addNames(record);
    record.add("harmful", &Status::harmful,
               {.label = FROSTLINE_TR("Harmful"),
                .help = FROSTLINE_TR("A harmful status goes to the foe unless an effect "
                                     "says otherwise, and a plain “cure” removes it.")});
    addEffects(record, EffectContext::Anywhere,
               FROSTLINE_TR("Runs for the bearer after each of its dungeon actions, and at "
                            "the end of each battle round."));
    record.add("damage_dealt", &Status::damageDealt,
               {.label = FROSTLINE_TR("Damage dealt"),
                .help = FROSTLINE_TR("Multiplies the damage that the bearer deals, rounded down."),
                .unit = FROSTLINE_TR("×"),
                .range = between(0, 10)});
    record.add("damage_taken", &Status::damageTaken,
               {.label = FROSTLINE_TR("Damage taken"),
                .help = FROSTLINE_TR(
                    "Multiplies the damage aimed at the bearer, before defence, rounded down."),
                .unit = FROSTLINE_TR("×"),
                .range = between(0, 10)});
    record.nest("modifiers", &Status::modifiers,
                modifiers(FROSTLINE_TR("They hold while the status lasts.")));
    return withNotes(record);
}

Field item() {
    Record<Item> record(
        {.label = FROSTLINE_TR("Item"), .help = FROSTLINE_TR("Something to find, carry and use.")});
    addNames(record);
    record.add(
        "kind", &Item::kind,
        {.label = FROSTLINE_TR("Kind"),
         .help = FROSTLINE_TR("Weapons and armour are equipped. Potions and scrolls are unknown "
                              "until used. Ammunition is thrown. A page joins the deck.")});
    addRarity(record);
    record.add("quantity", &Item::quantity,
               {.label = FROSTLINE_TR("Quantity"),
                .help = FROSTLINE_TR("How many are found together."),
                .range = between(1, 99)});
    record.add("effects", &Item::effects,
               {.label = FROSTLINE_TR("Effects"),
                .help = FROSTLINE_TR("Runs when one is used up. “foe” is its target, by "
                                     "default the nearest monster in sight."),
                .onlyWhen = Relevance{"kind", {"potion", "scroll", "food", "ammunition"}}},
               FieldKind::Effects);
    record.add("range", &Item::range,
               {.label = FROSTLINE_TR("Range"),
                .help = FROSTLINE_TR("How far it can be thrown at a monster in sight."),
                .unit = FROSTLINE_TR("cells"),
                .range = between(1, 512),
                .onlyWhen = Relevance{"kind", {"ammunition"}}});
    record.add("page", &Item::page,
               {.label = FROSTLINE_TR("Page"),
                .help = FROSTLINE_TR("The page that using it adds to the deck."),
                .refersTo = {"pages"},
                .onlyWhen = Relevance{"kind", {"page"}}},
               FieldKind::Reference);
    record.nest("modifiers", &Item::modifiers,
                onlyForEquipment(modifiers(FROSTLINE_TR("They hold while it is equipped."))));
    record.nest(
        "traits", &Item::traits,
        onlyForEquipment(traits(EffectContext::Anywhere,
                                FROSTLINE_TR("The player has these while it is equipped."))));
    return withNotes(record);
}

} // namespace fields
} // namespace frostline
