#include "editor/exchange/tiled/map_import.h"

#include "core/content/strict_json.h"
#include "core/content/tile.h"
#include "editor/exchange/tiled/level_properties.h"
#include "editor/exchange/tiled/name_list.h"
#include "editor/exchange/tiled/tile_classes.h"

namespace frostline::tiled {
namespace {

using Subject = MappingRule::Subject;

constexpr ProblemKind warning(std::string_view code, Label sentence) {
    return {code, sentence, Severity::Warning};
}

constexpr ProblemKind emptyIsWall = warning(
    "empty_is_wall", FROSTLINE_TR("Without a mapping, an empty cell is wall. Such cells: %1."));
constexpr ProblemKind otherIsFloor = warning(
    "unmapped_tiles",
    FROSTLINE_TR("Without a known class or a mapping, a tile is floor. Such tiles (%2): %1."));
constexpr ProblemKind objectsLeftOut =
    warning("objects_left_out", FROSTLINE_TR("Objects without a class or a tile are left out (%2): "
                                             "%1. To map one, give it a class in Tiled."));
constexpr ProblemKind objectsUnmapped =
    warning("objects_left_out",
            FROSTLINE_TR("Objects whose class or tile has no mapping are left out (%2): %1. Map it "
                         "to a tile, or make the class monster, item or object."));
constexpr ProblemKind outside =
    warning("outside_map", FROSTLINE_TR("Tiles outside the map are left out (%2), at %1."));
constexpr ProblemKind oneCellOnly = warning(
    "object_spans_cells", FROSTLINE_TR("An object counts for one cell, however large it is: %1."));
constexpr ProblemKind coveredObject = warning(
    "object_covered", FROSTLINE_TR("These objects count, though Tiled draws another tile over them "
                                   "(%2): %1."));
constexpr ProblemKind sharedCell = warning(
    "shared_cell", FROSTLINE_TR("A cell holds one monster, one item, one object and the start "
                                "of one patrol. These are left out (%2): %1."));
constexpr ProblemKind strayPatrol = warning(
    "stray_patrol",
    FROSTLINE_TR(
        "A patrol is a line that begins in its monster's cell. These are left out (%2): %1."));
constexpr ProblemKind unusedRule =
    warning("unused_mapping", FROSTLINE_TR("The map shows nothing that these mappings name: %1."));
constexpr ProblemKind tooMany{
    "too_many_entries",
    FROSTLINE_TR(
        "A level can hold at most %1 monsters and as many items, and a patrol as many waypoints.")};

bool isOfClass(const MapObject& object, const char* name) {
    return object.className.trimmed().toLower() == QLatin1String(name);
}

/// Such as "rat (3,4)".
QString describe(const MapObject& object) {
    const QString name = object.name.isEmpty() ? object.className : object.name;
    return (name + " (" + QString::fromStdString(cellText(object.cell)) + ')').trimmed();
}

class Importer {
public:
    Importer(const Map& map, const TileMapping& mapping, const Level& base)
        : map_(map), mapping_(mapping), letters_(map.width, map.height),
          topPatches_(map.width, map.height, -1) {
        result_.warnings = map.warnings;
        result_.level = withProperties(base, map.properties, result_.warnings);
    }

    Result<ImportedLevel> run() {
        readTiles();
        readObjects();
        if (isPastLimits()) {
            return Problem{.kind = tooMany, .arguments = {std::to_string(maxTableSize)}};
        }
        result_.level.rows.clear();
        for (int y = 0; y < map_.height; ++y) {
            result_.level.rows.emplace_back(letters_.row(y).begin(), letters_.row(y).end());
        }
        report();
        return std::move(result_);
    }

private:
    /// The tile on top in each cell, of those that are not ignored.
    Grid<TileIndex> topTiles(const std::vector<std::optional<char>>& tileLetters) {
        Grid<TileIndex> top(map_.width, map_.height, noTile);
        for (int height = 0; height < std::ssize(map_.patches); ++height) {
            const Patch& patch = map_.patches[height];
            for (int index = 0; index < std::ssize(patch.tiles); ++index) {
                const TileIndex tile = patch.tiles[index];
                if (tile == noTile || tileLetters[tile] == ignoredLetter) {
                    continue;
                }
                if (const Point cell = patch.cellOf(index) + map_.tiles[tile].shift;
                    top.contains(cell)) {
                    top[cell] = tile;
                    topPatches_[cell] = height;
                } else {
                    outside_.add(QString::fromStdString(cellText(cell)));
                }
            }
        }
        return top;
    }

