#pragma once

#include "core/content/field_builder.h"
#include "core/content/status.h"

/// Fields that several kinds of entity have, and the descriptions that make up the project's.
namespace frostline::fields {

/// A table of weights by depth, keyed by ids from the given top-level tables.
Field weightTable(Label help, std::vector<std::string_view> tables);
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

/// The first fields of every entity.
template <class Struct>
void addNames(Record<Struct>& record) {
    record.add("name", &Entity::name,
               {.label = FROSTLINE_TR("Core", "Name"),
                .help = FROSTLINE_TR("Core", "What players see. Without one, they see the id."),
                .cosmetic = true});
    record.add("description", &Entity::description,
               {.label = FROSTLINE_TR("Core", "Description"),
                .help = FROSTLINE_TR("Core", "Shown to players who look closer."),
                .cosmetic = true});
    if constexpr (std::is_base_of_v<DrawnEntity, Struct>) {
        record.add("look", &DrawnEntity::look,
                   {.label = FROSTLINE_TR("Core", "Look"),
                    .help = FROSTLINE_TR("Core", "A built-in sprite, one character, or an "
                                                 "embedded PNG. Empty chooses for you."),
                    .cosmetic = true},
                   FieldKind::Look);
        record.add("colour", &DrawnEntity::colour,
                   {.label = FROSTLINE_TR("Core", "Colour"),
                    .help = FROSTLINE_TR("Core", "Tints the look."),
                    .range = zeroToOne,
                    .cosmetic = true});
    }
}

/// Adds the last fields of every entity, and finishes its description.
template <class Struct>
Field withNotes(Record<Struct>& record) {
    record.add("notes", &Entity::notes,
               {.label = FROSTLINE_TR("Core", "Notes"),
                .help = FROSTLINE_TR("Core", "For your team. Players never see them."),
                .cosmetic = true},
               FieldKind::Notes);
    record.add("tags", &Entity::tags,
               {.label = FROSTLINE_TR("Core", "Tags"),
                .help = FROSTLINE_TR("Core", "Words to filter lists by."),
                .cosmetic = true});
    record.add("properties", &Entity::properties,
               {.label = FROSTLINE_TR("Core", "Properties"),
                .help = FROSTLINE_TR("Core", "Your studio's own data, as a JSON object. Play "
                                             "ignores it."),
                .cosmetic = true},
               FieldKind::Properties);
    return record.done();
}

template <class Struct>
void addEffects(Record<Struct>& record, EffectContext context, Label help) {
    record.add("effects", &Struct::effects,
               {.label = FROSTLINE_TR("Core", "Effects"), .help = help, .context = context},
               FieldKind::Effects);
}

template <class Struct>
void addRarity(Record<Struct>& record) {
    record.add("rarity", &Struct::rarity,
               {.label = FROSTLINE_TR("Core", "Rarity"),
                .help = FROSTLINE_TR("Core", "Its weight in every table is multiplied by its "
                                             "tier's, which the Rules page sets by depth.")});
}

/// The stats that the player and enemies share.
template <class Struct>
void addStats(Record<Struct>& record) {
    record.add("hp", &Struct::hp,
               {.label = FROSTLINE_TR("Core", "HP"),
                .help = FROSTLINE_TR("Core", "Hit points at the start, and the most that healing "
                                             "restores."),
                .range = between(1, maxAmount)});
    record.add("attack", &Struct::attack,
               {.label = FROSTLINE_TR("Core", "Attack"),
                .help = FROSTLINE_TR("Core", "The damage of a bump, and “attack” in effects."),
                .unit = FROSTLINE_TR("Core", "damage"),
                .range = amounts});
    record.add("defence", &Struct::defence,
               {.label = FROSTLINE_TR("Core", "Defence"),
                .help = FROSTLINE_TR("Core", "Taken off all damage. A bump still deals 1."),
                .unit = FROSTLINE_TR("Core", "damage"),
                .range = amounts});
    record.add("speed", &Struct::speed,
               {.label = FROSTLINE_TR("Core", "Speed"),
                .help = FROSTLINE_TR("Core", "Energy gained each tick in the dungeon; an action "
                                             "costs 100. It plays no part in battles."),
                .unit = FROSTLINE_TR("Core", "energy"),
                .range = between(slowestSpeed, fastestSpeed)});
}

} // namespace frostline::fields
