#include "editor/screens/levels/level_palette.h"

#include "core/content/level_cells.h"
#include "core/content/node.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"

namespace frostline {
namespace {

// Besides those of tiles and entities, the paths are `tables.ID.SORT` and `zone.table.SORT`, where
// the sort is the key of a level's placements.

Level stampOf(const Path& path) {
    Level stamp{.rows = {path[0] == "rows" ? path[1] : "."}};
    const std::string sort = path.size() > 2                                   ? path[2]
                             : path[0] == "enemies" || path[0] == "encounters" ? "monsters"
                                                                               : path[0];
    forEachPlacementSort([&](const char* key, auto table) {
        if (key == sort) {
            auto& placement = (stamp.*table).edit(cellText({}));
            placement.fromZone = path[0] == "zone";
            if (!placement.fromZone) {
                (path[0] == "tables" ? placement.table : placedId(placement)) = path[1];
            }
        }
    });
    return stamp;
}

/// Of the palette's entry that is this stamp of one cell.
Path pathOf(const Project& project, const Level& stamp) {
    std::optional<Path> path;
    forEachPlacementSort([&](const char* key, auto table) {
        if (const auto placement = (stamp.*table).find(cellText({})); placement && !path) {
            path = placement->fromZone         ? Path{"zone", "table", key}
                   : !placement->table.empty() ? Path{"tables", placement->table, key}
                                               : placedPath(project, key, placedId(*placement));
        }
    });
    return path.value_or(Path{"rows", stamp.rows.front()});
}

} // namespace

LevelPalette::LevelPalette(LevelDraft& draft) : draft_(draft) {
    connect(this, &Palette::currentChanged, this, [this] { draft_.setStamp(stampOf(current())); });
    connect(&draft, &LevelDraft::stampChanged, this, &LevelPalette::showStamp);
}

void LevelPalette::refresh() {
    const Project& project = draft_.document().project();
    const std::pair tiles{draft_.level().kind, tilesOfLevel(project, draft_.id())};
    if (std::exchange(listedTiles_, tiles) != tiles) {
        // A vault has one tile fewer, and a gap keeps each key above its lock.
        setTiles(tiles.first == LevelKind::Vault ? "#.+~? abcdefABCDEF" : "#.+~<>abcdefABCDEF",
                 tiles.second);
        showStamp();
    }
    if (const std::tuple entities{project.enemies, project.encounters, project.items,
                                  project.objects, project.tables};
        listedEntities_ != entities) {
        listedEntities_ = entities;
        PaletteSection groups{tr("Cells that vary")};
        for (const char digit : groupLetters) {
            groups.entries.push_back({{"rows", {digit}},
                                      letterName(digit),
                                      lookIcon({QChar(digit), groupColour(digit)})});
        }
        setSections({PaletteSection::of(project, "objects"), PaletteSection::of(project, "enemies"),
                     PaletteSection::of(project, "encounters"),
                     PaletteSection::of(project, "items"), tableSection(), groups});
        showStamp();
    }
}

PaletteSection LevelPalette::tableSection() const {
    const Project& project = draft_.document().project();
    PaletteSection section{tr("Drawn from a table")};
    forEachPlacementSort([&](const char* key, auto) {
        const QIcon icon = lookIcon(drawnLook(key));
        section.entries.push_back({{"zone", "table", key}, drawnName(project, key, {}), icon});
        for (const auto& [id, named] : project.tables) {
            if (!Node(project).at({"tables", id, key}).keys().empty()) {
                section.entries.push_back({{"tables", id, key}, drawnName(project, key, id), icon});
            }
        }
    });
    return section;
}

void LevelPalette::showStamp() {
    setCurrent(draft_.hasLargeStamp() ? Path()
                                      : pathOf(draft_.document().project(), draft_.stamp()));
}

} // namespace frostline
