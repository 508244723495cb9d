#include "editor/exchange/level_file.h"

#include "core/base/words.h"
#include "core/grid/text_level.h"
#include "editor/exchange/tiled/map_export.h"
#include "editor/exchange/tiled/tile_art.h"
#include "editor/files/files.h"
#include "editor/files/overwrite_guard.h"
#include "editor/text/problem_text.h"

#include <QDir>

namespace frostline {
namespace {

using Rows = std::vector<std::string>;

constexpr ProblemKind unknownExtension{
    "unknown_format",
    FROSTLINE_TR(
        "The name of a level's file must end in .tmx or .tmj for Tiled, or in .txt for text.")};

constexpr ProblemKind noPicture{
    "cannot_write", FROSTLINE_TR("The tileset's picture “%1” could not be put beside it. %2")};
constexpr ProblemKind noTiles{"empty_level", FROSTLINE_TR("The level has no tiles to export.")};
constexpr ProblemKind notATile{"unknown_tile",
                               FROSTLINE_TR("This is not a tile. Mend it before exporting.")};
constexpr ProblemKind notACell{
    "bad_cell",
    FROSTLINE_TR("“%1” is not a cell, so it has no place on a map. Mend it before exporting.")};

constexpr ProblemKind keptInLevel{
    "unknown_tile",
    FROSTLINE_TR("Only a vault can hold “?”, and what this would replace is a level.")};

constexpr ProblemKind tilesOnly{
    "tiles_only",
    FROSTLINE_TR(
        "Text holds only the tiles, so the monsters (%1), items (%2) and objects (%3) are not "
        "in the file. A Tiled map holds everything."),
    Severity::Warning};
constexpr ProblemKind groupDigitsOnly{
    "tiles_only", FROSTLINE_TR("Text holds the groups' digits, but not their chances or sets."),
    Severity::Warning};
constexpr ProblemKind keptMonsters{
    "placements_kept",
    FROSTLINE_TR("The file has no monsters, so the level keeps its own (%1) in their cells."),
    Severity::Warning};
constexpr ProblemKind keptItems{
    "placements_kept",
    FROSTLINE_TR("The file has no items, so the level keeps its own (%1) in their cells."),
    Severity::Warning};
constexpr ProblemKind keptObjects{
    "placements_kept",
    FROSTLINE_TR(
        "The file has no traps or other objects, so the level keeps its own (%1) in their cells."),
    Severity::Warning};
constexpr ProblemKind madeVault{
    "made_vault", FROSTLINE_TR("Only a vault can hold “?”, so the new level is a vault."),
    Severity::Warning};

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// `rows`, but with spaces and short ends wherever `old` has them in a row of the same tiles.
Rows spelledAs(const Rows& old, Rows rows) {
    const Rows oldTiles = filledOut(old);
    std::size_t width = 0;
    Rows spelled = rows;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (y < old.size() && rows[y] == oldTiles[y]) {
            spelled[y] = old[y];
        }
        width = std::max(width, spelled[y].size());
    }
    return width == rows.front().size() ? spelled : rows;
}

bool givesKind(const LevelSource& source) {
    const auto* map = std::get_if<tiled::Map>(&source);
    return map &&
           std::ranges::count(map->properties, QString("kind"), &tiled::MapProperty::name) > 0;
}

std::optional<Point> firstKeptCell(const Rows& rows) {
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (const std::size_t x = rows[y].find(keepLetter); x != std::string::npos) {
            return Point{static_cast<int>(x), y};
        }
    }
    return std::nullopt;
}

