#include "core/combat/scene.h"

namespace frostline {

Target targetOf(const Effect& effect) {
    const bool isHostile = effect.action == Action::Damage || effect.action == Action::Strike;
    return effect.target.value_or(isHostile ? Target::Foe : Target::Self);
}

void Scene::run(const Effects& effects, const EffectSource& source) {
    for (const Effect& effect : effects) {
        const Actor& owner = actorAt(source.owner);
        Variables variables;
        variables[Variable::Attack] = owner.attack;
        variables[Variable::Hp] = owner.hp;
        variables[Variable::MaxHp] = owner.maxHp;
        variables[Variable::Tiles] = source.tiles;
        variables[Variable::Cascade] = source.cascade;
        readVariables(source, variables);
        if (const std::optional<int> amount = settledAmount(effect, variables)) {
            perform(effect, *amount, source);
        }
    }
}

void Scene::perform(const Effect& effect, int amount, const EffectSource& source) {
    if (!affectsActors(effect.action)) {
        performOther(effect, amount, source);
        return;
    }
    for (const ActorRef target : targetsOf(effect, source)) {
        // A trait that an earlier target set off may have killed this one.
        if (actorAt(target).isAlive()) {
            affect(target, effect, amount, source.owner);
        }
    }
}

ActorRefs Scene::targetsOf(const Effect& effect, const EffectSource& source) {
    ActorRefs targets;
    switch (targetOf(effect)) {
    case Target::Self:
        targets.push_back(source.owner);
        break;
    case Target::Foe:
        if (source.foe) {
            targets.push_back(*source.foe);
        }
        break;
    case Target::All:
        targets = foesOf(source.owner);
        break;
    case Target::Crossed:
        targets = source.owner.isPlayer() ? crossedFoes() : ActorRefs();
        break;
    }
    const auto isDead = [this](ActorRef target) { return !actorAt(target).isAlive(); };
    targets.erase(std::remove_if(targets.begin(), targets.end(), isDead), targets.end());
    return targets;
}

void Scene::affect(ActorRef target, const Effect& effect, int amount, ActorRef source) {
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
        trigger(Trigger::Damaged, provokedBy(source, target));
    }
}

void Scene::takeHp(ActorRef source, ActorRef target, event::Damaged hit) {
    Actor& actor = actorAt(target);
    hit.hpLost = std::min(hit.amount - hit.defended - hit.blocked, actor.hp);
    actor.hp -= hit.hpLost;
    if (log_.isListening()) {
        hit.who = who(target);
        hit.source = who(source);
        hit.hp = actor.hp;
        hit.block = actor.block;
        log_.add(hit);
    }
    if (hit.hpLost > 0 && !actor.isAlive()) {
        log_.add(event::Died{who(target)});
        const std::optional<EnemyId> enemy = who(source).enemy;
        onDeath(target, enemy ? Killer(*enemy) : actingStatus_ ? Killer(*actingStatus_) : Killer());
        trigger(Trigger::Death, provokedBy(source, target));
    }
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
