// Traps, levers and altars: the part of DungeonScene that sets them off.

#include "core/run/dungeon_scene.h"

namespace frostline {

// A monster leaves alone what can do nothing to it, so that it spends no one else's prize.
void DungeonScene::setOffObject(ActorRef actor, ObjectTrigger trigger) {
    const Who setter = who(actor);
    const std::optional<int> index = floor_.readyObjectAt(setter.cell, trigger, rules_);
    if (!index) {
        return;
    }
    FloorObject& placed = floor_.objects[*index];
    const ObjectRules& object = rules_.objects[placed.object];
    const Effects& effects = actor.isPlayer() ? object.effects : object.onMonsters;
    const std::optional<int> opens = chosenIndex(object.design->opens);
    if (!actor.isPlayer() && effects.empty() && !opens) {
        return;
    }
    placed.isSpent = object.design->once;
    placed.seen = placed.seen || floor_.visible.test(placed.cell);
    log_.add(event::ObjectFired{setter, placed.object});
    if (opens) {
        openLocks(*opens);
    }
    runAsThing(placed.object, effects, {actor, actor});
}

void DungeonScene::openLocks(int letter) {
    for (const Point cell : floor_.terrain.cellsOf(lockTile(letter))) {
        floor_.terrain.set(cell, Tile::OpenDoor);
        floor_.look();
        log_.add(event::LockOpened{letter, cell, true});
    }
}

void DungeonScene::reportHiddenObjects() {
    for (const FloorObject& placed : floor_.objects) {
        if (placed.isHidden && !placed.seen && placed.isBeside(floor_.player)) {
            log_.add(event::ObjectFound{placed.object, placed.cell});
        }
    }
}

} // namespace frostline
