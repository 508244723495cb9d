#include "core/run/dungeon_scene.h"

#include "core/grid/paths.h"
#include "core/run/items.h"
#include "core/run/roaming.h"
#include "core/run/run_actions.h"
#include "core/run/scheduler.h"

namespace frostline {

std::optional<Refusal> refusalOfMove(const Floor& floor, Direction direction) {
    const Tile tile = floor.terrain.at(floor.player + direction);
    if (!isWalkable(tile) || !hasRoomToPass(floor.terrain.passable(), floor.player, direction)) {
        return Refusal::Blocked;
    }
    return isLock(tile) && !floor.keys.opens(tile) ? std::optional(Refusal::Locked) : std::nullopt;
}

void DungeonScene::act(const Command& command) {
    if (const auto* move = std::get_if<Move>(&command)) {
        movePlayer(move->direction);
    } else if (const auto* use = std::get_if<UseItem>(&command)) {
        useItem(*use);
    } else if (std::holds_alternative<UseObject>(command)) {
        setOffObject(ActorRef::player(), ObjectTrigger::Use);
    }
    if (state_.hero.actor.isAlive()) {
        starve(digest(rules_, state_, log_));
    }
    endAction(ActorRef::player());
}

/// A battle is called only now, since a status may yet kill one of the two.
void DungeonScene::endAction(ActorRef actor) {
    if (!actorAt(actor).statuses.empty()) {
        tickStatuses(actor);
    }
    if (!fallen_.empty() || !summonses_.empty()) {
        finishEffects();
    }
    if (provoked_) {
        callBattleWith(*std::exchange(provoked_, std::nullopt));
    }
}

void DungeonScene::starve(int hp) {
    if (hp > 0) {
        log_.add(event::Starved{});
        takeHp(ActorRef::player(), ActorRef::player(), {.amount = hp});
        state_.hero.killer = state_.hero.actor.isAlive() ? Killer() : Starvation();
    }
}

void DungeonScene::useItem(const UseItem& use) {
    EffectSource source{ActorRef::player()};
    std::optional<Who> target;
    if (const std::optional<int> monster = floor_.monsterInSight(use.target)) {
        source.foe = ActorRef{*monster};
        target = who(*source.foe);
    }
    if (rules_.items[use.item].kind() == ItemKind::Ammunition) {
        provoked_ = source.foe;
    }
    run(takeForUse(rules_, state_, use.item, target, log_), source);
}

void DungeonScene::movePlayer(Direction direction) {
    const Point cell = floor_.player + direction;
    if (const std::optional<int> monster = floor_.monsterAt(cell)) {
        bump(ActorRef::player(), {*monster});
        return;
    }
    const Point from = std::exchange(floor_.player, cell);
    log_.add(event::Moved{who(ActorRef::player()), from});
    arriveAt(cell);
}

void DungeonScene::arriveAt(Point cell) {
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
    takeItems();
    if (floor_.objects.empty()) {
        floor_.look();
        return;
    }
    reportHiddenObjects();
    floor_.look();
    setOffObject(ActorRef::player(), ObjectTrigger::Step);
}

void DungeonScene::takeItems() {
    const auto isHere = [this](const FloorItem& lying) { return lying.cell == floor_.player; };
    for (const FloorItem& lying : floor_.items) {
        if (isHere(lying)) {
            state_.pack.add(lying.item, lying.count);
            log_.add(event::ItemTaken{seenAs(rules_, state_, lying.item), lying.count, lying.cell});
        }
    }
    std::erase_if(floor_.items, isHere);
}

void DungeonScene::passTime() {
    const auto inTurnOrder = [&player = state_.hero.actor,
                              &monsters = floor_.monsters](int place) -> Actor& {
        return place == 0 ? player : monsters[place - 1].actor;
    };
    crowd_.emplace(floor_);
    for (TurnOrder order; state_.hero.actor.isAlive() && combatants_.empty() &&
                          (state_.offersInARow == 0 || !isChoosing());) {
        const int actors = static_cast<int>(floor_.monsters.size()) + 1;
        const ActorRef next{order.next(actors, inTurnOrder) - 1};
        if (next.isPlayer()) {
            return;
        }
        moveMonster(next.index);
        endAction(next);
    }
}

void DungeonScene::moveMonster(int index) {
    Monster& monster = floor_.monsters[index];
    const auto step =
        chooseStep(monster, rules_.enemies[monster.enemy].design->roaming, floor_, *crowd_);
    if (!step) {
        return;
    }
    if (monster.cell + *step == floor_.player) {
        bump({index}, ActorRef::player());
        return;
    }
    const Point from = std::exchange(monster.cell, monster.cell + *step);
    crowd_->note(from, false);
    crowd_->note(monster.cell, true);
    if (log_.listensFor<event::Moved>()) {
        log_.add(event::Moved{who({index}), from});
    }
    if (floor_.terrain.at(monster.cell) == Tile::Door) {
        floor_.terrain.set(monster.cell, Tile::OpenDoor);
        floor_.look();
        log_.add(event::DoorOpened{who({index})});
    } else if (!floor_.objects.empty()) {
        setOffObject({index}, ObjectTrigger::Step);
    }
}

void DungeonScene::bump(ActorRef attacker, ActorRef defender) {
    log_.add(event::Bumped{who(attacker), who(defender)});
    provoked_ = attacker.isPlayer() ? defender : attacker;
    damage(attacker, defender, actorAt(attacker).attack, 1);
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
        if (auto route = routeTo(floor_.terrain.passable(), cell, floor_.player,
                                 rules_.project.battle.joinSteps)) {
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

void DungeonScene::dropLoot(int index) {
    const Monster& monster = floor_.monsters[index];
    const Drops& drops = formWith(monster, [](const Enemy& enemy) {
                             return !enemy.drops.table.empty();
                         }).design->drops;
    if (monster.isSummoned || drops.table.empty() || !floor_.dropStream.happens(drops.chance)) {
        return;
    }
    if (const WeightedTable<ItemId> table = rules_.itemTable(drops.table, state_.depth);
        !table.empty()) {
        const ItemId item = table.draw(floor_.dropStream);
        const int count = rules_.items[item].design->quantity;
        const Who dead = who({index});
        floor_.items.push_back({item, count, dead.cell, dead.seen});
        log_.add(event::ItemDropped{dead, seenAs(rules_, state_, item), count});
    }
}

void DungeonScene::removeDead() {
    for (int index = 0; index < std::ssize(floor_.monsters); ++index) {
        if (!floor_.monsters[index].actor.isAlive()) {
            dropLoot(index);
        }
    }
    std::erase_if(floor_.monsters, [](const Monster& monster) { return !monster.actor.isAlive(); });
}

} // namespace frostline
