#pragma once

#include "core/rules/ruleset.h"

#include <boost/container/small_vector.hpp>

namespace frostline {

struct ActiveStatus {
    StatusId status;
    /// The owner's dungeon actions or battle rounds that it has left.
    int turns = 0;
};

/// The player or a monster: both fight by the same rules.
struct Actor {
    int hp = 1;
    int maxHp = 1;
    /// These three include equipment and statuses.
    int attack = 0;
    int defence = 0;
    int speed = 100;
    int block = 0;
    int energy = 0;
    /// The stats with equipment but without statuses, before they are held to their ranges.
    Modifiers base;
    /// In id order.
    boost::container::small_vector<ActiveStatus, 2> statuses;

    /// Its `once` traits that have run: a monster's ever, the player's since a battle began or
    /// ended.
    std::vector<OnceTraitId> spentTraits;

    bool isAlive() const { return hp > 0; }
    /// 0 for a status that it does not have.
    int turnsOf(StatusId status) const;
    /// Gives a status, changes its turns, or with 0 removes it.
    void setStatus(StatusId status, int turns, const Ruleset& rules);
    void removeStatuses(const Ruleset& rules);
    /// Adds a piece of equipment's modifiers with `sign` 1, and takes them away with -1.
    void addToBase(const Modifiers& modifiers, int sign, const Ruleset& rules);

    bool hasSpent(const TraitRules& trait) const {
        return trait.once && std::ranges::count(spentTraits, *trait.once) > 0;
    }
    /// Takes the form's stats. It keeps its HP up to the new maximum; a dead one rises with all.
    void become(const Enemy& form, const Ruleset& rules);

    /// At full HP, from a Player or an Enemy.
    template <class Design>
    static Actor from(const Design& design) {
        return {.hp = design.hp,
                .maxHp = design.hp,
                .attack = design.attack,
                .defence = design.defence,
                .speed = design.speed,
                .base = {design.attack, design.defence, design.speed}};
    }
};

/// By CounterId.
using Counters = boost::container::small_vector<int, 4>;

struct Equipment {
    std::optional<ItemId> weapon;
    std::optional<ItemId> armour;

    std::optional<ItemId>& slotFor(ItemKind kind) {
        return kind == ItemKind::Weapon ? weapon : armour;
    }
    bool holds(ItemId item) const { return weapon == item || armour == item; }
};

} // namespace frostline
