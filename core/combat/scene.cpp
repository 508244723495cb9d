#include "core/combat/scene.h"

namespace frostline {

bool dependsOnFoe(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
        return targetOf(effect) == Target::Foe || reads(effect, Variable::Seat) ||
               reads(effect, Variable::Distance);
    });
}

inline std::optional<int> Scene::amountOf(const Effect& effect, const EffectSource& source) {
    if (source.isSelfInflicted && targetOf(effect) == Target::Foe) {
        return std::nullopt;
    }
    Variables variables;
    if (effect.condition || !effect.amount.isNumber()) {
        const Actor& owner = actorAt(source.owner);
        variables[Variable::Attack] = owner.attack;
        variables[Variable::Hp] = owner.hp;
        variables[Variable::MaxHp] = owner.maxHp;
        variables[Variable::Tiles] = source.tiles;
        variables[Variable::Cascade] = source.cascade;
        readVariables(source, variables);
    }
    return settledAmount(effect, variables);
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

void Scene::perform(const Effect& effect, int amount, const EffectSource& source) {
    // Most effects have one target, and bots run them too often to make a list of it.
    if (!affectsActors(effect.action)) {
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
    case Target::Crossed:
        break;
    }
    return source.owner.isPlayer() ? crossedFoes() : ActorRefs();
}

void Scene::affect(ActorRef target, const Effect& effect, int amount, ActorRef source) {
    if (!actorAt(target).isAlive()) {
        return;
    }
    switch (effect.action) {
    case Action::Damage:
        damage(source, target, amount);
        break;
    case Action::LoseHp:
        takeHp(source, target, {.amount = amount});
        break;
    case Action::Heal:
        heal(target, amount);
        break;
    case Action::Block:
        gainBlock(target, amount);
        break;
    case Action::Status:
        gainStatus(target, *effect.status, amount);
        break;
    default:
        cure(target, effect.status);
        break;
    }
}

void Scene::damage(ActorRef source, ActorRef target, int amount, int least) {
    Actor& actor = actorAt(target);
    amount = std::max(adjustedByStatuses(amount, source, target), least);
    const int afterDefence = std::max(amount - actor.defence, least);
    const int blocked = std::min(afterDefence, actor.block);
    actor.block -= blocked;
    takeHp(source, target,
           {.amount = amount, .defended = amount - afterDefence, .blocked = blocked});
    if (afterDefence > blocked && actor.isAlive()) {
        EffectSource provoked = provokedBy(source, target);
        provoked.isSelfInflicted = source == target;
        trigger(Trigger::Damaged, provoked);
    }
}

void Scene::takeHp(ActorRef source, ActorRef target, const Hit& hit) {
    Actor& actor = actorAt(target);
    const int hpLost = std::min(hit.amount - hit.defended - hit.blocked, actor.hp);
    actor.hp -= hpLost;
    if (log_.listensFor<event::Damaged>()) {
        log_.add(event::Damaged{who(target), who(source), hit.amount, hit.defended, hit.blocked,
                                hpLost, actor.hp, actor.block});
    }
    if (hpLost > 0 && !actor.isAlive()) {
        die(target, source);
    }
}

void Scene::die(ActorRef dead, ActorRef source) {
    log_.add(event::Died{who(dead)});
    const std::optional<EnemyId> enemy = who(source).enemy;
    onDeath(dead, enemy ? Killer(*enemy) : actingStatus_ ? Killer(*actingStatus_) : Killer());
    trigger(Trigger::Death, provokedBy(source, dead));
}

void Scene::heal(ActorRef target, int amount) {
    Actor& actor = actorAt(target);
    const int healed = std::min(amount, actor.maxHp - actor.hp);
    if (healed > 0) {
        actor.hp += healed;
        log_.add(event::Healed{who(target), healed, actor.hp});
    }
}

void Scene::gainBlock(ActorRef target, int amount) {
    Actor& actor = actorAt(target);
    const int gained = std::min(amount, maxAmount - actor.block);
    if (gained > 0) {
        actor.block += gained;
        log_.add(event::BlockGained{who(target), gained, actor.block});
    }
}

} // namespace frostline
