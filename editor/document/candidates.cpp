#include "editor/document/candidates.h"

#include "core/content/tile.h"
#include "editor/document/place_name.h"

namespace frostline {
namespace {

constexpr ProblemKind notACell{
    "bad_cell", FROSTLINE_TR("Core", "“%1” is not a cell, which is written like 3,4.")};
constexpr ProblemKind cellTaken{"cell_taken", FROSTLINE_TR("Core", "Cell %1 is taken.")};
constexpr ProblemKind notOnFloor{"not_on_floor",
                                 FROSTLINE_TR("Core", "Cell %1 is not plain floor.")};

/// The key of the one kind that the field takes; empty if it takes any.
std::string_view kindTakenBy(const Field* field) {
    if (field == fieldAt({"player", "weapon"})) {
        return keyOf(ItemKind::Weapon);
    }
    if (field == fieldAt({"player", "armour"})) {
        return keyOf(ItemKind::Armour);
    }
    if (field == fieldAt({"zones", "", "vaults", "table"})) {
        return keyOf(LevelKind::Vault);
    }
    return field == fieldAt({"zones", "", "levels"}) ? keyOf(LevelKind::Level) : std::string_view();
}

bool isPlainFloor(const Level& level, Point cell) {
    return cell.y >= 0 && cell.y < std::ssize(level.rows) && cell.x >= 0 &&
           cell.x < std::ssize(level.rows[cell.y]) &&
           tileFromLetter(level.rows[cell.y][cell.x]) == Tile::Floor;
}

} // namespace

std::vector<Path> candidatesFor(const Project& project, const Path& place) {
    const Field* field = fieldAt(place);
    const std::string_view kind = kindTakenBy(field);
    std::vector<Path> entities;
    for (const std::string_view name : field->refersTo) {
        const Node table = Node(project).at(Path() / name);
        for (const std::string& id : table.keys()) {
            if (kind.empty() || table.at({id, "kind"}).as<std::string>() == kind) {
                entities.push_back(Path() / name / id);
            }
        }
    }
    std::ranges::stable_sort(
        entities, {}, [&](const Path& entity) { return entryName(project, entity).toLower(); });
    return entities;
}

bool isKeyedByCell(const Field& table) {
    return &table == fieldAt({"levels", "", "monsters"}) ||
           &table == fieldAt({"levels", "", "items"});
}

std::optional<Problem> newCellProblem(const Project& project, const Path& table,
                                      const std::string& cell) {
    const std::optional<Point> point = parseCell(cell);
    if (!point) {
        return Problem{notACell, table / cell, {cell}};
    }
    if (Node(project).at(table / cell)) {
        return Problem{cellTaken, table / cell, {cell}};
    }
    if (!isPlainFloor(*project.levels.find(table[1]), *point)) {
        return Problem{notOnFloor, table / cell, {cell}};
    }
    return std::nullopt;
}

std::optional<std::string> freeCell(const Project& project, const Path& table) {
    const Level& level = *project.levels.find(table[1]);
    for (int y = 0; y < std::ssize(level.rows); ++y) {
        for (int x = 0; x < std::ssize(level.rows[y]); ++x) {
            const std::string cell = cellText({x, y});
            if (isPlainFloor(level, {x, y}) && !level.monsters.find(cell) &&
                !level.items.find(cell)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

} // namespace frostline
