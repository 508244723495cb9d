#pragma once

#include "core/combat/scene.h"
#include "core/run/game_state.h"

namespace frostline {

/// Why the player cannot step or bump that way, if so.
std::optional<Refusal> refusalOfMove(const Floor& floor, Direction direction);

/// The rules of the dungeon, over a state that has a floor. A bump may call for a battle, which
/// is left to the caller to open: see `combatants`.
class DungeonScene final : public Scene {
public:
    DungeonScene(const Ruleset& rules, GameState& state, EventLog& log)
        : Scene(rules, log), state_(state), floor_(*state.floor) {}

    void movePlayer(Direction direction);
    /// Lets monsters act until it is the player's turn, the player is dead or a battle is due.
    void passTime();
    /// Carries out an action on the run, for this scene or for a battle.
    void performOnRun(Action action, int amount);
    /// Takes dead monsters off the floor, which ends the validity of every ActorRef.
    void removeDead();

    /// The monsters of the battle that is due, the bumped one first; empty if none is.
    const ActorRefs& combatants() const { return combatants_; }

    Who who(ActorRef actor) const override;

private:
    void enter(Point cell);
    void moveMonster(int index);
    void bump(ActorRef attacker, ActorRef defender);
    void callBattleWith(ActorRef monster);
    bool isVermin(ActorRef monster) const;

    Actor& actorAt(ActorRef actor) override;
    ActorRefs foesOf(ActorRef actor) const override;
    void readVariables(const EffectSource& source, Variables& variables) const override;
    void performOther(const Effect& effect, int amount, const EffectSource& source) override;
    void onDeath(ActorRef dead, ActorRef killer) override;

    GameState& state_;
    Floor& floor_;
    ActorRefs combatants_;
};

} // namespace frostline
