#pragma once

#include "core/content/spawn_table.h"
#include "core/content/status.h"

namespace frostline {

enum class ItemKind { Weapon, Armour, Potion, Scroll, Food, Ammunition, Page };
std::span<const EnumName> namesOf(ItemKind);

constexpr bool isEquipment(ItemKind kind) {
    return kind == ItemKind::Weapon || kind == ItemKind::Armour;
}

/// Whether items of the kind are known only by an appearance until they are identified.
constexpr bool isDisguised(ItemKind kind) {
    return kind == ItemKind::Potion || kind == ItemKind::Scroll;
}

struct Item : DrawnEntity {
    ItemKind kind = ItemKind::Potion;
    Rarity rarity = Rarity::Common;
    /// How many are found together.
    int quantity = 1;
    std::string effects;
    /// Ammunition only.
    int range = 6;
    /// The page that an item of kind Page adds to the deck.
    std::string page;
    /// Both hold while a weapon or armour is equipped.
    Modifiers modifiers;
    Table<Trait> traits;
};

} // namespace frostline
