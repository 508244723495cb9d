#include "core/reachability/blueprint.h"

#include "core/content/level_cells.h"
#include "core/reachability/level_setting.h"
#include "core/reachability/reachability.h"
#include "core/reachability/variations.h"

namespace frostline {
namespace {

/// Text that is no level at all would otherwise have a problem in every cell.
constexpr std::size_t mostProblems = 20;

constexpr ProblemKind noTiles{"empty_level", FROSTLINE_TR("It has no tiles.")};
constexpr ProblemKind unknownTile{"unknown_tile",
                                  FROSTLINE_TR("This is not a tile. The tiles are # . + ~ < >, a "
                                               "to f, A to F, 1 to 9 and, in a vault, ?.")};
constexpr ProblemKind stairsInVault{"stairs_in_vault",
                                    FROSTLINE_TR("A vault cannot hold the start or the stairs.")};
constexpr ProblemKind sealedInVault{"unreachable_cells",
                                    FROSTLINE_TR("No way leads here from outside the vault.")};
constexpr ProblemKind notACell{"bad_cell",
                               FROSTLINE_TR("“%1” is not a cell, which is written like 3,4.")};
constexpr ProblemKind notOnFloor{
    "not_on_floor",
    FROSTLINE_TR(
        "What is placed must be on plain floor or in a group, and a waypoint on plain floor.")};
constexpr ProblemKind outsideLevel{"not_on_floor", FROSTLINE_TR("This cell is outside the level.")};
constexpr ProblemKind nothingPlaced{"empty_placement",
                                    FROSTLINE_TR("Nothing is chosen to go in this cell.")};

constexpr ProblemKind tooMuchPlaced{
    "ambiguous_placement",
    FROSTLINE_TR("Choose only one of an entity, a table and “From the zone”.")};
constexpr ProblemKind notAGroup{"bad_group",
                                FROSTLINE_TR("“%1” is no group: groups are the digits 1 to 9.")};
constexpr ProblemKind leverCutOff{
    "key_unreachable", FROSTLINE_TR("No way leads to this lever, which stands for key %1.")};
constexpr ProblemKind leverLockedIn{
    "key_unreachable",
    FROSTLINE_TR("This lever stands for key %1, and is behind lock %2, which cannot be opened.")};
constexpr ProblemKind variationCutsOff{
    "variation_fails",
    FROSTLINE_TR("When these groups are wall, this cell cannot be reached: %1.")};
constexpr ProblemKind variationLacksKey{
    "variation_fails", FROSTLINE_TR("When these groups are wall, this lock has no key: %1.")};
constexpr ProblemKind tooManyVariations{
    "too_many_variations",
    FROSTLINE_TR(
        "It has %1 variations, and a level of this size may have %2, since each is checked.")};

/// Of all variations together, so that painting stays quick.
constexpr std::size_t mostCellsChecked = 4'194'304;

class BlueprintReader {
public:
    BlueprintReader(const Level& level, const std::string& id, const Levers& levers)
        : level_(level), levers_(levers), isVault_(level.kind == LevelKind::Vault),
          path_{"levels", id},
          blueprint_{.id = id, .mayRotate = level.rotate, .mayMirror = level.mirror} {}

