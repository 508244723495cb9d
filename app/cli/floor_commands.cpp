#include "app/cli/commands.h"
#include "core/base/words.h"
#include "core/grid/sight.h"
#include "core/grid/text_level.h"
#include "core/reachability/reachability.h"
#include "editor/exchange/tiled/tile_art.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

constexpr int defaultRadius = 8;

Terrain readLevel(const Arguments& arguments) {
    return orRefusal(parseTextLevel(arguments.fileBytes()), arguments.file());
}

void printRows(const std::vector<std::string>& rows) {
    printText(join(rows, "\n") + '\n');
}

Floor requestedFloor(const Ruleset& rules, Seed seed, int depth) {
    if (Problems errors = floorErrors(rules, depth); !errors.empty()) {
        throw DesignErrors{std::move(errors)};
    }
    Result<Floor> floor = buildFloor(rules, seed, depth);
    return floor ? *std::move(floor) : throw DesignErrors{{floor.problem()}};
}

Json placed(const std::string& id, Point cell) {
    return {{"id", id}, {"x", cell.x}, {"y", cell.y}};
}

void printPlaced(const Json& list) {
    for (const Json& each : list) {
        printLine(Cli::tr("%1 at %2,%3")
                      .arg(toQt(each["id"].get<std::string>()))
                      .arg(each["x"].get<int>())
                      .arg(each["y"].get<int>()));
    }
}

void writePicture(const Arguments& arguments, const Floor& floor) {
    std::vector<tiled::Stamp> stamps;
    for (const FloorObject& object : floor.objects) {
        stamps.push_back({tiled::objectLetter, object.cell});
    }
    for (const FloorItem& lying : floor.items) {
        stamps.push_back({tiled::itemLetter, lying.cell});
    }
    for (const Monster& monster : floor.monsters) {
        stamps.push_back({tiled::monsterLetter, monster.cell});
    }
    arguments.exportTo(arguments.text("png"),
                       tiled::pngOf(tiled::floorImage(floor.terrain.rows(), stamps)));
}

Json roomsJson(const Layout& layout) {
    Json rooms = Json::array();
    for (const auto& [id, area] : layout.rooms) {
        rooms.push_back(placed(id, {area.left, area.top}));
        rooms.back().update({{"width", area.width()}, {"height", area.height()}});
    }
    return rooms;
}

ExitCode generateFloor(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    const auto rules = arguments.rules();
    const int depth = arguments.integer("depth", 1, std::max(rules->lastDepth(), 1)).value_or(1);
    const Floor floor = requestedFloor(*rules, seed, depth);
    if (arguments.has("png")) {
        writePicture(arguments, floor);
    }

    Json monsters = Json::array();
    for (const Monster& monster : floor.monsters) {
        monsters.push_back(placed(rules->enemies[monster.enemy].id, monster.cell));
    }
    Json items = Json::array();
    for (const FloorItem& lying : floor.items) {
        items.push_back(placed(rules->items[lying.item].id, lying.cell));
    }
    Json objects = Json::array();
    for (const FloorObject& object : floor.objects) {
        objects.push_back(placed(rules->objects[object.object].id, object.cell));
    }
    if (arguments.has("json")) {
        const Layout layout = *layoutAt(*rules, seed, depth);
        printJson({{"seed", seed.toString()},
                   {"depth", depth},
                   {"zone", rules->zones[floor.zone].id},
                   {"rows", floor.terrain.rows()},
                   {"monsters", monsters},
                   {"items", items},
                   {"objects", objects},
                   {"plan", layout.plan.empty() ? Json() : Json(layout.plan)},
                   {"rooms", roomsJson(layout)}});
    } else {
        printRows(floor.terrain.rows());
        printPlaced(monsters);
        printPlaced(items);
        printPlaced(objects);
    }
    return ExitCode::Fine;
}

Json reachJson(const Reachability& reach) {
    Json problems = Json::array();
    for (const Problem& problem : reach.problems) {
        problems.push_back({{"code", problem.kind.code},
                            {"x", problem.cell ? Json(problem.cell->x) : Json()},
                            {"y", problem.cell ? Json(problem.cell->y) : Json()},
                            {"message", problemMessage(problem).toStdString()}});
    }
    return {{"ok", reach.ok()},
            {"walkable", reach.walkable},
            {"reachable", reach.reachable},
            {"problems", problems}};
}

ExitCode checkReach(const Arguments& arguments) {
    const Reachability reach = checkReachability(readLevel(arguments));
    if (arguments.has("json")) {
        printJson(reachJson(reach));
    } else {
        printProblems(reach.problems);
        printLine(
            Cli::tr("Walkable cells: %1. Reachable: %2.").arg(reach.walkable).arg(reach.reachable));
    }
    return reach.ok() ? ExitCode::Fine : ExitCode::ProblemsFound;
}

std::vector<Point> viewpoints(const Arguments& arguments, const Terrain& terrain) {
    arguments.require("at");
    std::vector<Point> origins = arguments.points("at");
    for (const Point origin : origins) {
        if (!terrain.contains(origin)) {
            throw UsageError{Cli::tr("--at %1,%2: This is outside the level, which is %3 × %4.")
                                 .arg(origin.x)
                                 .arg(origin.y)
                                 .arg(terrain.width())
                                 .arg(terrain.height())};
        }
    }
    return origins;
}

void printView(const Terrain& terrain, Point origin, const BitGrid& visible) {
    std::vector<std::string> rows(terrain.height(), std::string(terrain.width(), ' '));
    visible.forEachCell([&](Point cell) { rows[cell.y][cell.x] = letterOf(terrain.at(cell)); });
    rows[origin.y][origin.x] = '@';
    printLine(
        Cli::tr("Cells visible from %1,%2: %3.").arg(origin.x).arg(origin.y).arg(visible.count()));
    printRows(rows);
}

ExitCode showSight(const Arguments& arguments) {
    const int radius =
        arguments.integer("radius", 0, std::numeric_limits<int>::max()).value_or(defaultRadius);
    const Terrain terrain = readLevel(arguments);
    BitGrid visible(terrain.width(), terrain.height());
    Json views = Json::array();
    for (const Point origin : viewpoints(arguments, terrain)) {
        computeSight(terrain.transparent(), origin, radius, visible);
        if (!arguments.has("json")) {
            printView(terrain, origin, visible);
            continue;
        }
        Json cells = Json::array();
        visible.forEachCell([&](Point cell) { cells.push_back({cell.x, cell.y}); });
        views.push_back({{"x", origin.x}, {"y", origin.y}, {"visible", std::move(cells)}});
    }
    if (arguments.has("json")) {
        printJson({{"radius", radius}, {"views", std::move(views)}});
    }
    return ExitCode::Fine;
}

} // namespace

QList<Subcommand> floorCommands() {
    return {
        {"generate",
         "PROJECT",
         Cli::tr("Print the floor of one seed and depth."),
         {flags::set(),
          flags::seed(),
          flags::depth(),
          {"png", Cli::tr("Also write a picture of the floor to this file."), "FILE"}},
         generateFloor},
        {"reach",
         "LEVEL.txt",
         Cli::tr("Check that all of a text level can be reached, keys and locks included."),
         {},
         checkReach},
        {"sight",
         "LEVEL.txt",
         Cli::tr("Print what is seen from cells of a text level."),
         {{"radius", Cli::tr("How far sight reaches. By default 8."), "R"},
          repeatable({"at", Cli::tr("A cell to look from. Repeatable."), "X,Y"})},
         showSight},
    };
}

} // namespace frostline::cli
