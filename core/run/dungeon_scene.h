#pragma once

#include "core/combat/scene.h"
#include "core/run/command.h"
#include "core/run/game_state.h"
#include "core/run/roaming.h"

namespace frostline {

/// A floor holds no more summoned monsters at a time.
inline constexpr int maxSummonedOnFloor = 24;

/// Why the player cannot step or bump that way, if so.
std::optional<Refusal> refusalOfMove(const Floor& floor, Direction direction);

/// The rules of the dungeon, over a state that has a floor. A bump may call for a battle, which
/// is left to the caller to open: see `combatants`.
class DungeonScene final : public Scene {
public:
    DungeonScene(const Ruleset& rules, GameState& state, EventLog& log)
        : Scene(rules, state.hero.actor, state.hero.equipment, state.hero.counters, log),
          state_(state), floor_(*state.floor) {}

    /// One action of the player, with the statuses and hunger that follow it: a Move, a UseItem, a
    /// UseObject, or anything else as a wait.
    void act(const Command& command);
    /// Lets monsters act until it is the player's turn, the player is dead, a battle is due or an
    /// offer opens.
    void passTime();

    /// Answers the open offer, which takes no time.
    void choose(const Choose& choose);
    /// After a battle that was won: its monsters, by number, die, and the `on_victory` effects run.
    void claimVictory(std::span<const int> engaged, const Battle& battle);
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
    /// Sets off the object in the actor's cell, if one is ready for that trigger.
    void setOffObject(ActorRef actor, ObjectTrigger trigger);
    void openLocks(int letter);
    void reportHiddenObjects();
    /// What an action of `Domain::Floor` does.
    template <Action>
    void rule(int amount) = delete;
    void starve(int hp);
    void endAction(ActorRef actor);
    /// Does what effects have left to do: brings in summonses, and rewards kills.
    void finishEffects();
    void placeSummons(const Summons& summons);
    void reportPlacing(int index);
    bool isChoosing();
    /// The monster's last form if that has the thing, and otherwise the form that was met.
    const EnemyRules& formWith(const Monster& monster, bool (*has)(const Enemy&)) const;
    void dropLoot(int index);
    void moveMonster(int index);
    void bump(ActorRef attacker, ActorRef defender);
    void callBattleWith(ActorRef monster);
    bool isVermin(ActorRef monster) const;

    Actor& enemyAt(int index) override { return floor_.monsters[index].actor; }
    EffectSource sourceFor(ActorRef owner) const override;
    ActorRefs foesOf(ActorRef actor) const override;
    ActorRefs alliesOf(ActorRef enemy) const override;
    void noteForm(int index, EnemyId form) override;
    Variables variablesOf(const EffectSource& source) const override;
    void performOther(const Effect& effect, int amount, const EffectSource& source) override;
    void onDeath(ActorRef dead, Killer killer) override;

    GameState& state_;
    Floor& floor_;
    /// The monster in this action's bump or thrown hit.
    std::optional<ActorRef> provoked_;
    ActorRefs combatants_;
    /// The dead whose `on_victory` has yet to run.
    ActorRefs fallen_;
    /// From the start of `passTime` on.
    std::optional<Crowd> crowd_;
};

} // namespace frostline
