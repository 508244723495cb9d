#pragma once

#include "core/run/game.h"

namespace frostline {

/// A battle as a person knows it, to try moves on: the deck's order and the coming gems and
/// draws are a sample, not the real ones.
struct Position {
    Hero hero;
    Battle battle;
    /// The worth of what the moves tried so far have done outside the battle, such as feeding.
    std::int64_t gainedInRun = 0;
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
    const std::optional<Offer>& offer() const { return state().offer; }
    /// Only about what is in view: an adjacent cell, the hand, the board.
    bool allows(const Command& command) const { return !game_.refusalOf(command); }

    int wave() const { return state().wave; }
    int food() const { return state().food; }
    HungerLevel hunger() const;
    int icedCells() const { return state().hero.board.ice().cellCount(); }
    std::span<const PageId> deck() const { return state().deck; }
    CarriedItems pack() const;
    /// How many items there are in all, which is quicker to ask than what they are.
    int packSize() const;

    /// With coming gems and draws sampled from `chance`.
    Hero imagineHero(RandomStream& chance) const;
    /// The hero, deck, pack and food, with no floor and no battle. Only known items may be used in
    /// it.
    GameState imagineRun(RandomStream& chance) const;

    // In battle.
    int round() const { return state().battle->round; }
    int commandsThisRound() const { return state().battle->commands; }
    Position imagineBattle(RandomStream& chance) const;

    // Both are 0 in a single fight.
    int floorArea() const { return state().floor ? seen().width() * seen().height() : 0; }
    int unseenPercent() const;

    // In the dungeon.
    Point position() const { return floor().player; }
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

    /// Calls `visit(ObjectId, Point)` for each object that the player knows of, unless it is spent.
    template <class Visit>
    void forEachObject(Visit visit) const {
        for (const FloorObject& placed : floor().objects) {
            if (placed.seen && !placed.isSpent) {
                visit(placed.object, placed.cell);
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
