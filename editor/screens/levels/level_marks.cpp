#include "editor/screens/levels/level_marks.h"

#include "core/content/level_cells.h"
#include "editor/screens/levels/level_picture.h"
#include "widgets/entry_look.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/map_item.h"

#include <QPainter>

namespace frostline {
namespace {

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
