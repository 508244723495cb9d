#pragma once

#include "core/content/field_builder.h"
#include "core/content/status.h"

/// Fields that several kinds of entity have, and the descriptions that make up the project's.
namespace frostline::fields {

/// A table of weights by depth, keyed by ids from the given top-level tables or of named tables.
Field weightTable(Label help, std::vector<std::string_view> tables);
/// The same as a part of a named table, which cannot hold another.
Field namedTablePart(Label label, std::vector<std::string_view> tables);
/// A table of counts, likewise.
Field countTable(FieldInfo info, FieldInfo count);
Field traits(EffectContext context, Label help);
Field modifiers(Label help);

Field enemy();
Field encounter();
Field status();
Field item();
Field level();
Field unlock();
Field hunger();
Field rarityTiers();
Field zone();
Field player();
Field battle();
Field board();
Field ice();
Field scoring();
Field hazard();
Field object();
Field plan();
Field constant();
Field counter();
Field choice();
Field goal();

/// The first fields of every entity.
template <class Struct>
void addNames(Record<Struct>& record) {
    record.add("name", &Entity::name,
               {.label = FROSTLINE_TR("Name"),
                .help = FROSTLINE_TR("What players see. Without one, they see the id."),
                .cosmetic = true});
    record.add("description", &Entity::description,
               {.label = FROSTLINE_TR("Description"),
                .help = FROSTLINE_TR("Shown to players who look closer."),
                .cosmetic = true});
    if constexpr (std::is_base_of_v<DrawnEntity, Struct>) {
        record.add("look", &DrawnEntity::look,
                   {.label = FROSTLINE_TR("Look"),
                    .help = FROSTLINE_TR("A built-in sprite, one character, or an "
                                         "embedded PNG. Empty chooses for you."),
                    .cosmetic = true},
                   FieldKind::Look);
        record.add("colour", &DrawnEntity::colour,
                   {.label = FROSTLINE_TR("Colour"),
                    .help = FROSTLINE_TR("Tints the look."),
                    .range = zeroToOne,
                    .cosmetic = true});
    }
}

/// Adds the last fields of every entity, and finishes its description.
template <class Struct>
Field withNotes(Record<Struct>& record) {
    record.add("notes", &Entity::notes,
               {.label = FROSTLINE_TR("Notes"),
                .help = FROSTLINE_TR("For your team. Players never see them."),
                .cosmetic = true},
               FieldKind::Notes);
    record.add("tags", &Entity::tags,
               {.label = FROSTLINE_TR("Tags"),
                .help = FROSTLINE_TR("Words to filter lists by."),
                .cosmetic = true});
    record.add("properties", &Entity::properties,
               {.label = FROSTLINE_TR("Properties"),
                .help = FROSTLINE_TR("Your studio's own data, as a JSON object. Play "
                                     "ignores it."),
                .cosmetic = true},
               FieldKind::Properties);
    return record.done();
}

template <class Struct>
void addEffects(Record<Struct>& record, EffectContext context, Label help) {
    record.add("effects", &Struct::effects,
               {.label = FROSTLINE_TR("Effects"), .help = help, .context = context},
               FieldKind::Effects);
}

template <class Struct>
void addRarity(Record<Struct>& record) {
    record.add("rarity", &Struct::rarity,
               {.label = FROSTLINE_TR("Rarity"),
                .help = FROSTLINE_TR("Its weight in every table is multiplied by its "
                                     "tier's, which the Rules screen sets by depth.")});
}

/// The stats that the player and enemies share.
template <class Struct>
void addStats(Record<Struct>& record) {
    record.add("hp", &Struct::hp,
               {.label = FROSTLINE_TR("HP"),
                .help = FROSTLINE_TR("Hit points at the start, and the most that healing "
                                     "restores."),
                .range = between(1, maxAmount)});
    record.add("attack", &Struct::attack,
               {.label = FROSTLINE_TR("Attack"),
                .help = FROSTLINE_TR("The damage of a bump, and “attack” in effects."),
                .unit = FROSTLINE_TR("damage"),
                .range = amounts});
    record.add("defence", &Struct::defence,
               {.label = FROSTLINE_TR("Defence"),
                .help = FROSTLINE_TR("Taken off all damage. A bump still deals 1."),
                .unit = FROSTLINE_TR("damage"),
                .range = amounts});
    record.add("speed", &Struct::speed,
               {.label = FROSTLINE_TR("Speed"),
                .help = FROSTLINE_TR("Energy gained each tick in the dungeon; an action "
                                     "costs 100. It plays no part in battles."),
                .unit = FROSTLINE_TR("energy"),
                .range = between(slowestSpeed, fastestSpeed)});
}

} // namespace frostline::fields