    void readTiles() {
        std::vector<std::optional<char>> tileLetters;
        for (const MapTile& tile : map_.tiles) {
            const std::optional<char> letter = letterFor(mapping_, &tile, tile.className);
            tileLetters.push_back(letter ? letter : letterFor(mapping_, Subject::Other));
        }
        result_.topTiles = topTiles(tileLetters);
        const char empty = letterFor(mapping_, Subject::Empty).value_or(letterOf(Tile::Wall));
        std::vector<int> shown(map_.tiles.size());
        for (int y = 0; y < map_.height; ++y) {
            for (int x = 0; x < map_.width; ++x) {
                const TileIndex tile = result_.topTiles[{x, y}];
                letters_[{x, y}] =
                    tile == noTile ? empty : tileLetters[tile].value_or(letterOf(Tile::Floor));
                ++(tile == noTile ? result_.emptyCells : shown[tile]);
            }
        }
        for (TileIndex tile = 0; tile < std::ssize(map_.tiles); ++tile) {
            if (!tileLetters[tile] && shown[tile] > 0) {
                unmappedTile(tile).cells += shown[tile];
            }
        }
    }

    Unmapped& unmappedBy(const MappingRule& rule, TileIndex tile) {
        const auto [found, isNew] =
            unmappedPlaces_.try_emplace(rule.subjectText(), result_.unmapped.size());
        return isNew ? result_.unmapped.emplace_back(Unmapped{rule, tile})
                     : result_.unmapped[found->second];
    }

    Unmapped& unmappedTile(TileIndex index) {
        const MapTile& tile = map_.tiles[index];
        return unmappedBy({Subject::Tiles, tile.tileset, tile.id, tile.id}, index);
    }

    bool mentions(const char* layer, const char* className) const {
        return map_.objectLayerNames.contains(QLatin1String(layer), Qt::CaseInsensitive) ||
               std::ranges::any_of(map_.objects, [&](const MapObject& object) {
                   return isOfClass(object, className);
               });
    }

    void readObjects() {
        Level& level = result_.level;
        result_.hasMonsters = mentions(monsterLayer, monsterClass);
        result_.hasItems = mentions(itemLayer, itemClass);
        result_.hasObjects = mentions(objectLayer, objectClass);
        level.objects = result_.hasObjects ? Table<ObjectPlacement>() : level.objects;
        level.monsters = result_.hasMonsters ? Table<MonsterPlacement>() : level.monsters;
        level.items = result_.hasItems ? Table<ItemPlacement>() : level.items;
        for (const MapObject& object : map_.objects) {
            if (isOfClass(object, monsterClass)) {
                place("monsters", &Level::monsters, object);
            } else if (isOfClass(object, itemClass)) {
                place("items", &Level::items, object);
            } else if (isOfClass(object, objectClass)) {
                place("objects", &Level::objects, object);
            } else if (!isOfClass(object, patrolClass)) {
                readTileObject(object);
            }
        }
        for (const MapObject& object : map_.objects) {
            if (isOfClass(object, patrolClass)) {
                readPatrol(object);
            }
        }
    }

    template <class Placement>
    void place(const char* key, Table<Placement> Level::*table, const MapObject& object) {
        const std::string cell = cellText(object.cell);
        if ((result_.level.*table).find(cell)) {
            sharing_.add(describe(object));
            return;
        }
        Level alone;
        placedId((alone.*table).edit(cell)) = unspelled(object.name);
        if (!object.properties.empty()) {
            alone =
                withPlacementProperties(alone, {key, cell}, object.properties, result_.warnings);
        }
        (result_.level.*table).edit(cell) = *(alone.*table).find(cell);
    }

