// Statuses and traits: the part of Scene that acts without being asked.

#include "core/combat/scene.h"

namespace frostline {

void Scene::endStatus(ActorRef target, StatusId status) {
    actorAt(target).setStatus(status, 0, rules_);
    log_.add(event::StatusEnded{who(target), status});
}

// A status may give and cure statuses, itself included, so this goes by those borne at the start.
void Scene::tickStatuses(ActorRef owner) {
    Actor& actor = actorAt(owner);
    const auto borne = actor.statuses;
    for (const auto [status, turnsAtStart] : borne) {
        const Effects& effects = rules_.statuses[status].effects;
        if (actor.isAlive() && actor.turnsOf(status) > 0 && !effects.empty()) {
            const EffectSource source = sourceFor(owner);
            if (log_.listensFor<event::StatusActed>() && wouldAct(effects, source)) {
                log_.add(event::StatusActed{who(owner), status});
            }
            acting_ = status;
            run(effects, source);
            acting_ = {};
        }
        if (const int turns = actor.turnsOf(status); turns > 1) {
            actor.setStatus(status, turns - 1, rules_);
            log_.addDetail(event::StatusCountedDown{who(owner), status, turns - 1});
        } else if (turns == 1 && actor.isAlive()) {
            endStatus(owner, status);
        }
    }
}

/// A trait's foe is whoever set it off, if that was someone of the other side.
EffectSource Scene::provokedBy(ActorRef other, ActorRef owner) const {
    return other.isPlayer() != owner.isPlayer() ? EffectSource{owner, other} : sourceFor(owner);
}

static bool changesFormOrSummons(const TraitRules& trait) {
    return std::ranges::any_of(trait.effects, [](const Effect& effect) {
        return infoOf(effect.action).usableBy == UsableBy::Enemy;
    });
}

void Scene::trigger(Trigger trigger, const EffectSource& source) {
    if (traitOwner_ && traitOwner_->isPlayer() && !source.owner.isPlayer()) {
        // The player's traits set off no others, but must not let a boss skip a form or a slime a
        // split.
        for (const TraitRules& trait : rules_.enemies[*who(source.owner).enemy].traits) {
            if (trait.design->trigger == trigger && changesFormOrSummons(trait)) {
                runTrait(trait, source);
            }
        }
    }
    if (!mayTrigger(trigger, source.owner)) {
        return;
    }
    if (!source.owner.isPlayer()) {
        if (const Traits& traits = rules_.enemies[*who(source.owner).enemy].traits;
            traits.answer(trigger)) {
            runTraits(traits, trigger, source);
        }
        return;
    }
    runTraits(rules_.playerTraits, trigger, source);
    for (const std::optional<ItemId>& item : {equipment_.weapon, equipment_.armour}) {
        if (item) {
            runTraits(rules_.items[*item].traits, trigger, source);
        }
    }
}

void Scene::runTraits(const Traits& traits, Trigger trigger, const EffectSource& source) {
    for (const TraitRules& trait : traits) {
        if (trait.design->trigger == trigger &&
            (trigger == Trigger::Death || actorAt(source.owner).isAlive())) {
            runTrait(trait, source);
        }
    }
}

void Scene::runTrait(const TraitRules& trait, const EffectSource& source) {
    Actor& owner = actorAt(source.owner);
    if (trait.once) {
        if (owner.hasSpent(trait) || !wouldAct(trait.effects, source)) {
            return;
        }
        owner.spentTraits.push_back(*trait.once);
    }
    if (log_.listensFor<event::TraitFired>() && wouldAct(trait.effects, source)) {
        log_.add(event::TraitFired{who(source.owner), &trait});
    }
    const std::optional<ActorRef> outer = std::exchange(traitOwner_, source.owner);
    run(trait.effects, source);
    traitOwner_ = outer;
}

void Scene::runDeathTraits(ActorRef dead, ActorRef source) {
    const std::optional<ActorRef> outer = std::exchange(dying_, dead);
    trigger(Trigger::Death, provokedBy(source, dead));
    dying_ = outer;
}

} // namespace frostline