    Blueprint read() {
        readTiles();
        if (blueprint_.problems.empty()) {
            readPlacements();
            Problems found = reachProblems(blueprint_);
            blueprint_.problems.insert(blueprint_.problems.begin(), found.begin(), found.end());
        }
        if (blueprint_.problems.empty() && !blueprint_.groups.empty()) {
            checkVariations();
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
        std::ranges::sort(blueprint_.groups, {}, &VaryingCells::digit);
        for (const auto& [key, group] : level_.groups) {
            if (key.size() != 1 || !isGroupLetter(key[0])) {
                blueprint_.problems.push_back({notAGroup, path_ / "groups" / key, {key}});
            }
        }
    }

    void addToGroup(Point cell, char digit) {
        std::vector<VaryingCells>& groups = blueprint_.groups;
        if (std::ranges::count(groups, digit, &VaryingCells::digit) == 0) {
            const auto design = level_.groups.find(std::string{digit});
            groups.push_back({digit, design ? *design : CellGroup()});
        }
        std::ranges::find(groups, digit, &VaryingCells::digit)->cells.push_back(cell);
        blueprint_.terrain.set(cell, Tile::Floor);
    }

    void readTile(Point cell, char letter) {
        if (letter == ' ' || letter == letterOf(Tile::Wall)) {
            return;
        }
        const std::optional<Tile> tile = tileFromLetter(letter);
        if (isVault_ && letter == keepLetter) {
            blueprint_.drawn.set(cell, false);
        } else if (isGroupLetter(letter)) {
            addToGroup(cell, letter);
        } else if (!tile) {
            report(unknownTile, path_ / "rows", cell);
        } else if (isVault_ && (tile == Tile::Start || tile == Tile::Stairs)) {
            report(stairsInVault, path_ / "rows", cell);
        } else {
            blueprint_.terrain.set(cell, *tile);
        }
    }

    Problems reachProblems(const Blueprint& level) const {
        const LevelSetting setting(level, level_.kind);
        Problems problems = checkReachability(setting.terrain).problems;
        for (Problem& problem : problems) {
            problem.path = path_ / "rows";
            problem.cell =
                problem.cell ? std::optional(*problem.cell - setting.corner()) : std::nullopt;
            if (isVault_ && problem.kind.code == sealedInVault.code && !isBehindLock(problem)) {
                problem.kind = sealedInVault;
            } else if (problem.kind.code == leverCutOff.code &&
                       !isKey(level.terrain.at(*problem.cell))) {
                problem.kind = isBehindLock(problem) ? leverLockedIn : leverCutOff;
            }
        }
        return problems;
    }

    void checkVariations() {
        const std::vector<Variation> variations = variationsOf(blueprint_);
        const std::size_t most =
            mostCellsChecked / blueprint_.drawn.width() / blueprint_.drawn.height();
        if (variations.size() > most) {
            blueprint_.problems.push_back(
                {tooManyVariations,
                 path_ / "rows",
                 {std::to_string(variations.size()), std::to_string(most)}});
            return;
        }
        for (const Variation variation : variations) {
            if (const Problems found = reachProblems(varied(blueprint_, variation));
                !found.empty()) {
                blueprint_.failing = variation;
                blueprint_.problems.push_back({.kind = found.front().kind.code == "missing_key"
                                                           ? variationLacksKey
                                                           : variationCutsOff,
                                               .path = path_ / "rows",
                                               .arguments = {wallDigits(blueprint_, variation)},
                                               .cell = found.front().cell});
                return;
            }
        }
    }

    std::optional<Point> floorCell(const std::string& text, const Path& path) {
        const std::optional<Point> cell = parseCell(text);
        if (!cell) {
            blueprint_.problems.push_back({notACell, path, {text}});
        } else if (blueprint_.terrain.at(*cell) != Tile::Floor ||
                   (path.back() == "patrol" && isGroupLetter(letterAt(level_, *cell)))) {
            report(blueprint_.terrain.contains(*cell) ? notOnFloor : outsideLevel, path, cell);
            return std::nullopt;
        }
        return cell;
    }

    template <class Placement>
    std::optional<Placements::Placed> readPlacement(const Placement& placement, const Path& path) {
        Placements::Placed placed{.id = placedId(placement),
                                  .table = placement.table,
                                  .fromZone = placement.fromZone,
                                  .chance = placement.chance};
        if constexpr (requires { placement.patrol; }) {
            for (const std::string& waypoint : placement.patrol) {
                placed.patrol.push_back(floorCell(waypoint, path / "patrol").value_or(Point()));
            }
        }
        const int sources = !placed.id.empty() + !placed.table.empty() + placed.fromZone;
        if (sources != 1) {
            report(sources == 0 ? nothingPlaced : tooMuchPlaced, path);
            return std::nullopt;
        }
        const std::optional<Point> cell = floorCell(path.back(), path);
        placed.cell = cell.value_or(Point());
        return cell ? std::optional(placed) : std::nullopt;
    }

    void readPlacements() {
        const auto lists = blueprint_.placements.lists();
        const auto* list = lists.data();
        forEachPlacementSort([&](const char* key, auto table) {
            for (const auto& [cell, placement] : level_.*table) {
                if (const auto placed = readPlacement(*placement, path_ / key / cell)) {
                    (*list)->push_back(*placed);
                }
            }
            std::ranges::sort(**list++, {}, [](const Placements::Placed& each) {
                return std::pair(each.cell.y, each.cell.x);
            });
        });
        for (Placements::Placed& object : blueprint_.placements.objects) {
            if (const auto lever = levers_.find(object.id);
                lever != levers_.end() && object.chance >= Chance::percent(100)) {
                object.opens = lever->second;
            }
        }
    }

    const Level& level_;
    const Levers& levers_;
    bool isVault_;
    Path path_;
    Blueprint blueprint_;
    std::size_t reported_ = 0;
};

} // namespace

Terrain withLeversAsKeys(Terrain terrain, const Placements& placements) {
    for (const Placements::Placed& object : placements.objects) {
        if (object.opens) {
            terrain.set(object.cell, keyTile(*object.opens));
        }
    }
    return terrain;
}

Blueprint readBlueprint(const Level& level, const std::string& id, const Levers& levers) {
    return BlueprintReader(level, id, levers).read();
}

} // namespace frostline
