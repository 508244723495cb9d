// What effects see and do in the dungeon: DungeonScene's side of Scene.

#include "core/battle/variables.h"
#include "core/reachability/reachability.h"
#include "core/run/dungeon_scene.h"
#include "core/run/run_actions.h"
#include "core/run/spawning.h"

namespace frostline {

Who DungeonScene::who(ActorRef actor) const {
    if (actor.isPlayer()) {
        return {.cell = floor_.player};
    }
    const Monster& monster = floor_.monsters[actor.index];
    return {monster.enemy, monster.number, monster.cell, floor_.visible.test(monster.cell),
            monster.met};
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

/// Those near enough to join its battle, as the crow flies.
ActorRefs DungeonScene::alliesOf(ActorRef enemy) const {
    ActorRefs allies;
    for (int index = 0; index < std::ssize(floor_.monsters); ++index) {
        const int steps =
            stepsInTheOpen(floor_.monsters[index].cell, floor_.monsters[enemy.index].cell);
        if (index != enemy.index && steps <= rules_.project.battle.joinSteps) {
            allies.push_back({index});
        }
    }
    return allies;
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
    for (const FloorObject& object : floor_.objects) {
        places.set(object.cell, false);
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
    state_.hero.board.perform(rules_, effect, amount, log_);
    performOnRun(rules_, state_, effect, amount, log_);
}

void DungeonScene::onDeath(ActorRef dead, Killer killer) {
    if (dead.isPlayer()) {
        state_.hero.killer = killer;
        return;
    }
    if (crowd_) {
        crowd_->note(floor_.monsters[dead.index].cell, false);
    }
    if (!floor_.monsters[dead.index].isSummoned && std::ranges::count(fallen_, dead) == 0) {
        fallen_.push_back(dead);
    }
}

void DungeonScene::reportPlacing(int index) {
    if (crowd_) {
        crowd_->note(floor_.monsters[index].cell, true);
    }
    if (log_.listensFor<event::Detail>()) {
        log_.addDetail(event::MonsterPlaced{std::make_shared<Monster>(floor_.monsters[index])});
    }
}

void DungeonScene::noteForm(int index, EnemyId form) {
    Monster& monster = floor_.monsters[index];
    monster.met = monster.counted();
    monster.enemy = form;
    reportPlacing(index);
}

void DungeonScene::placeSummons(const Summons& summons) {
    const auto isSummoned = [](const Monster& monster) {
        return monster.isSummoned && monster.actor.isAlive();
    };
    if (std::ranges::count_if(floor_.monsters, isSummoned) < maxSummonedOnFloor &&
        !spawnAround(rules_, floor_, summons.enemy, summons.by.cell).empty()) {
        floor_.monsters.back().isSummoned = true;
        const int index = static_cast<int>(floor_.monsters.size()) - 1;
        reportPlacing(index);
        log_.add(event::Summoned{who({index}), summons.by.enemy});
    }
}

const EnemyRules& DungeonScene::formWith(const Monster& monster, bool (*has)(const Enemy&)) const {
    const EnemyRules& last = rules_.enemies[monster.enemy];
    return has(*last.design) ? last : rules_.enemies[monster.counted()];
}

// A reward may kill more, but never a monster that was summoned since, so this ends.
void DungeonScene::finishEffects() {
    for (std::size_t next = 0; next < fallen_.size() && state_.hero.actor.isAlive(); ++next) {
        const EnemyRules& form =
            formWith(floor_.monsters[fallen_[next].index],
                     [](const Enemy& enemy) { return !enemy.onVictory.empty(); });
        if (!form.onVictory.empty()) {
            run(form.onVictory, sourceFor(ActorRef::player()));
        }
    }
    fallen_.clear();
    for (const Summons& summons : std::exchange(summonses_, {})) {
        placeSummons(summons);
    }
}

} // namespace frostline
