#include "core/run/dungeon_scene.h"

#include "core/dungeon/paths.h"
#include "core/run/roaming.h"
#include "core/run/scheduler.h"

namespace frostline {
namespace {

constexpr int joiningDistance = 3;

} // namespace

std::optional<Refusal> refusalOfMove(const Floor& floor, Direction direction) {
    const Tile tile = floor.terrain.at(floor.player + direction);
    if (!isWalkable(tile) || !hasRoomToPass(floor.terrain.passable(), floor.player, direction)) {
        return Refusal::Blocked;
    }
    return isLock(tile) && !floor.keys.opens(tile) ? std::optional(Refusal::Locked) : std::nullopt;
}

void DungeonScene::movePlayer(Direction direction) {
    const Point cell = floor_.player + direction;
    if (const std::optional<int> monster = floor_.monsterAt(cell)) {
        bump(ActorRef::player(), {*monster});
    } else {
        enter(cell);
    }
}

void DungeonScene::enter(Point cell) {
    const Point from = std::exchange(floor_.player, cell);
    log_.add(event::Moved{who(ActorRef::player()), from});
    const Tile tile = floor_.terrain.at(cell);
    if (tile == Tile::Door) {
        floor_.terrain.set(cell, Tile::OpenDoor);
        log_.add(event::DoorOpened{who(ActorRef::player())});
    } else if (isLock(tile)) {
        floor_.terrain.set(cell, Tile::OpenDoor);
        log_.add(event::LockOpened{letterIndex(tile), cell});
    } else if (isKey(tile)) {
        floor_.terrain.set(cell, Tile::Floor);
        floor_.keys.add(letterIndex(tile));
        log_.add(event::KeyTaken{letterIndex(tile)});
    }
    floor_.look();
}

void DungeonScene::passTime() {
    const int actors = static_cast<int>(floor_.monsters.size()) + 1;
    const auto inTurnOrder = [this](int place) -> Actor& { return actorAt({place - 1}); };
    while (state_.hero.actor.isAlive() && combatants_.empty()) {
        const ActorRef next{nextToAct(actors, inTurnOrder) - 1};
        if (next.isPlayer()) {
            return;
        }
        moveMonster(next.index);
    }
}

void DungeonScene::moveMonster(int index) {
    Monster& monster = floor_.monsters[index];
    const auto step = chooseStep(monster, rules_.enemies[monster.enemy].design->roaming, floor_);
    if (!step) {
        return;
    }
    if (monster.cell + *step == floor_.player) {
        bump({index}, ActorRef::player());
        return;
    }
    const Point from = std::exchange(monster.cell, monster.cell + *step);
    if (log_.isListening()) {
        log_.add(event::Moved{who({index}), from});
    }
    if (floor_.terrain.at(monster.cell) == Tile::Door) {
        floor_.terrain.set(monster.cell, Tile::OpenDoor);
        floor_.look();
        log_.add(event::DoorOpened{who({index})});
    }
}

void DungeonScene::bump(ActorRef attacker, ActorRef defender) {
    log_.add(event::Bumped{who(attacker), who(defender)});
    damage(attacker, defender, actorAt(attacker).attack, 1);
    callBattleWith(attacker.isPlayer() ? defender : attacker);
}

void DungeonScene::callBattleWith(ActorRef monster) {
    if (isVermin(monster) || !actorAt(monster).isAlive() || !state_.hero.actor.isAlive()) {
        return;
    }
    std::vector<std::pair<std::size_t, int>> stepsAndIndices;
    for (const ActorRef other : foesOf(ActorRef::player())) {
        if (other == monster || isVermin(other) || !actorAt(other).isAlive()) {
            continue;
        }
        const Point cell = floor_.monsters[other.index].cell;
        if (auto route = routeTo(floor_.terrain.passable(), cell, floor_.player, joiningDistance)) {
            stepsAndIndices.emplace_back(route->size(), other.index);
        }
    }
    std::ranges::sort(stepsAndIndices);
    combatants_ = {monster};
    for (const auto& [steps, index] : stepsAndIndices) {
        if (combatants_.size() < maxFoes) {
            combatants_.push_back({index});
        }
    }
}

bool DungeonScene::isVermin(ActorRef monster) const {
    return rules_.enemies[floor_.monsters[monster.index].enemy].isVermin();
}

void DungeonScene::removeDead() {
    std::erase_if(floor_.monsters, [](const Monster& monster) { return !monster.actor.isAlive(); });
}

Actor& DungeonScene::actorAt(ActorRef actor) {
    return actor.isPlayer() ? state_.hero.actor : floor_.monsters[actor.index].actor;
}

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

void DungeonScene::readVariables(const EffectSource& source, Variables& variables) const {
    variables[Variable::Depth] = state_.depth;
    variables[Variable::Wave] = state_.wave;
    if (source.owner.isPlayer()) {
        variables[Variable::Ice] = state_.hero.board.ice().cellCount();
    }
}

void DungeonScene::performOther(const Effect& effect, int amount, const EffectSource&) {
    performOnRun(effect.action, amount);
}

void DungeonScene::performOnRun(Action action, int) {
    if (action == Action::Reveal) {
        floor_.seen = BitGrid(floor_.seen.width(), floor_.seen.height()).inverted();
        log_.add(event::FloorRevealed{});
    }
}

void DungeonScene::onDeath(ActorRef dead, ActorRef killer) {
    if (dead.isPlayer()) {
        state_.hero.killer = who(killer).enemy;
    }
}

} // namespace frostline
