#include "editor/screens/levels/level_picture.h"

#include "core/content/level_cells.h"
#include "core/rules/ruleset.h"
#include "core/rules/table_weights.h"
#include "editor/screens/common/chances.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct LevelPicture {
    Q_DECLARE_TR_FUNCTIONS(LevelPicture)
};

} // namespace

TileSet tilesOfLevel(const Project& project, const std::string& id) {
    for (const auto& [zoneId, zone] : project.zones) {
        if (zone->levels.find(id) ||
            idsListedIn(project, zone->vaults.table, TableOf::Vaults).contains(id)) {
            return TileSet::of(*zone);
        }
    }
    return {};
}

Path monsterPath(const Project& project, const std::string& id) {
    return {project.encounters.find(id) ? "encounters" : "enemies", id};
}

std::optional<Path> bossOfLevel(const Ruleset& rules, const std::string& id) {
    for (const std::optional<DepthRules>& depth : rules.depths) {
        if (depth && depth->boss && depth->level && depth->level == rules.levels.find(id)) {
            return monsterPath(rules.project, rules.zones[depth->zone].design->boss);
        }
    }
    return std::nullopt;
}

Path placedPath(const Project& project, std::string_view sort, const std::string& id) {
    return sort == "monsters" ? monsterPath(project, id) : Path() / sort / id;
}

Look drawnLook(std::string_view sort) {
    return {"?", sort == "monsters" ? MapFigure().marker
                 : sort == "items"  ? itemMarker
                                    : objectMarker};
}

QString drawnName(const Project& project, std::string_view sort, const std::string& table) {
    const QString what = translated(fieldAt(Path{"levels", ""} / sort)->entry().label);
    return table.empty()
               ? LevelPicture::tr("%1 from the zone").arg(what)
               : LevelPicture::tr("%1 from %2").arg(what, entryName(project, {"tables", table}));
}

QColor groupColour(char digit) {
    return QColor::fromHsv((170 + 83 * (digit - groupLetters.front())) % 360, 130, 240);
}

QStringList placementNames(const Project& project, const Level& level, Point cell) {
    QStringList names;
    forEachPlacementSort([&](const char* sort, auto table) {
        if (const auto placement = (level.*table).find(cellText(cell))) {
            const std::string& id = placedId(*placement);
            names << (id.empty() ? drawnName(project, sort, placement->table)
                                 : entryName(project, placedPath(project, sort, id)));
            names.back() += placement->chance < Chance::percent(100)
                                ? " (" + percentText(placement->chance.toDouble()) + ')'
                                : QString();
        }
    });
    return names;
}

MapFigure monsterFigure(const Project& project, const Path& monster, Point cell) {
    MapFigure figure{entityLook(project, monster).value_or(Look{"?"}), cell};
    if (const auto encounter = project.encounters.find(monster.back());
        encounter && monster[0] == "encounters") {
        qint64 members = 0;
        for (const auto& [enemy, count] : encounter->enemies) {
            members += *count;
        }
        figure.badges = {{QString::number(members), Qt::white}};
    }
    return figure;
}

MapPicture levelPicture(const Project& project, const Level& level, const Terrain& terrain,
                        const TileSet& tiles) {
    MapPicture picture{.terrain = terrain, .tiles = tiles, .rock = Lighting::Dim};
    forEachPlacementSort([&](std::string_view sort, auto table) {
        for (const auto& [key, placement] : level.*table) {
            if (const std::optional<Point> cell = parseCell(key)) {
                const std::string& id = placedId(*placement);
                MapFigure figure = monsterFigure(project, placedPath(project, sort, id), *cell);
                figure.look = id.empty() ? drawnLook(sort) : figure.look;
                figure.marker = drawnLook(sort).tint;
                figure.isLying = sort != "monsters";
                figure.opacity = placement->chance < Chance::percent(100) ? 0.55 : 1;
                picture.figures.push_back(std::move(figure));
            }
        }
    });
    std::ranges::reverse(picture.figures);
    return picture;
}

} // namespace frostline
