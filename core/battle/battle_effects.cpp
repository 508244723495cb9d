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

ActorRefs BattleScene::alliesOf(ActorRef enemy) const {
    ActorRefs allies = foesOf(ActorRef::player());
    allies.erase(allies.begin() + enemy.index);
    return allies;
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
    if (const Domain domain = infoOf(effect.action).domain; domain == Domain::Run) {
        deferredEffects_.push_back({&effect, amount});
    } else if (domain == Domain::Board && !rehearsing_) {
        const Uncovered uncovered = hero_.board.perform(rules_, effect, amount, log_);
        if (source.owner.isPlayer() && !iceAsEnemiesBegan_) {
            answer(uncovered, source.foe->index);
        }
    }
}

/// An `on_clear` sets off no other, or it could go on for ever.
void BattleScene::answer(const Uncovered& uncovered, std::optional<int> target) {
    if (!uncovered.hazards.empty() && !std::exchange(isInOnClear_, true)) {
        for (const HazardId hazard : uncovered.hazards) {
            run(rules_.hazards[hazard].onClear, playerAimingAt(target));
        }
        isInOnClear_ = false;
    }
    for (int melt = 0; melt < uncovered.melts; ++melt) {
        triggerAll(Trigger::IceMelted);
    }
}

void BattleScene::reportPlacing(int slot) {
    ++newcomers_;
    if (log_.listensFor<event::Detail>()) {
        log_.addDetail(event::FoePlaced{slot, std::make_shared<Foe>(battle_.foes[slot])});
    }
}

void BattleScene::noteForm(int index, EnemyId form) {
    Foe& foe = battle_.foes[index];
    foe.met = foe.counted();
    foe.enemy = form;
    foe.lastFormOfFirst = foe.summoned == 0 ? form : foe.lastFormOfFirst;
    reportPlacing(index);
}

void BattleScene::seatSummonses() {
    for (const Summons& summons : std::exchange(summonses_, {})) {
        if (const std::optional<int> slot = battle_.summon(rules_, summons.enemy)) {
            reportPlacing(*slot);
            log_.add(event::Summoned{who({*slot}), *summons.by.enemy});
        }
    }
}

void BattleScene::strike(ActorRef foe, int count) {
    IntentRow& row = battle_.foes[foe.index].row;
    for (; count > 0 && !row.empty(); --count) {
        log_.add(event::IntentStruck{who(foe), row.front().id, battle_.foes[foe.index].drawnAs});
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
        return;
    }
    battle_.foes[dead.index].row.clear();
    if (rules_.uses(Trigger::AllyDied)) {
        for (const ActorRef ally : alliesOf(dead)) {
            trigger(Trigger::AllyDied, sourceFor(ally));
        }
    }
}

} // namespace frostline
