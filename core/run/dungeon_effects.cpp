// What effects see and do in the dungeon: DungeonScene's side of Scene.

#include "core/battle/variables.h"
#include "core/reachability/reachability.h"
#include "core/run/dungeon_scene.h"
#include "core/run/run_actions.h"

namespace frostline {

Who DungeonScene::who(ActorRef actor) const {
    if (actor.isPlayer()) {
        return {.cell = floor_.player};
    }
    const Monster& monster = floor_.monsters[actor.index];
    return {monster.enemy, monster.number, monster.cell, floor_.visible.test(monster.cell)};
}

/// In the dungeon, foes are those in sight.
ActorRefs DungeonScene::foesOf(ActorRef actor) const {
    if (!actor.isPlayer()) {
        return who(actor).seen ? ActorRefs{ActorRef::player()} : ActorRefs();
    }
    ActorRefs foes;
    for (int index = 0; index < std::ssize(floor_.monsters); ++index) {
        if (floor_.visible.test(floor_.monsters[index].cell)) {
            foes.push_back({index});
        }
    }
    return foes;
}

EffectSource DungeonScene::sourceFor(ActorRef owner) const {
    if (!owner.isPlayer()) {
        return {owner, who(owner).seen ? std::optional(ActorRef::player()) : std::nullopt};
    }
    const std::optional<int> nearest = floor_.monsterInSight();
    return {owner, nearest ? std::optional(ActorRef{*nearest}) : std::nullopt};
}

Variables DungeonScene::variablesOf(const EffectSource& source) const {
    const Point toFoe = source.foe ? who(*source.foe).cell - who(source.owner).cell : Point();
    const bool isPlayer = source.owner.isPlayer();
    return dungeonVariables(
        isPlayer ? state_.hero.actor : floor_.monsters[source.owner.index].actor, state_.depth,
        state_.wave, toFoe, isPlayer ? state_.hero.board.ice().cellCount() : 0);
}

/// Only to a cell that the keys held can reach, so that nobody lands behind a lock for good.
template <>
void DungeonScene::rule<Action::Teleport>(int) {
    BitGrid places =
        reachableWith(floor_.terrain, floor_.player, floor_.keys) & floor_.terrain.plainFloor();
    places.set(floor_.player, false);
    for (const Monster& monster : floor_.monsters) {
        places.set(monster.cell, false);
    }
    if (places.any() && state_.hero.actor.isAlive()) {
        const Point cell = places.nthCell(state_.hero.effectStream.below(places.count()));
        log_.add(event::Teleported{std::exchange(floor_.player, cell), cell});
        provoked_.reset();
        arriveAt(cell);
    }
}

void DungeonScene::performOther(const Effect& effect, int amount, const EffectSource&) {
    ifInDomain<Domain::Floor>(effect.action, [&]<Action action> { rule<action>(amount); });
    state_.hero.board.perform(effect.action, amount, log_);
    performOnRun(rules_, state_, effect.action, amount, log_);
}

void DungeonScene::onDeath(ActorRef dead, Killer killer) {
    if (dead.isPlayer()) {
        state_.hero.killer = killer;
    } else if (crowd_) {
        crowd_->note(floor_.monsters[dead.index].cell, false);
    }
}

} // namespace frostline
