#include "core/combat/actor.h"

namespace frostline {
namespace {

void add(Modifiers& sum, const Modifiers& more, int sign) {
    sum.attack += sign * more.attack;
    sum.defence += sign * more.defence;
    sum.speed += sign * more.speed;
}

void refreshStats(Actor& actor, const Ruleset& rules) {
    Modifiers sum = actor.base;
    for (const ActiveStatus& active : actor.statuses) {
        add(sum, rules.statuses[active.status].design->modifiers, 1);
    }
    actor.attack = std::clamp(sum.attack, 0, maxAmount);
    actor.defence = std::clamp(sum.defence, 0, maxAmount);
    actor.speed = std::clamp(sum.speed, slowestSpeed, fastestSpeed);
}

} // namespace

int Actor::turnsOf(StatusId status) const {
    const auto found = std::ranges::find(statuses, status, &ActiveStatus::status);
    return found == statuses.end() ? 0 : found->turns;
}

void Actor::setStatus(StatusId status, int turns, const Ruleset& rules) {
    auto place = std::ranges::lower_bound(statuses, status, {}, &ActiveStatus::status);
    if (turnsOf(status) > 0) {
        place = statuses.erase(place);
    }
    if (turns > 0) {
        statuses.insert(place, {status, turns});
    }
    refreshStats(*this, rules);
}

void Actor::removeStatuses(const Ruleset& rules) {
    statuses.clear();
    refreshStats(*this, rules);
}

void Actor::become(const Enemy& form, const Ruleset& rules) {
    hp = isAlive() ? std::min(hp, form.hp) : form.hp;
    maxHp = form.hp;
    base = from(form).base;
    refreshStats(*this, rules);
}

void Actor::addToBase(const Modifiers& modifiers, int sign, const Ruleset& rules) {
    add(base, modifiers, sign);
    refreshStats(*this, rules);
}

} // namespace frostline
