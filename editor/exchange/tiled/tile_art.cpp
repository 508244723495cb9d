#include "editor/exchange/tiled/tile_art.h"

#include "core/content/key_colours.h"

#include <QBuffer>
#include <QPainter>

#include <map>

namespace frostline::tiled {
namespace {

/// Every picture is drawn on a square of this side.
constexpr int side = 16;

constexpr QColor ink(0x0c, 0x0e, 0x14);
constexpr QColor floorColour(0x2a, 0x2f, 0x3c);

/// Five dots by seven, a row in the low bits of each byte.
using Glyph = std::array<std::uint8_t, 7>;
constexpr std::array<Glyph, keyLetterCount> keyGlyphs = {{{0, 0, 14, 1, 15, 17, 15},
                                                          {16, 16, 30, 17, 17, 17, 30},
                                                          {0, 0, 15, 16, 16, 16, 15},
                                                          {1, 1, 15, 17, 17, 17, 15},
                                                          {0, 0, 14, 17, 31, 16, 14},
                                                          {7, 8, 30, 8, 8, 8, 8}}};
constexpr std::array<Glyph, keyLetterCount> lockGlyphs = {{{14, 17, 17, 31, 17, 17, 17},
                                                           {30, 17, 17, 30, 17, 17, 30},
                                                           {14, 17, 16, 16, 16, 17, 14},
                                                           {30, 17, 17, 17, 17, 17, 30},
                                                           {31, 16, 16, 30, 16, 16, 31},
                                                           {31, 16, 16, 30, 16, 16, 16}}};
constexpr std::array<Glyph, groupLetters.size()> digitGlyphs = {{{4, 12, 4, 4, 4, 4, 14},
                                                                 {14, 17, 1, 2, 4, 8, 31},
                                                                 {30, 1, 1, 14, 1, 1, 30},
                                                                 {2, 6, 10, 18, 31, 2, 2},
                                                                 {31, 16, 30, 1, 1, 17, 14},
                                                                 {14, 16, 16, 30, 17, 17, 14},
                                                                 {31, 1, 2, 4, 8, 8, 8},
                                                                 {14, 17, 17, 14, 17, 17, 14},
                                                                 {14, 17, 17, 15, 1, 1, 14}}};
constexpr Glyph questionMark = {14, 17, 1, 2, 4, 0, 4};

void drawGlyph(QPainter& painter, const Glyph& glyph, QPoint corner, const QColor& colour) {
    constexpr int width = 5;
    for (int y = 0; y < std::ssize(glyph); ++y) {
        for (int x = 0; x < width; ++x) {
            if ((glyph[y] >> (width - 1 - x) & 1) != 0) {
                painter.fillRect(QRect(corner + QPoint(x, y), QSize(1, 1)), colour);
            }
        }
    }
}

void drawWall(QPainter& painter) {
    const QColor brick(0x8a, 0x93, 0xa8);
    painter.fillRect(0, 0, side, side, brick.darker(125));
    for (const QRect& each : {QRect(0, 0, 15, 7), QRect(0, 8, 7, 7), QRect(8, 8, 8, 7)}) {
        painter.fillRect(each, brick);
    }
}

void drawKey(QPainter& painter, int index) {
    const QColor colour(keyColours[index]);
    painter.fillRect(4, 7, 2, 8, colour);
    painter.fillRect(2, 11, 2, 1, colour);
    painter.fillRect(2, 13, 2, 2, colour);
    painter.setPen(QPen(colour, 1.6));
    painter.drawEllipse(QPointF(5, 4.5), 2.6, 2.6);
    drawGlyph(painter, keyGlyphs[index], {10, 6}, colour);
}

void drawLock(QPainter& painter, int index) {
    const QColor colour(keyColours[index]);
    painter.setPen(QPen(colour, 1.8));
    painter.drawEllipse(QPointF(7.5, 5.5), 3.6, 4);
    painter.fillRect(2, 6, 11, 9, colour);
    drawGlyph(painter, lockGlyphs[index], {5, 7}, ink);
}

void drawMonster(QPainter& painter) {
    painter.setBrush(QColor(0xff, 0x4c, 0x4c));
    painter.drawPolygon(QPolygonF({{2, 1}, {8, 5}, {14, 1}, {13, 9}, {3, 9}}));
    painter.drawEllipse(QPointF(8, 9), 6, 5.5);
    painter.fillRect(5, 7, 2, 2, ink);
    painter.fillRect(9, 7, 2, 2, ink);
    painter.fillRect(6, 11, 4, 1, ink);
}

void drawOnFloor(QPainter& painter, Tile tile) {
    painter.fillRect(0, 0, side, side, floorColour.darker(115));
    painter.fillRect(0, 0, side - 1, side - 1, floorColour);
    if (isKey(tile) || isLock(tile)) {
        (isKey(tile) ? drawKey : drawLock)(painter, letterIndex(tile));
    } else if (tile == Tile::Door) {
        painter.fillRect(2, 1, 12, 14, QColor(0xb0, 0x74, 0x3c));
        painter.fillRect(10, 7, 2, 2, ink);
    } else if (tile == Tile::Start) {
        painter.setBrush(QColor(0xa8, 0xe4, 0xff));
        painter.drawPolygon(
            QPolygonF({{8, 1}, {15, 8}, {11, 8}, {11, 14}, {5, 14}, {5, 8}, {1, 8}}));
    } else if (tile == Tile::Stairs) {
        for (int step = 0; step < 3; ++step) {
            painter.fillRect(2, 2 + 4 * step, 4 + 4 * step, 4, QColor(0xff, 0xe0, 0x8a));
        }
    }
}

void drawTile(QPainter& painter, char letter) {
    if (isGroupLetter(letter)) {
        painter.fillRect(0, 0, side, side, QColor(0x24, 0x58, 0x58));
        drawGlyph(painter, digitGlyphs[groupLetters.find(letter)], {5, 4}, Qt::white);
        return;
    }
    switch (letter) {
    case objectLetter:
        painter.setBrush(QColor(0xd0, 0x9c, 0xff));
        painter.drawPolygon(
            QPolygonF({{1, 14}, {4, 5}, {6, 11}, {8, 2}, {10, 11}, {12, 5}, {15, 14}}));
        break;
    case monsterLetter:
        drawMonster(painter);
        break;
    case itemLetter:
        painter.setBrush(QColor(0x4c, 0xe0, 0x7a));
        painter.drawPolygon(QPolygonF({{8, 2}, {13, 8}, {8, 14}, {3, 8}}));
        break;
    case keepLetter:
        painter.fillRect(0, 0, side, side, QColor(0x3a, 0x2c, 0x52));
        drawGlyph(painter, questionMark, {5, 4}, QColor(0xa0, 0x90, 0xc8));
        break;
    case letterOf(Tile::Wall):
        drawWall(painter);
        break;
    case letterOf(Tile::Chasm):
        painter.fillRect(0, 0, side, side, Qt::black);
        painter.fillRect(2, 4, 5, 1, QColor(0x24, 0x48, 0x80));
        painter.fillRect(9, 11, 5, 1, QColor(0x24, 0x48, 0x80));
        break;
    default:
        drawOnFloor(painter, static_cast<Tile>(letter));
    }
}

} // namespace

QImage tileImage(char letter, int pixels) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(pixels / double{side}, pixels / double{side});
    drawTile(painter, letter);
    return image;
}

