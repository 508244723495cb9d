#pragma once

#include "core/combat/scene.h"
#include "core/run/command.h"
#include "core/run/game_state.h"
#include "core/run/roaming.h"

namespace frostline {

/// Why the player cannot step or bump that way, if so.
std::optional<Refusal> refusalOfMove(const Floor& floor, Direction direction);

/// The rules of the dungeon, over a state that has a floor. A bump may call for a battle, which
/// is left to the caller to open: see `combatants`.
class DungeonScene final : public Scene {
public:
    DungeonScene(const Ruleset& rules, GameState& state, EventLog& log)
        : Scene(rules, state.hero.actor, state.hero.equipment, log), state_(state),
          floor_(*state.floor) {}

    /// One action of the player, with the statuses and hunger that follow it: a Move, a UseItem, or
    /// anything else as a wait.
    void act(const Command& command);
    /// Lets monsters act until it is the player's turn, the player is dead or a battle is due.
    void passTime();

    /// Takes dead monsters off the floor, with their drops. No ActorRef is valid afterwards.
    void removeDead();

    /// The monsters of the battle that is due, the bumped one first; empty if none is.
    const ActorRefs& combatants() const { return combatants_; }

    Who who(ActorRef actor) const override;

private:
    void movePlayer(Direction direction);
    void useItem(const UseItem& use);
    void arriveAt(Point cell);
    void takeItems();
    /// What an action of `Domain::Floor` does.
    template <Action>
    void rule(int amount) = delete;
    void starve(int hp);
    void endAction(ActorRef actor);
    void dropLoot(int index);
    void moveMonster(int index);
    void bump(ActorRef attacker, ActorRef defender);
    void callBattleWith(ActorRef monster);
    bool isVermin(ActorRef monster) const;

    Actor& enemyAt(int index) override { return floor_.monsters[index].actor; }
    EffectSource sourceFor(ActorRef owner) const override;
    ActorRefs foesOf(ActorRef actor) const override;
    Variables variablesOf(const EffectSource& source) const override;
    void performOther(const Effect& effect, int amount, const EffectSource& source) override;
    void onDeath(ActorRef dead, Killer killer) override;

    GameState& state_;
    Floor& floor_;
    /// The monster in this action's bump or thrown hit.
    std::optional<ActorRef> provoked_;
    ActorRefs combatants_;
    /// From the start of `passTime` on.
    std::optional<Crowd> crowd_;
};

} // namespace frostline
