#include "tests/support/drawn_run.h"

#include "core/base/words.h"
#include "core/grid/text_level.h"
#include "core/run/dungeon_scene.h"
#include "core/run/spawning.h"

namespace frostline::test {
namespace {

Assignments calmMonsters() {
    return {"enemies.rat.roaming.mode=guard", "enemies.wisp.roaming.mode=guard",
            "enemies.rat.speed=100"};
}

/// Turns the monsters' letters into floor, and gives who stood where.
std::vector<std::pair<std::string, Point>> takeMonsters(std::string& picture) {
    std::vector<std::pair<std::string, Point>> monsters;
    Point cell;
    for (char& letter : picture) {
        if (letter == 'r' || letter == 'w') {
            monsters.emplace_back(std::exchange(letter, '.') == 'r' ? "rat" : "wisp", cell);
        }
        cell = letter == '\n' ? Point{0, cell.y + 1} : cell + Direction::East;
    }
    return monsters;
}

} // namespace

Assignments drawnFloor(const std::vector<std::string>& rows, const Assignments& edits) {
    std::string picture = join(rows, "\n");
    const auto monsters = takeMonsters(picture);
    Assignments all = calmMonsters();
    all.push_back("levels.drawn={\"rows\": [\"" + join(split(picture, '\n'), "\", \"") + "\"]}");
    all.emplace_back("zones.cellars.levels.drawn=1");
    for (const auto& [id, cell] : monsters) {
        all.push_back("levels.drawn.monsters." + cellText(cell) + "={\"enemy\": \"" + id + "\"}");
    }
    all.insert(all.end(), edits.begin(), edits.end());
    return all;
}

Drawn::Drawn(std::string picture, Assignments edits) {
    const Assignments calm = calmMonsters();
    edits.insert(edits.begin(), calm.begin(), calm.end());
    rules = minimalRules(edits);
    state = Session(rules, 1).state();

    const auto monsters = takeMonsters(picture);
    Floor& floor = *state.floor;
    floor.terrain = *parseTextLevel(picture);
    floor.player = floor.terrain.cellsOf(Tile::Start).front();
    floor.visible = floor.seen = BitGrid(floor.terrain.width(), floor.terrain.height());
    floor.look();
    floor.monsters.clear();
    for (const auto& [id, cell] : monsters) {
        // The player has just won the tie for the first action.
        spawnAround(*rules, floor, *rules->findSpawn(id), cell).front().actor.energy = 100;
    }
}

std::vector<int> Drawn::turn(std::optional<Direction> step) {
    DungeonScene scene(*rules, state, log);
    scene.act(step ? Command(Move{*step}) : Wait{});
    scene.passTime();
    std::vector<int> combatants;
    for (const ActorRef combatant : scene.combatants()) {
        combatants.push_back(combatant.index);
    }
    scene.removeDead();
    return combatants;
}

} // namespace frostline::test
