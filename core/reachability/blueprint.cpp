#include "core/reachability/blueprint.h"

#include "core/content/level_cells.h"
#include "core/reachability/level_setting.h"
#include "core/reachability/reachability.h"

namespace frostline {
namespace {

/// Text that is no level at all would otherwise have a problem in every cell.
constexpr std::size_t mostProblems = 20;

constexpr ProblemKind noTiles{"empty_level", FROSTLINE_TR("It has no tiles.")};
constexpr ProblemKind unknownTile{
    "unknown_tile",
    FROSTLINE_TR(
        "This is not a tile. The tiles are # . + ~ < >, a to f, A to F and, in a vault, ?.")};
constexpr ProblemKind stairsInVault{"stairs_in_vault",
                                    FROSTLINE_TR("A vault cannot hold the start or the stairs.")};
constexpr ProblemKind sealedInVault{"unreachable_cells",
                                    FROSTLINE_TR("No way leads here from outside the vault.")};
constexpr ProblemKind notACell{"bad_cell",
                               FROSTLINE_TR("“%1” is not a cell, which is written like 3,4.")};
constexpr ProblemKind notOnFloor{
    "not_on_floor", FROSTLINE_TR("Monsters, items and waypoints must be on plain floor.")};
constexpr ProblemKind outsideLevel{"not_on_floor", FROSTLINE_TR("This cell is outside the level.")};
constexpr ProblemKind nothingPlaced{"empty_placement",
                                    FROSTLINE_TR("Nothing is chosen to go in this cell.")};

class BlueprintReader {
public:
    BlueprintReader(const Level& level, const std::string& id)
        : level_(level), isVault_(level.kind == LevelKind::Vault), path_{"levels", id},
          blueprint_{.id = id, .mayRotate = level.rotate, .mayMirror = level.mirror} {}

    Blueprint read() {
        readTiles();
        if (blueprint_.problems.empty()) {
            checkReach();
            readPlacements();
        }
        return std::move(blueprint_);
    }

private:
    void report(const ProblemKind& kind, Path path, std::optional<Point> cell = {}) {
        if (++reported_ <= mostProblems) {
            blueprint_.problems.push_back({.kind = kind, .path = std::move(path), .cell = cell});
        }
    }

    void readTiles() {
        const Rect bounds = boundsOf(level_);
        blueprint_.terrain = Terrain(bounds.width(), bounds.height());
        blueprint_.drawn = BitGrid(bounds.width(), bounds.height()).inverted();
        if (bounds.empty()) {
            report(noTiles, path_ / "rows");
        }
        for (int y = 0; y < bounds.height(); ++y) {
            for (int x = 0; x < std::ssize(level_.rows[y]); ++x) {
                readTile({x, y}, level_.rows[y][x]);
            }
        }
    }

    void readTile(Point cell, char letter) {
        if (letter == ' ' || letter == letterOf(Tile::Wall)) {
            return;
        }
        const std::optional<Tile> tile = tileFromLetter(letter);
        if (isVault_ && letter == keepLetter) {
            blueprint_.drawn.set(cell, false);
        } else if (!tile) {
            report(unknownTile, path_ / "rows", cell);
        } else if (isVault_ && (tile == Tile::Start || tile == Tile::Stairs)) {
            report(stairsInVault, path_ / "rows", cell);
        } else {
            blueprint_.terrain.set(cell, *tile);
        }
    }

    void checkReach() {
        const LevelSetting setting(blueprint_, level_.kind);
        for (Problem& problem : checkReachability(setting.terrain).problems) {
            problem.path = path_ / "rows";
            if (isVault_ && problem.kind.code == sealedInVault.code && !isBehindLock(problem)) {
                problem.kind = sealedInVault;
            }
            problem.cell =
                problem.cell ? std::optional(*problem.cell - setting.corner()) : std::nullopt;
            blueprint_.problems.push_back(std::move(problem));
        }
    }

    std::optional<Point> floorCell(const std::string& text, const Path& path) {
        const std::optional<Point> cell = parseCell(text);
        if (!cell) {
            blueprint_.problems.push_back({notACell, path, {text}});
        } else if (blueprint_.terrain.at(*cell) != Tile::Floor) {
            report(blueprint_.terrain.contains(*cell) ? notOnFloor : outsideLevel, path, cell);
            return std::nullopt;
        }
        return cell;
    }

    std::optional<Point> placeFor(const std::string& id, const Path& path) {
        if (id.empty()) {
            report(nothingPlaced, path);
            return std::nullopt;
        }
        return floorCell(path.back(), path);
    }

    void readPlacements() {
        Placements& placed = blueprint_.placements;
        for (const auto& [key, monster] : level_.monsters) {
            const Path path = path_ / "monsters" / key;
            std::vector<Point> patrol;
            for (const std::string& waypoint : monster->patrol) {
                patrol.push_back(floorCell(waypoint, path / "patrol").value_or(Point()));
            }
            if (const auto cell = placeFor(monster->enemy, path)) {
                placed.monsters.push_back({monster->enemy, *cell, patrol});
            }
        }
        for (const auto& [key, item] : level_.items) {
            if (const auto cell = placeFor(item->item, path_ / "items" / key)) {
                placed.items.push_back({item->item, *cell});
            }
        }
        const auto readingOrder = [](const auto& each) {
            return std::pair(each.cell.y, each.cell.x);
        };
        std::ranges::sort(placed.monsters, {}, readingOrder);
        std::ranges::sort(placed.items, {}, readingOrder);
    }

    const Level& level_;
    bool isVault_;
    Path path_;
    Blueprint blueprint_;
    std::size_t reported_ = 0;
};

} // namespace

Blueprint readBlueprint(const Level& level, const std::string& id) {
    return BlueprintReader(level, id).read();
}

} // namespace frostline
