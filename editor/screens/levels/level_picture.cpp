#include "editor/screens/levels/level_picture.h"

#include "core/content/level_cells.h"
#include "core/rules/ruleset.h"
#include "core/rules/table_weights.h"
#include "editor/screens/common/chances.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/map_item.h"

#include <QCoreApplication>
#include <QPainter>

namespace frostline {
namespace {

struct LevelPicture {
    Q_DECLARE_TR_FUNCTIONS(LevelPicture)
};

constexpr QColor cutOffColour(0xff, 0x30, 0x30, 130);
constexpr QColor faultyLetterColour(0xc0, 0x20, 0x20);
constexpr QColor keptColour(0x16, 0x1a, 0x24);
constexpr QColor keptLetterColour(0x5a, 0x66, 0x7c);
constexpr QColor routeColour(0x7c, 0xf0, 0xc0, 220);
constexpr QColor patrolColour(0xff, 0xe9, 0x8a);
/// In logical pixels. Smaller cells have no grid lines and no letters.
constexpr double smallestDetailedCell = 9;

bool showsDetail(const QPainter& painter) {
    return painter.worldTransform().m11() * MapItem::cellSize >= smallestDetailedCell;
}

QPen steadyPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, width, style, Qt::FlatCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

QPointF middleOf(Point cell) {
    return MapItem::squareOf(cell).center();
}

/// Its digit keeps to a corner, so that what is placed there shows too.
void paintGroupCell(QPainter& painter, const QRectF& square, char digit, bool isDetailed) {
    QColor tint = groupColour(digit);
    tint.setAlpha(80);
    painter.fillRect(square, tint);
    if (isDetailed) {
        paintLook(painter, {square.topLeft(), square.size() * 0.55},
                  {QChar(digit), groupColour(digit)});
    }
}

void paintWaypoint(QPainter& painter, Point cell, const QString& number) {
    const QRectF disc = MapItem::squareOf(cell).adjusted(7, 7, -7, -7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(patrolColour);
    painter.drawEllipse(disc);
    painter.setPen(mapBackground);
    painter.drawText(disc, Qt::AlignCenter, number);
}

void paintPatrol(QPainter& painter, Point home, const MonsterPlacement& monster) {
    std::vector<Point> waypoints;
    QPolygonF round{middleOf(home)};
    for (const std::string& text : monster.patrol) {
        if (const std::optional<Point> cell = parseCell(text)) {
            waypoints.push_back(*cell);
            round << middleOf(*cell);
        }
    }
    if (waypoints.size() > 1) {
        round << middleOf(home);
    }
    painter.setPen(steadyPen(patrolColour, 1.5, Qt::DashLine));
    painter.drawPolyline(round);
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        paintWaypoint(painter, waypoints[index], QString::number(index + 1));
    }
}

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

QImage levelTints(const Blueprint& level, const LevelStudy& study, bool showsKeyOrder,
                  bool showsChokepoints) {
    CellTints tints(level.terrain);
    tints.cover(level.drawn.inverted(), keptColour);
    if (showsKeyOrder) {
        for (const Opening& opening : study.openings) {
            tints.tint(opening.cells, openingColour(opening.key));
        }
    }
    if (showsChokepoints) {
        tints.tint(study.chokepoints, chokepointColour);
    }
    tints.cover(study.cutOff, cutOffColour);
    return tints.image();
}

void paintOddLetters(QPainter& painter, const Level& level, Rect area) {
    const bool isDetailed = showsDetail(painter);
    std::array<bool, 128> isTile{};
    for (char letter = ' '; letter <= '~'; ++letter) {
        isTile[letter] =
            letter != keepLetter && !isGroupLetter(letter) && suitsKind(letter, level.kind);
    }
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            const char letter = letterAt(level, {x, y});
            if (isTile[letter]) {
                continue;
            }
            const QRectF square = MapItem::squareOf({x, y});
            if (isGroupLetter(letter)) {
                paintGroupCell(painter, square, letter, isDetailed);
                continue;
            }
            const bool isFaulty = !suitsKind(letter, level.kind);
            if (isFaulty) {
                painter.fillRect(square, faultyLetterColour);
            }
            if (isDetailed) {
                paintLook(painter, square.adjusted(6, 6, -6, -6),
                          {QChar(letter), isFaulty ? Qt::white : keptLetterColour});
            }
        }
    }
}

void paintGridLines(QPainter& painter, Rect area) {
    if (!showsDetail(painter) || area.empty()) {
        return;
    }
    const QPointF first = MapItem::squareOf({area.left, area.top}).topLeft();
    const QPointF last = MapItem::squareOf({area.right, area.bottom}).bottomRight();
    painter.setPen(QPen(QColor(255, 255, 255, 22), 0));
    for (int x = area.left; x <= area.right; ++x) {
        painter.drawLine(QLineF(x * MapItem::cellSize, first.y(), x * MapItem::cellSize, last.y()));
    }
    for (int y = area.top; y <= area.bottom; ++y) {
        painter.drawLine(QLineF(first.x(), y * MapItem::cellSize, last.x(), y * MapItem::cellSize));
    }
}

void paintRoute(QPainter& painter, const Route& route) {
    QPolygonF line;
    for (const Point cell : route.cells) {
        line << middleOf(cell);
    }
    painter.setPen(steadyPen(routeColour, showsDetail(painter) ? 2.5 : 1));
    painter.drawPolyline(line);
}

void paintPatrols(QPainter& painter, const Level& level, std::optional<Point> chosen) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(13);
    font.setBold(true);
    painter.setFont(font);
    for (const auto& [key, monster] : level.monsters) {
        if (const std::optional<Point> home = parseCell(key); home && !monster->patrol.empty()) {
            painter.setOpacity(home == chosen ? 1 : 0.45);
            paintPatrol(painter, *home, *monster);
        }
    }
    painter.restore();
}

void paintFrame(QPainter& painter, Rect area, const QColor& colour, Qt::PenStyle style) {
    constexpr double smallestFrame = 7;
    const QRectF frame = MapItem::rectOf(area);
    const double lack =
        smallestFrame / painter.worldTransform().m11() - std::max(frame.width(), frame.height());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(steadyPen(colour, 2, style));
    painter.drawRect(frame.marginsAdded(QMarginsF() + std::max(lack, 0.0) / 2));
}

} // namespace frostline
