#pragma once

#include "core/run/game.h"

namespace frostline {

/// A battle as a person knows it, to try moves on: the deck's order and the coming gems and
/// draws are not the real ones.
struct ImaginedBattle {
    Hero hero;
    Battle battle;
};

/// A stack of the pack as a person knows it.
struct CarriedItem {
    ItemKind kind = ItemKind::Potion;
    int count = 0;
    /// Null until it is identified.
    const ItemRules* rules = nullptr;
    bool isEquipped = false;
    /// To be handed back as it is, with a target if need be.
    UseItem use;
};

using CarriedItems = boost::container::small_vector<CarriedItem, 32>;

/// What a person playing the game can see. Bots, travel and auto-explore get nothing else.
class PlayerView {
public:
    explicit PlayerView(const Game& game) : game_(game) {}

    const Ruleset& rules() const { return game_.rules(); }
    const Actor& player() const { return state().hero.actor; }
    int depth() const { return state().depth; }
    bool isInBattle() const { return state().battle.has_value(); }
    /// Only about what is in view: an adjacent cell, the hand, the board.
    bool allows(const Command& command) const { return !game_.refusalOf(command); }

    HungerLevel hunger() const;
    int icedCells() const { return state().hero.board.ice().cellCount(); }
    CarriedItems pack() const;

    // In battle.
    ImaginedBattle imagineBattle() const;

    // In the dungeon.
    Point position() const { return floor().player; }
    /// As an item that is used now reads them.
    Variables variables() const;
    KeyRing keys() const { return floor().keys; }
    const BitGrid& seen() const { return floor().seen; }
    /// Wall where the player has not seen.
    Tile tileAt(Point cell) const {
        return seen().test(cell) ? floor().terrain.at(cell) : Tile::Wall;
    }
    /// The cells known to be passable.
    BitGrid passable() const { return floor().terrain.passable() & seen(); }
    std::optional<Point> stairs() const {
        return seen().test(floor().stairs) ? std::optional(floor().stairs) : std::nullopt;
    }

    /// Calls `visit(Point, Tile)` for each door, lock, key, start and stairs that has been seen.
    template <class Visit>
    void forEachFixture(Visit visit) const {
        floor().terrain.fixtures().forEachCell([&](Point cell) {
            if (seen().test(cell)) {
                visit(cell, floor().terrain.at(cell));
            }
        });
    }

    /// Calls `visit(Point)` for each item that the player remembers lying on the floor.
    template <class Visit>
    void forEachItem(Visit visit) const {
        for (const FloorItem& lying : floor().items) {
            if (lying.seen) {
                visit(lying.cell);
            }
        }
    }

    /// Calls `visit(EnemyId, const Actor&, Point)` for each monster in sight.
    template <class Visit>
    void forEachMonster(Visit visit) const {
        for (const Monster& monster : floor().monsters) {
            if (floor().visible.test(monster.cell)) {
                visit(monster.enemy, monster.actor, monster.cell);
            }
        }
    }

private:
    const GameState& state() const { return game_.state(); }
    const Floor& floor() const { return *state().floor; }

    const Game& game_;
};

} // namespace frostline
