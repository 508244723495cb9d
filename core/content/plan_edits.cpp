#include "core/content/plan_edits.h"

#include <algorithm>
#include <utility>

namespace frostline {
namespace {

template <class Entry>
std::string nextId(const Table<Entry>& table, const std::string& stem) {
    int number = 1;
    while (table.find(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

template <class Value>
void toggle(Value& field, const Value& value) {
    field = field == value ? Value() : value;
}

void addOne(SpawnTable& spawns, const std::string& id) {
    if (!spawns.table.find(id)) {
        spawns.table.edit(id) = Curve(1);
    }
    spawns.count = spawns.count.isConstant() ? Curve(spawns.count.at(1) + 1) : spawns.count;
}

void giveRole(Plan& plan, const std::string& id, RoomRole role) {
    for (const auto& [other, room] : Table<PlanRoom>(plan.rooms)) {
        if (room->role == role) {
            plan.rooms.edit(other).role = RoomRole::Plain;
        }
    }
    plan.rooms.edit(id).role = role;
}

bool dropTile(Plan& plan, const Path& part, Tile tile) {
    if (isLock(tile) != (part[0] == "passages")) {
        return false;
    }
    if (isLock(tile)) {
        toggle(plan.passages.edit(part[1]).lock, static_cast<LockLetter>(letterIndex(tile) + 1));
    } else if (isKey(tile)) {
        toggle(plan.rooms.edit(part[1]).key, static_cast<KeyLetter>(letterIndex(tile) + 1));
    } else {
        giveRole(plan, part[1], tile == Tile::Start ? RoomRole::Start : RoomRole::Stairs);
    }
    return true;
}

bool dropTable(PlanRoom& room, const NamedTable& named, const std::string& id) {
    bool isTaken = false;
    for (const auto& [part, spawns] : {std::pair{&named.monsters, &room.monsters},
                                       {&named.items, &room.loot},
                                       {&named.objects, &room.objects}}) {
        if (!part->empty()) {
            addOne(*spawns, id);
            isTaken = true;
        }
    }
    return isTaken;
}

/// A room has one place for an object that is sure to be there, and a lever has first claim to it.
void dropObject(PlanRoom& room, const Project& project, const std::string& id) {
    const auto isLever = [&](const std::string& object) {
        return project.objects.find(object) &&
               project.objects.find(object)->opens != LockLetter::None;
    };
    if (room.object == id ||
        (room.object.empty() &&
         (isLever(id) || project.objects.find(id)->trigger == ObjectTrigger::Use))) {
        toggle(room.object, id);
    } else {
        addOne(room.objects,
               isLever(id) && !isLever(room.object) ? std::exchange(room.object, id) : id);
    }
}

} // namespace

Plan planOf(const std::vector<DrawnRoom>& rooms, const std::vector<Passage>& passages) {
    Plan plan;
    for (const auto& [id, x, y] : rooms) {
        moveRoom(plan, id, {x, y});
    }
    giveRole(plan, rooms.front().id, RoomRole::Start);
    giveRole(plan, rooms.back().id, RoomRole::Stairs);
    std::ranges::for_each(passages, [&](const Passage& passage) { addPassage(plan, passage); });
    return plan;
}

std::string addRoom(Plan& plan, Point place) {
    std::string id = nextId(plan.rooms, "room");
    moveRoom(plan, id, place);
    return id;
}

std::string addPassage(Plan& plan, const Passage& passage) {
    std::string id = nextId(plan.passages, "p");
    plan.passages.edit(id) = passage;
    return id;
}

void moveRoom(Plan& plan, const std::string& room, Point place) {
    PlanRoom& moved = plan.rooms.edit(room);
    moved.x = place == Point() ? 1 : place.x;
    moved.y = place.y;
}

Plan withAllPlaced(Plan plan) {
    const auto count = static_cast<int>(plan.rooms.size());
    int index = 0;
    for (const auto& [id, room] : Table<PlanRoom>(plan.rooms)) {
        // Two parabolas, so that no three rooms are in line.
        const int along = 2000 * index++ / count;
        const int across = along < 1000 ? along : 2000 - along;
        if (room->x == 0 && room->y == 0) {
            moveRoom(plan, id,
                     {60 + across * 6 / 10,
                      180 + (along < 1000 ? -1 : 1) * across * (1000 - across) / 1600});
        }
    }
    return plan;
}

bool dropOnPlan(Plan& plan, const Path& part, const Project& project, const Path& thing) {
    if (thing[0] == "rows") {
        return dropTile(plan, part, static_cast<Tile>(thing[1].front()));
    }
    if (part[0] != "rooms") {
        return false;
    }
    PlanRoom& room = plan.rooms.edit(part[1]);
    if (thing[0] == "tables") {
        return dropTable(room, *project.tables.find(thing[1]), thing[1]);
    }
    if (thing[0] == "objects") {
        dropObject(room, project, thing[1]);
    } else if (thing[0] == "levels") {
        toggle(room.vault, thing[1]);
    } else {
        addOne(thing[0] == "items" ? room.loot : room.monsters, thing[1]);
    }
    return true;
}

} // namespace frostline
