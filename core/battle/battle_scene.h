#pragma once

#include "core/battle/battle.h"
#include "core/combat/scene.h"

namespace frostline {

/// The rules of a battle, over state that someone else owns. Commands must have passed
/// `refusalOf`; after each, `Battle::outcome` says whether the battle is over.
class BattleScene final : public Scene {
public:
    /// An action of `Domain::Run`, such as `reveal`, for the caller to carry out afterwards.
    struct DeferredEffect {
        Action action;
        int amount = 0;
    };

    BattleScene(const Ruleset& rules, Hero& hero, Battle& battle, EventLog& log)
        : Scene(rules, hero.actor, hero.equipment, log), hero_(hero), battle_(battle) {}

    /// Shuffles the deck and starts round 1 against the foes already seated.
    void begin(std::span<const PageId> deck);
    void carryOut(const Swap& swap);
    void carryOut(const PlayPage& play);
    void carryOut(EndRound);
    /// The battle's side of using an item, which has these effects.
    void useItem(const Effects& effects, std::optional<int> target);

    /// Gives the ink and runs the gem effects of one step of a cascade.
    void reward(const Clearing& clearing, std::optional<int> target);
    /// The enemies' step, for a forecast: it leaves the board and the pages alone. That changes no
    /// HP, since whatever reads `ice` in this step sees its value at the start.
    void rehearseEnemies();

    /// For a bot that is blind to crossings: pages pass the seats without effect.
    void overlookCrossings() { overlooksCrossings_ = true; }

    const std::vector<DeferredEffect>& deferredEffects() const { return deferredEffects_; }
    Who who(ActorRef actor) const override {
        return actor.isPlayer() ? Who{} : Who{battle_.foes[actor.index].enemy, actor.index};
    }

private:
    void startRound();
    void showOmen(int slot);
    void crossSeats(int from, int to);
    void strike(ActorRef foe, int count);
    void triggerAll(Trigger when);
    void enemiesAct();
    void fire(int slot, IntentId intent, const Variables& atTheDraw);
    void gainInk(int amount);
    void resetSwaps();
    /// What an action of `Domain::Battle` does.
    template <Action>
    void rule(const Effect& effect, int amount, const EffectSource& source) = delete;
    bool isDecided() const { return !hero_.actor.isAlive() || !battle_.firstLivingSlot(); }
    void concludeIfDecided();
    EffectSource playerAimingAt(std::optional<int> target) const;

    Actor& enemyAt(int index) override { return battle_.foes[index].actor; }
    EffectSource sourceFor(ActorRef owner) const override;
    ActorRefs foesOf(ActorRef actor) const override;
    ActorRefs crossedFoes() const override;
    Variables variablesOf(const EffectSource& source) const override;
    void performOther(const Effect& effect, int amount, const EffectSource& source) override;
    void onDeath(ActorRef dead, Killer killer) override;

    Hero& hero_;
    Battle& battle_;
    std::optional<int> iceAsEnemiesBegan_;
    bool rehearsing_ = false;
    bool overlooksCrossings_ = false;
    std::vector<DeferredEffect> deferredEffects_;
};

} // namespace frostline
