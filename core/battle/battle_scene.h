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
        const Effect* effect = nullptr;
        int amount = 0;
    };

    BattleScene(const Ruleset& rules, Hero& hero, Battle& battle, EventLog& log)
        : Scene(rules, hero.actor, hero.equipment, hero.counters, log), hero_(hero),
          battle_(battle) {}

    /// Shuffles the deck and starts round 1 against the foes already seated.
    void begin(std::span<const PageId> deck);
    void carryOut(const Swap& swap);
    void carryOut(const PlayPage& play);
    void carryOut(EndRound);
    /// The battle's side of using an item, which has these effects.
    void useItem(const Effects& effects, std::optional<int> target);

    /// Gives the ink and runs the gem effects of one step of a cascade.
    void reward(const Clearing& clearing, std::optional<int> target);
    /// Runs the effects of a hazard that has gone off. The first living enemy lends them its
    /// variables, and is their `self`.
    void setOff(HazardId hazard);
    /// The enemies' step, for a forecast: of the board and the pages it only counts down the
    /// hazards. That changes no HP: they go off first, whatever reads `ice` in this step sees its
    /// value at the start, and nothing answers what is taken off the board in it.
    void rehearseEnemies();

    /// For a bot that is blind to crossings: pages pass the seats without effect.
    void overlookCrossings() { overlooksCrossings_ = true; }

    const std::vector<DeferredEffect>& deferredEffects() const { return deferredEffects_; }
    /// The HP that enemies have lost, and how many have changed form or joined.
    int hpTakenFromEnemies() const { return hpTakenFromEnemies_; }
    int newcomers() const { return newcomers_; }

    Who who(ActorRef actor) const override {
        return actor.isPlayer() ? Who{}
                                : Who{.enemy = battle_.foes[actor.index].enemy,
                                      .number = actor.index,
                                      .met = battle_.foes[actor.index].met};
    }

private:
    void startRound();
    void showOmen(int slot);
    void crossSeats(int from, int to);
    void strike(ActorRef foe, int count);
    void triggerAll(Trigger when);
    void enemiesAct();
    void hazardsGoOff();
    void answer(const Uncovered& uncovered, std::optional<int> target);
    void admitSummonses() {
        if (!summonses_.empty()) {
            seatSummonses();
        }
    }
    void seatSummonses();
    void reportPlacing(int slot);
    void fire(int slot, DrawnIntent intent, const Variables& atTheDraw);
    void gainInk(int amount);
    void resetSwaps();
    /// What an action of `Domain::Battle` does.
    template <Action>
    void rule(const Effect& effect, int amount, const EffectSource& source) = delete;
    bool isDecided() const {
        return !hero_.actor.isAlive() || (!battle_.firstLivingSlot() && summonses_.empty());
    }
    void concludeIfDecided();
    EffectSource playerAimingAt(std::optional<int> target) const;

    Actor& enemyAt(int index) override { return battle_.foes[index].actor; }
    EffectSource sourceFor(ActorRef owner) const override;
    ActorRefs foesOf(ActorRef actor) const override;
    ActorRefs crossedFoes() const override;
    ActorRefs alliesOf(ActorRef enemy) const override;
    bool admits(EnemyId enemy) const override { return !rules_.enemies[enemy].isVermin(); }
    void noteForm(int index, EnemyId form) override;
    Variables variablesOf(const EffectSource& source) const override;
    void performOther(const Effect& effect, int amount, const EffectSource& source) override;
    void onDeath(ActorRef dead, Killer killer) override;

    Hero& hero_;
    Battle& battle_;
    /// Absent outside the enemies' step.
    std::optional<int> iceAsEnemiesBegan_;
    bool isInOnClear_ = false;
    int newcomers_ = 0;
    bool rehearsing_ = false;
    bool overlooksCrossings_ = false;
    std::vector<DeferredEffect> deferredEffects_;
};

} // namespace frostline