QImage tilesetImage() {
    constexpr int count = tileClasses.size();
    QImage image(QSize(tilesetColumns, tilesetRows) * tilePixels,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int id = 0; id < count; ++id) {
        painter.drawImage(QPoint(id % tilesetColumns, id / tilesetColumns) * tilePixels,
                          tileImage(tileClasses[id].letter));
    }
    return image;
}

QImage floorImage(const std::vector<std::string>& rows, const std::vector<Stamp>& stamps) {
    const QSize cells(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    constexpr int mostCellsAtFullSize = 256;
    const int pixels =
        std::max(cells.width(), cells.height()) > mostCellsAtFullSize ? side / 2 : side;
    std::map<char, QImage> pictures;
    for (const TileClass& known : tileClasses) {
        pictures[known.letter] = tileImage(known.letter, pixels);
    }
    QImage image(cells * pixels, QImage::Format_RGB32);
    image.fill(ink);
    QPainter painter(&image);
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            painter.drawImage(QPoint(x, y) * pixels, pictures[rows[y][x]]);
        }
    }
    for (const Stamp& stamp : stamps) {
        painter.drawImage(QPoint(stamp.cell.x, stamp.cell.y) * pixels, pictures[stamp.letter]);
    }
    return image;
}

std::string pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace frostline::tiled
