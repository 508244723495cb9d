#include "core/combat/scene.h"

#include "core/combat/damage.h"

namespace frostline {

namespace {

inline int scaledByStatuses(int amount, const Actor& bearer, Decimal Status::*factor,
                            const Ruleset& rules) {
    for (const ActiveStatus& active : bearer.statuses) {
        amount = scaledDamage(amount, *rules.statuses[active.status].design.*factor);
    }
    return amount;
}

} // namespace

inline std::optional<int> Scene::amountOf(const Effect& effect, const EffectSource& source) {
    if (source.isSelfInflicted && targetOf(effect) == Target::Foe) {
        return std::nullopt;
    }
    Variables variables;
    if (effect.condition || !effect.amount.isNumber()) {
        variables = variablesOf(source);
        variables[Variable::Tiles] = source.tiles;
        variables[Variable::Cascade] = source.cascade;
        variables[Variable::Longest] = source.longest;
        if (source.owner.isPlayer()) {
            variables.counters = {counters_.data(), counters_.size()};
        }
    }
    return settle(effect, variables);
}

/// Whether any of them has both a condition that holds and somebody to act on.
bool Scene::wouldAct(const Effects& effects, const EffectSource& source) {
    const auto isAlive = [this](ActorRef target) { return actorAt(target).isAlive(); };
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        return amountOf(effect, source) &&
               (!affectsActors(effect.action) ||
                std::ranges::any_of(targetsOf(effect, source), isAlive));
    });
}

void Scene::run(const Effects& effects, const EffectSource& source) {
    for (const Effect& effect : effects) {
        if (const std::optional<int> amount = amountOf(effect, source)) {
            perform(effect, *amount, source);
        }
    }
}

void Scene::runAsThing(Killer thing, const Effects& effects, const EffectSource& source) {
    const Killer outer = std::exchange(acting_, thing);
    run(effects, source);
    acting_ = outer;
}

void Scene::perform(const Effect& effect, int amount, const EffectSource& source) {
    // A status may give an enemy an action that only the player can use.
    if (!source.owner.isPlayer() && infoOf(effect.action).usableBy == UsableBy::Player) {
        return;
    }
    // Most effects have one target, and bots run them too often to make a list of it.
    if (infoOf(effect.action).domain == Domain::Side) {
        performOnSide(effect, amount, source.owner);
    } else if (!affectsActors(effect.action)) {
        performOther(effect, amount, source);
    } else if (targetOf(effect) == Target::Self) {
        affect(source.owner, effect, amount, source.owner);
    } else if (targetOf(effect) == Target::Foe && source.foe) {
        affect(*source.foe, effect, amount, source.owner);
    } else {
        for (const ActorRef target : targetsOf(effect, source)) {
            affect(target, effect, amount, source.owner);
        }
    }
}

ActorRefs Scene::targetsOf(const Effect& effect, const EffectSource& source) const {
    switch (targetOf(effect)) {
    case Target::Self:
        return {source.owner};
    case Target::Foe:
        return source.foe ? ActorRefs{*source.foe} : ActorRefs();
    case Target::All:
        return foesOf(source.owner);
    case Target::Allies:
        return source.owner.isPlayer() ? ActorRefs() : alliesOf(source.owner);
    case Target::Crossed:
        break;
    }
    return source.owner.isPlayer() ? crossedFoes() : ActorRefs();
}

void Scene::damage(ActorRef source, ActorRef target, int amount, int least) {
    Actor& actor = actorAt(target);
    if (!isThingActing()) {
        amount = scaledByStatuses(amount, actorAt(source), &Status::damageDealt, rules_);
    }
    amount = std::max(scaledByStatuses(amount, actor, &Status::damageTaken, rules_), least);
    const int afterDefence = std::max(amount - actor.defence, least);
    const int blocked = std::min(afterDefence, actor.block);
    actor.block -= blocked;
    takeHp(source, target,
           {.amount = amount, .defended = amount - afterDefence, .blocked = blocked});
    if (afterDefence > blocked && actor.isAlive() &&
        (traitOwner_ || mayTrigger(Trigger::Damaged, target))) {
        EffectSource provoked = provokedBy(source, target);
        provoked.isSelfInflicted = source == target;
        trigger(Trigger::Damaged, provoked);
    }
}