std::optional<Problem> tileProblem(const Rows& rows, const Path& path) {
    if (rows.empty() || rows.front().empty()) {
        return Problem{.kind = noTiles, .path = path};
    }
    for (int y = 0; y < std::ssize(rows); ++y) {
        const auto stray = std::ranges::find_if_not(rows[y], tiled::isRowLetter);
        if (stray != rows[y].end()) {
            return Problem{.kind = notATile,
                           .path = path,
                           .cell = Point{static_cast<int>(stray - rows[y].begin()), y}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> cellProblem(const Level& level, const Path& path) {
    std::vector<std::pair<std::string, Path>> cells;
    for (const auto& [cell, monster] : level.monsters) {
        for (const std::string& waypoint : monster->patrol) {
            cells.emplace_back(waypoint, path / "monsters" / cell / "patrol");
        }
    }
    forEachPlacementSort([&](const char* key, auto table) {
        for (const auto& [cell, placement] : level.*table) {
            cells.emplace_back(cell, path / key / cell);
        }
    });
    for (const auto& [cell, place] : cells) {
        if (!parseCell(cell)) {
            return Problem{.kind = notACell, .path = place, .arguments = {cell}};
        }
    }
    return std::nullopt;
}

Result<ExportedLevel> writeText(const Level& level, const QString& path,
                                const QString& projectFile) {
    if (const auto problem =
            writeExport(path, join(filledOut(level.rows), "\n") + '\n', {projectFile})) {
        return *problem;
    }
    ExportedLevel exported{{path}};
    if (placementCount(level) > 0) {
        exported.warnings.push_back({.kind = tilesOnly,
                                     .arguments = {std::to_string(level.monsters.size()),
                                                   std::to_string(level.items.size()),
                                                   std::to_string(level.objects.size())}});
    }
    if (!level.groups.empty()) {
        exported.warnings.push_back({.kind = groupDigitsOnly});
    }
    return exported;
}

/// The map goes last, so that a failure leaves it as it was.
Result<ExportedLevel> writeMap(const std::string& map, const QString& path,
                               const QString& projectFile) {
    if (const auto problem = exportProblem(path, {projectFile})) {
        return *problem;
    }
    const QString picture =
        QDir::cleanPath(QFileInfo(path).dir().filePath(tiled::tilesetImageName));
    if (const auto problem =
            writeExport(picture, tiled::pngOf(tiled::tilesetImage()), {projectFile})) {
        return Problem{
            .kind = noPicture,
            .arguments = {tiled::tilesetImageName, problemMessage(*problem).toStdString()}};
    }
    if (const auto problem = writeFileAtomically(path, map)) {
        return *problem;
    }
    return ExportedLevel{{path, picture}};
}

} // namespace

Result<LevelSource> readLevelFile(const QString& path) {
    if (QStringList{"tmx", "tmj", "xml", "json"}.contains(extensionOf(path))) {
        Result<tiled::Map> map = tiled::readMap(path);
        return map ? Result(LevelSource(*std::move(map))) : map.problem();
    }
    if (extensionOf(path) != "txt") {
        return Problem{.kind = unknownExtension};
    }
    const Result<std::string> bytes = readFile(path);
    const Result<Rows> rows = bytes ? parseTextRows(*bytes) : bytes.problem();
    return rows ? Result(LevelSource(*rows)) : rows.problem();
}

Result<tiled::ImportedLevel>
importedLevel(const LevelSource& source, const tiled::TileMapping& mapping, const Level* existing) {
    const Level base = existing ? *existing : Level();
    const auto* map = std::get_if<tiled::Map>(&source);
    Result<tiled::ImportedLevel> imported =
        map ? tiled::importMap(*map, mapping, base) : tiled::ImportedLevel{base};
    if (!imported) {
        return imported;
    }
    Level& level = imported->level;
    level.rows = spelledAs(base.rows, map ? level.rows : std::get<Rows>(source));
    if (!map && existing && existing->kind != LevelKind::Vault && firstKeptCell(level.rows)) {
        return Problem{.kind = keptInLevel, .cell = firstKeptCell(level.rows)};
    }
    if (!existing && !givesKind(source) && firstKeptCell(level.rows)) {
        level.kind = LevelKind::Vault;
        imported->warnings.push_back({.kind = madeVault});
    }
    if (!imported->hasMonsters && !level.monsters.empty()) {
        imported->warnings.push_back(
            {.kind = keptMonsters, .arguments = {std::to_string(level.monsters.size())}});
    }
    if (!imported->hasItems && !level.items.empty()) {
        imported->warnings.push_back(
            {.kind = keptItems, .arguments = {std::to_string(level.items.size())}});
    }
    if (!imported->hasObjects && !level.objects.empty()) {
        imported->warnings.push_back(
            {.kind = keptObjects, .arguments = {std::to_string(level.objects.size())}});
    }
    return imported;
}

Result<ExportedLevel> writeLevelFile(const Project& project, const std::string& id,
                                     const QString& path, const QString& projectFile) {
    const Level& level = *project.levels.find(id);
    const QString extension = extensionOf(path);
    if (extension != "txt" && extension != "tmx" && extension != "tmj") {
        return Problem{.kind = unknownExtension};
    }
    if (const auto problem = tileProblem(filledOut(level.rows), {"levels", id, "rows"})) {
        return *problem;
    }
    if (extension == "txt") {
        return writeText(level, path, projectFile);
    }
    if (const auto problem = cellProblem(level, {"levels", id})) {
        return *problem;
    }
    return writeMap(extension == "tmx" ? tiled::writeTmx(level) : tiled::writeTmj(level), path,
                    projectFile);
}

} // namespace frostline
