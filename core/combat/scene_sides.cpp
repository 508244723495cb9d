// Forms, summons and counters: the actions of `Domain::Side`.

#include "core/combat/scene.h"

#include <algorithm>

namespace frostline {

/// More than any scene has room for.
constexpr int mostSummonsesWaiting = 32;

template <>
void Scene::sideRule<Action::Become>(const Effect& effect, int, ActorRef owner) {
    const auto form = effect.named<EnemyId>();
    const EnemyId from = *who(owner).enemy;
    Actor& actor = actorAt(owner);
    const bool rises = !actor.isAlive();
    if (admits(form) && (rises ? dying_ == owner : form != from)) {
        actor.become(*rules_.enemies[form].design, rules_);
        noteForm(owner.index, form);
        log_.add(event::Became{who(owner), from, actor.hp, rises});
    }
}

template <>
void Scene::sideRule<Action::Summon>(const Effect& effect, int amount, ActorRef owner) {
    if (admits(effect.named<EnemyId>())) {
        summonses_.insert(summonses_.end(),
                          std::min<std::size_t>(amount, mostSummonsesWaiting - summonses_.size()),
                          {effect.named<EnemyId>(), who(owner)});
    }
}

template <>
void Scene::sideRule<Action::Gain>(const Effect& effect, int amount, ActorRef) {
    addToCounter(effect.named<CounterId>(), amount);
}

template <>
void Scene::sideRule<Action::Spend>(const Effect& effect, int amount, ActorRef) {
    addToCounter(effect.named<CounterId>(), -amount);
}

void Scene::addToCounter(CounterId counter, int amount) {
    int& value = counters_[counter.index()];
    if (const int change = std::clamp(value + amount, 0, maxAmount) - value; change != 0) {
        value += change;
        log_.add(event::CounterChanged{counter, change, value});
    }
}

void Scene::performOnSide(const Effect& effect, int amount, ActorRef owner) {
    ifInDomain<Domain::Side>(effect.action,
                             [&]<Action action> { sideRule<action>(effect, amount, owner); });
}

} // namespace frostline