void Scene::takeHp(ActorRef source, ActorRef target, const Hit& hit) {
    Actor& actor = actorAt(target);
    const int hpLost = std::min(hit.amount - hit.defended - hit.blocked, actor.hp);
    actor.hp -= hpLost;
    hpTakenFromEnemies_ +=
        target.isPlayer() ? 0 : std::min(hpLost, Expression::limit - hpTakenFromEnemies_);
    if (log_.listensFor<event::Damaged>()) {
        report(hit, source, target, hpLost);
    }
    if (hpLost > 0 && !actor.isAlive()) {
        die(target, source);
    }
}

void Scene::report(const Hit& hit, ActorRef source, ActorRef target, int hpLost) {
    const Actor& actor = actorAt(target);
    log_.add(event::Damaged{who(target), who(source), hit.amount, hit.defended, hit.blocked, hpLost,
                            actor.hp, actor.block});
}

void Scene::die(ActorRef dead, ActorRef source) {
    log_.add(event::Died{who(dead)});
    const std::optional<EnemyId> enemy = who(source).counted();
    const Killer killer = enemy ? Killer(*enemy) : acting_;
    runDeathTraits(dead, source);
    if (!actorAt(dead).isAlive()) {
        onDeath(dead, killer);
    }
}

void Scene::expireBlock(ActorRef owner) {
    if (std::exchange(actorAt(owner).block, 0) > 0) {
        log_.addDetail(event::BlockExpired{who(owner)});
    }
}

template <>
void Scene::rule<Action::Damage>(ActorRef target, const Effect&, int amount, ActorRef source) {
    damage(source, target, amount);
}

template <>
void Scene::rule<Action::LoseHp>(ActorRef target, const Effect&, int amount, ActorRef source) {
    takeHp(source, target, {.amount = amount});
}

template <>
void Scene::rule<Action::Heal>(ActorRef target, const Effect&, int amount, ActorRef) {
    Actor& actor = actorAt(target);
    const int healed = std::min(amount, actor.maxHp - actor.hp);
    if (healed > 0) {
        actor.hp += healed;
        log_.add(event::Healed{who(target), healed, actor.hp});
    }
}

template <>
void Scene::rule<Action::Block>(ActorRef target, const Effect&, int amount, ActorRef) {
    Actor& actor = actorAt(target);
    const int gained = std::min(amount, maxAmount - actor.block);
    if (gained > 0) {
        actor.block += gained;
        log_.add(event::BlockGained{who(target), gained, actor.block});
    }
}

template <>
void Scene::rule<Action::Status>(ActorRef target, const Effect& effect, int amount, ActorRef) {
    if (Actor& actor = actorAt(target); amount > actor.turnsOf(effect.named<StatusId>())) {
        actor.setStatus(effect.named<StatusId>(), amount, rules_);
        log_.add(event::StatusGained{who(target), effect.named<StatusId>(), amount});
    }
}

template <>
void Scene::rule<Action::Cure>(ActorRef target, const Effect& effect, int, ActorRef) {
    const auto borne = actorAt(target).statuses;
    for (const auto [status, turns] : borne) {
        if (effect.entry ? status == effect.named<StatusId>()
                         : rules_.statuses[status].design->harmful) {
            endStatus(target, status);
        }
    }
}

inline void Scene::affect(ActorRef target, const Effect& effect, int amount, ActorRef source) {
    if (actorAt(target).isAlive()) {
        ifInDomain<Domain::Actors>(effect.action, [&]<Action action> {
            rule<action>(target, effect, amount, isThingActing() ? target : source);
        });
    }
}

} // namespace frostline
