#include "tests/core/run/invariants.h"

#include "core/rules/design_checks.h"

#include <set>

namespace frostline::test {
namespace {

class Invariants {
public:
    explicit Invariants(const Game& game) : state_(game.state()), project_(game.rules().project) {}

    std::string firstBroken() {
        checkPlayer();
        if (state_.floor) {
            checkFloor(*state_.floor);
        }
        if (state_.battle) {
            checkBattle(*state_.battle);
        }
        return broken_;
    }

private:
    void expect(bool holds, const char* what) {
        if (!holds && broken_.empty()) {
            broken_ = what;
        }
    }

    void expectWithin(int value, int low, int high, const char* what) {
        expect(low <= value && value <= high, what);
    }

    void checkActor(const Actor& actor) {
        expectWithin(actor.hp, 0, actor.maxHp, "HP is in range");
        expectWithin(actor.block, 0, maxAmount, "block is in range");
        expectWithin(actor.attack, 0, maxAmount, "attack is in range");
        expectWithin(actor.speed, slowestSpeed, fastestSpeed, "speed is in range");
        expect(std::ranges::is_sorted(actor.statuses, {}, &ActiveStatus::status),
               "statuses are in order");
        for (const ActiveStatus& active : actor.statuses) {
            expectWithin(active.turns, 1, maxAmount, "a status has turns left");
        }
    }

    void checkPlayer() {
        const Hero& hero = state_.hero;
        checkActor(hero.actor);
        expect(hero.actor.isAlive() == (state_.outcome != Outcome::Death), "death ends the run");
        expectWithin(state_.food, 0, project_.hunger ? project_.hunger->food : 0,
                     "food is in range");
        expect(state_.deck.size() <= maxDeckSize, "the deck is within its limit");
        expect(hero.board.isSettled(), "the board has a legal swap and no match");
        expect(!state_.offer || !state_.battle, "no offer is open in battle");
        expect(state_.offer || state_.battle || state_.isOver() || state_.waitingOffers.empty(),
               "offers wait only for a battle or another offer");
        for (const int counter : hero.counters) {
            expectWithin(counter, 0, maxAmount, "counters are in range");
        }
        for (const auto& item : {hero.equipment.weapon, hero.equipment.armour}) {
            expect(!item || state_.pack.countOf(*item) > 0, "equipment is carried");
        }
        for (const Pack::Stack& stack : state_.pack.stacks()) {
            expect(stack.count > 0, "no stack is empty");
        }
    }

    void checkFloor(const Floor& floor) {
        expect(floor.terrain.passable().test(floor.player), "the player stands on passable ground");
        expect(!floor.visible.without(floor.seen).any(), "what is visible has been seen");
        std::set<Point> cells = {floor.player};
        std::set<int> numbers;
        for (const Monster& monster : floor.monsters) {
            checkActor(monster.actor);
            expect(monster.actor.isAlive(), "the dead are gone");
            expect(cells.insert(monster.cell).second, "nobody shares a cell");
            expect(numbers.insert(monster.number).second, "nobody shares a number");
            expect(floor.terrain.passable().test(monster.cell) &&
                       floor.terrain.transparent().test(monster.cell),
                   "monsters stand in the open");
        }
        for (const FloorItem& lying : floor.items) {
            expect(floor.terrain.passable().test(lying.cell), "items lie on passable ground");
        }
    }

    void checkBattle(const Battle& battle) {
        const Piles& piles = battle.piles;
        expect(piles.draw.size() + piles.hand.size() + piles.played.size() + piles.discard.size() ==
                   state_.deck.size(),
               "no page is lost");
        expectWithin(battle.ink, 0, project_.battle.inkCap, "ink is in range");
        expectWithin(battle.marker, 0, project_.battle.lineLength + 1, "the marker is on the line");
        expectWithin(battle.round, 1, maxRounds, "the round is in range");
        expect(state_.isOver() || battle.firstLivingSlot(), "a battle under way has an enemy");
        for (const Foe& foe : battle.foes) {
            checkActor(foe.actor);
            expectWithin(foe.seat.position, 1, project_.battle.lineLength, "seats are on the line");
        }
    }

    const GameState& state_;
    const Project& project_;
    std::string broken_;
};

} // namespace

std::string brokenInvariant(const Game& game) {
    return Invariants(game).firstBroken();
}

} // namespace frostline::test