    void readPatrol(const MapObject& line) {
        const std::string post = line.points.empty() ? "" : cellText(line.points.front());
        const auto monster = result_.hasMonsters ? result_.level.monsters.find(post) : nullptr;
        if (!monster || !monster->patrol.empty()) {
            (monster ? sharing_ : strayPatrols_).add(describe(line));
            return;
        }
        std::vector<std::string>& patrol = result_.level.monsters.edit(post).patrol;
        for (const Point waypoint : std::span(line.points).subspan(1)) {
            patrol.push_back(cellText(waypoint));
        }
    }

    void readTileObject(const MapObject& object) {
        const MapTile* tile = object.tile == noTile ? nullptr : &map_.tiles[object.tile];
        const std::optional<char> letter = letterFor(mapping_, tile, object.className);
        if (!letter) {
            leaveOut(object);
        } else if (letter == ignoredLetter) {
            return;
        } else if (!letters_.contains(object.cell)) {
            outside_.add(QString::fromStdString(cellText(object.cell)));
        } else {
            const bool differs = std::exchange(letters_[object.cell], *letter) != *letter;
            if (differs && topPatches_[object.cell] >= object.patchesBelow) {
                covered_.add(describe(object));
            }
            if (object.spansCells) {
                large_.add(describe(object));
            }
        }
    }

    void leaveOut(const MapObject& object) {
        (object.tile == noTile && object.className.isEmpty() ? leftOut_ : unmappedObjects_)
            .add(describe(object));
        if (object.tile != noTile) {
            ++unmappedTile(object.tile).objects;
        } else if (!object.className.isEmpty()) {
            ++unmappedBy({Subject::Class, object.className}, noTile).objects;
        }
    }

    bool isPastLimits() const {
        const Level& level = result_.level;
        return std::max({level.monsters.size(), level.items.size(), level.objects.size()}) >
                   maxTableSize ||
               std::ranges::any_of(level.monsters, [](const auto& monster) {
                   return monster.second->patrol.size() > maxTableSize;
               });
    }

    bool isUsed(const MappingRule& rule) const {
        const auto hasClass = [&](const auto& each) { return each.className == rule.name; };
        if (rule.subject == Subject::Class) {
            return std::ranges::any_of(map_.tiles, hasClass) ||
                   std::ranges::any_of(map_.objects, hasClass);
        }
        return rule.subject != Subject::Tiles ||
               std::ranges::any_of(map_.tiles,
                                   [&](const MapTile& tile) { return rule.names(tile); });
    }

    void report() {
        Problems& warnings = result_.warnings;
        std::ranges::stable_sort(result_.unmapped, std::greater(),
                                 [](const Unmapped& each) { return each.cells + each.objects; });
        if (result_.emptyCells > 0 && !letterFor(mapping_, Subject::Empty)) {
            warnings.push_back(
                {.kind = emptyIsWall, .arguments = {std::to_string(result_.emptyCells)}});
        }
        NameList floors;
        for (const Unmapped& each : result_.unmapped) {
            if (each.cells > 0) {
                floors.add(each.rule.subjectText());
            }
        }
        NameList unused;
        for (const MappingRule& rule : mapping_) {
            if (!isUsed(rule)) {
                unused.add(rule.subjectText());
            }
        }
        floors.report(otherIsFloor, warnings);
        unused.report(unusedRule, warnings);
        leftOut_.report(objectsLeftOut, warnings);
        unmappedObjects_.report(objectsUnmapped, warnings);
        outside_.report(outside, warnings);
        large_.report(oneCellOnly, warnings);
        covered_.report(coveredObject, warnings);
        sharing_.report(sharedCell, warnings);
        strayPatrols_.report(strayPatrol, warnings);
    }

    const Map& map_;
    const TileMapping& mapping_;
    Grid<char> letters_;
    /// The place in `Map::patches` of the one whose tile counts in each cell, or -1.
    Grid<int> topPatches_;
    ImportedLevel result_;
    std::map<QString, std::size_t> unmappedPlaces_;
    NameList leftOut_;
    NameList unmappedObjects_;
    NameList outside_;
    NameList large_;
    NameList covered_;
    NameList sharing_;
    NameList strayPatrols_;
};

} // namespace

Result<ImportedLevel> importMap(const Map& map, const TileMapping& mapping, const Level& base) {
    return Importer(map, mapping, base).run();
}

} // namespace frostline::tiled
