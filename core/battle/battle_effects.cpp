// What effects see and do in a battle: BattleScene's side of Scene.

#include "core/battle/battle_scene.h"
#include "core/effects/effect_context.h"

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

void BattleScene::readVariables(const EffectSource& source, Variables& variables) const {
    const ActorRef seated = source.owner.isPlayer() ? *source.foe : source.owner;
    const int seat = battle_.foes[seated.index].seat.position;
    variables[Variable::Depth] = battle_.depth;
    variables[Variable::Wave] = battle_.wave;
    variables[Variable::Marker] = battle_.marker;
    variables[Variable::Seat] = seat;
    variables[Variable::Distance] = std::abs(battle_.marker - seat);
    if (source.owner.isPlayer()) {
        variables[Variable::Round] = battle_.round;
        variables[Variable::Crossings] = battle_.crossings;
        variables[Variable::Ink] = battle_.ink;
        variables[Variable::Ice] = iceAsEnemiesBegan_.value_or(hero_.board.ice().cellCount());
        variables[Variable::Hand] = static_cast<int>(battle_.piles.hand.size());
    }
}

void BattleScene::performOther(const Effect& effect, int amount, const EffectSource& source) {
    if (!source.owner.isPlayer() && !canWork(effect.action, EffectContext::Enemy)) {
        return;
    }
    switch (effect.action) {
    case Action::Ink:
        gainInk(amount);
        break;
    case Action::Draw:
        battle_.piles.drawCards(amount, hero_.deckStream, log_);
        break;
    case Action::Swaps:
        gainSwaps(amount);
        break;
    case Action::Strike:
        for (const ActorRef foe : targetsOf(effect, source)) {
            strike(foe, amount);
        }
        break;
    case Action::Blank:
        battle_.piles.blank(amount, hero_.effectStream, log_);
        break;
    case Action::Freeze:
        if (!rehearsing_) {
            hero_.board.freeze(amount, IceCause::Effect, log_);
        }
        break;
    case Action::Melt:
        if (!rehearsing_) {
            hero_.board.melt(amount, log_);
        }
        break;
    default:
        errands_.push_back({effect.action, amount});
        break;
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

void BattleScene::gainSwaps(int amount) {
    const int gained = std::min(amount, maxAmount - battle_.swapsLeft);
    if (gained > 0) {
        battle_.swapsLeft += gained;
        log_.add(event::SwapsGained{gained});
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
