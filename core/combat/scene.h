#pragma once

#include "core/combat/actor.h"
#include "core/combat/events.h"
#include "core/rules/ruleset.h"

#include <boost/container/small_vector.hpp>

namespace frostline {

/// An actor's place in a scene: an enemy's slot, a monster's place in the floor's list, or the
/// player.
struct ActorRef {
    int index = -1;

    static constexpr ActorRef player() { return {}; }
    constexpr bool isPlayer() const { return index < 0; }

    friend constexpr bool operator==(ActorRef, ActorRef) = default;
};

using ActorRefs = boost::container::small_vector<ActorRef, 3>;

/// Whose effects are running, and at whom.
struct EffectSource {
    ActorRef owner;
    std::optional<ActorRef> foe;
    int tiles = 0;
    int cascade = 0;
    int longest = 0;
    /// The owner set off its own trait, so it has no attacker to act on: what is aimed at the foe
    /// does not run. The variables still describe the usual foe.
    bool isSelfInflicted = false;
};

/// The one set of combat rules. The dungeon and the battle each derive a short-lived scene over
/// their own state, which says who is there and carries out the actions that only it knows.
class Scene {
public:
    Scene(const Ruleset& rules, Actor& player, const Equipment& equipment, Counters& counters,
          EventLog& log)
        : rules_(rules), log_(log), player_(player), equipment_(equipment), counters_(counters) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// Runs the effects in order. Each reads the variables as the one before left them.
    void run(const Effects& effects, const EffectSource& source);

    virtual Who who(ActorRef actor) const = 0;

protected:
    /// An amount of harm, and how much of it defence and block have stopped.
    struct Hit {
        int amount = 0;
        int defended = 0;
        int blocked = 0;
    };

    /// An enemy that has been called, and joins once the effects under way have run. Till then no
    /// ActorRef changes its meaning.
    struct Summons {
        EnemyId enemy;
        Who by;
    };

    ~Scene() = default;

    /// Runs a hazard's or an object's effects. Their damage is nobody's: no status scales it, and
    /// none is hit back.
    void runAsThing(Killer thing, const Effects& effects, const EffectSource& source);
    /// Holds the counter within 0 and `maxAmount`.
    void addToCounter(CounterId counter, int amount);

    /// As `settledAmount`, and logs how any condition came out.
    std::optional<int> settle(const Effect& effect, const Variables& variables) {
        const std::optional<int> amount = settledAmount(effect, variables);
        if (effect.condition) {
            log_.add(event::ConditionRead{&effect, amount.has_value()});
        }
        return amount;
    }
    /// Carries out one effect whose amount is settled.
    void perform(const Effect& effect, int amount, const EffectSource& source);
    /// `amount` is adjusted by statuses, reduced by defence but not below `least`, absorbed by
    /// block and then taken from HP.
    void damage(ActorRef source, ActorRef target, int amount, int least = 0);
    void takeHp(ActorRef source, ActorRef target, const Hit& hit);
    /// Runs the owner's traits that have this trigger, unless a trait is what set it off.
    void trigger(Trigger trigger, const EffectSource& source);
    /// A quick test, which saves working out a source for a trigger that nobody answers.
    bool mayTrigger(Trigger trigger, ActorRef owner) const {
        const auto answers = [&](std::optional<ItemId> item) {
            return item && rules_.items[*item].traits.answer(trigger);
        };
        return !traitOwner_ && (!owner.isPlayer() || rules_.playerTraits.answer(trigger) ||
                                answers(equipment_.weapon) || answers(equipment_.armour));
    }
    /// Block lasts until its owner's next turn in battle, or the battle's end.
    void expireBlock(ActorRef owner);
    /// Runs each of the owner's statuses, and takes a turn off it.
    void tickStatuses(ActorRef owner);
    /// Those that an effect is aimed at. Dead ones may be among them.
    ActorRefs targetsOf(const Effect& effect, const EffectSource& source) const;
    Actor& actorAt(ActorRef actor) { return actor.isPlayer() ? player_ : enemyAt(actor.index); }

    virtual Actor& enemyAt(int index) = 0;
    /// The owner, facing whoever its foe is when nobody names one.
    virtual EffectSource sourceFor(ActorRef owner) const = 0;
    /// Dead ones may be among them.
    virtual ActorRefs foesOf(ActorRef actor) const = 0;
    virtual ActorRefs crossedFoes() const { return {}; }
    /// Of an enemy. Dead ones may be among them.
    virtual ActorRefs alliesOf(ActorRef enemy) const = 0;
    /// All but the counters, and those that a gem's source has.
    virtual Variables variablesOf(const EffectSource& source) const = 0;
    /// An action of any domain but `Actors` and `Side`.
    virtual void performOther(const Effect& effect, int amount, const EffectSource& source) = 0;
    /// Comes after the death traits, and not if they have raised it.
    virtual void onDeath(ActorRef dead, Killer killer) = 0;
    /// Whether an enemy of this kind can be here.
    virtual bool admits(EnemyId) const { return true; }
    /// The enemy's Actor has become this form.
    virtual void noteForm(int index, EnemyId form) = 0;

    const Ruleset& rules_;
    EventLog& log_;
    std::vector<Summons> summonses_;
    /// All the HP that enemies have lost in this scene.
    int hpTakenFromEnemies_ = 0;

private:
    std::optional<int> amountOf(const Effect& effect, const EffectSource& source);
    bool wouldAct(const Effects& effects, const EffectSource& source);
    void die(ActorRef dead, ActorRef source);
    void affect(ActorRef target, const Effect& effect, int amount, ActorRef source);
    /// What an action of `Domain::Actors` does to one living target.
    template <Action>
    void rule(ActorRef target, const Effect& effect, int amount, ActorRef source) = delete;
    /// What an action of `Domain::Side` does.
    template <Action>
    void sideRule(const Effect& effect, int amount, ActorRef owner) = delete;
    void performOnSide(const Effect& effect, int amount, ActorRef owner);
    bool isThingActing() const {
        return (std::holds_alternative<HazardId>(acting_) ||
                std::holds_alternative<ObjectId>(acting_)) &&
               !traitOwner_;
    }
    void runDeathTraits(ActorRef dead, ActorRef source);
    void runTrait(const TraitRules& trait, const EffectSource& source);
    void report(const Hit& hit, ActorRef source, ActorRef target, int hpLost);
    EffectSource provokedBy(ActorRef other, ActorRef owner) const;
    void runTraits(const Traits& traits, Trigger trigger, const EffectSource& source);
    void endStatus(ActorRef target, StatusId status);

    Actor& player_;
    const Equipment& equipment_;
    Counters& counters_;
    /// Whose trait is running, and whose death traits.
    std::optional<ActorRef> traitOwner_;
    std::optional<ActorRef> dying_;
    /// The status, hazard or object whose effects are running, to blame for a death.
    Killer acting_;
};

} // namespace frostline
