// What effects see and do in a battle: BattleScene's side of Scene.

#include "core/battle/battle_scene.h"
#include "core/battle/variables.h"

namespace frostline {

/// Once the named target is dead, the rest of a cascade goes to the first living enemy.
EffectSource BattleScene::playerAimingAt(std::optional<int> target) const {
    if (!target || !battle_.foes[*target].actor.isAlive()) {
        target = battle_.firstLivingSlot();
    }
    return {.owner = ActorRef::player(), .foe = ActorRef{target.value_or(0)}};
}

EffectSource BattleScene::sourceFor(ActorRef owner) const {
    return owner.isPlayer() ? playerAimingAt({}) : EffectSource{owner, ActorRef::player()};
}

ActorRefs BattleScene::foesOf(ActorRef actor) const {
    if (!actor.isPlayer()) {
        return {ActorRef::player()};
    }
    ActorRefs foes;
    for (int slot = 0; slot < std::ssize(battle_.foes); ++slot) {
        foes.push_back({slot});
    }
    return foes;
}

ActorRefs BattleScene::crossedFoes() const {
    ActorRefs foes;
    for (unsigned slots = battle_.justCrossed; slots != 0; slots &= slots - 1) {
        foes.push_back({std::countr_zero(slots)});
    }
    return foes;
}

Variables BattleScene::variablesOf(const EffectSource& source) const {
    if (const int slot = source.owner.index; !source.owner.isPlayer()) {
        return enemyVariables(battle_.viewOf(battle_.foes[slot].actor, slot));
    }
    return playerVariables(hero_.actor, battle_, source.foe->index,
                           iceAsEnemiesBegan_.value_or(hero_.board.ice().cellCount()));
}

template <>
void BattleScene::rule<Action::Ink>(const Effect&, int amount, const EffectSource&) {
    gainInk(amount);
}

template <>
void BattleScene::rule<Action::Draw>(const Effect&, int amount, const EffectSource&) {
    battle_.piles.drawCards(amount, hero_.deckStream, log_);
}

template <>
void BattleScene::rule<Action::Swaps>(const Effect&, int amount, const EffectSource&) {
    const int gained = std::min(amount, maxAmount - battle_.swapsLeft);
    if (gained > 0) {
        battle_.swapsLeft += gained;
        log_.add(event::SwapsGained{gained});
    }
}

template <>
void BattleScene::rule<Action::Strike>(const Effect& effect, int amount,
                                       const EffectSource& source) {
    for (const ActorRef foe : targetsOf(effect, source)) {
        strike(foe, amount);
    }
}

template <>
void BattleScene::rule<Action::Blank>(const Effect&, int amount, const EffectSource&) {
    if (!rehearsing_) {
        battle_.piles.blank(amount, hero_.effectStream, log_);
    }
}

void BattleScene::performOther(const Effect& effect, int amount, const EffectSource& source) {
    ifInDomain<Domain::Battle>(effect.action,
                               [&]<Action action> { rule<action>(effect, amount, source); });
    if (!rehearsing_) {
        hero_.board.perform(effect.action, amount, log_);
    }
    if (infoOf(effect.action).domain == Domain::Run) {
        deferredEffects_.push_back({effect.action, amount});
    }
}

void BattleScene::strike(ActorRef foe, int count) {
    IntentRow& row = battle_.foes[foe.index].row;
    for (; count > 0 && !row.empty(); --count) {
        log_.add(event::IntentStruck{who(foe), row.front()});
        row.erase(row.begin());
    }
}

void BattleScene::gainInk(int amount) {
    const int gained = std::min(amount, rules_.project.battle.inkCap - battle_.ink);
    if (gained > 0) {
        battle_.ink += gained;
        log_.add(event::InkGained{gained, battle_.ink});
    }
}

void BattleScene::onDeath(ActorRef dead, Killer killer) {
    if (dead.isPlayer()) {
        hero_.killer = killer;
    } else {
        battle_.foes[dead.index].row.clear();
    }
}

} // namespace frostline
