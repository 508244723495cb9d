#include "widgets/map/tile_set.h"

#include "core/content/key_colours.h"
#include "core/content/look.h"

#include <QPainter>

namespace frostline {
namespace {

constexpr QColor wood(0xd9, 0xa0, 0x66);
constexpr QColor stairsColour(0xff, 0xe0, 0x8a);
constexpr QColor chasmColour(0x52, 0x3c, 0x9c);
constexpr QColor startColour(0xa8, 0xc4, 0xe0);

bool isTileSet(const QString& name) {
    return std::ranges::any_of(builtInSprites(), [&](const BuiltInSprite& sprite) {
        return sprite.group == SpriteGroup::TileSet && sprite.name == name.toStdString();
    });
}

/// What stands on the floor, keys and locks apart.
std::optional<Look> fixtureLook(Tile tile) {
    switch (tile) {
    case Tile::Door:
        return Look{"door", wood};
    case Tile::OpenDoor:
        return Look{"open_door", wood};
    case Tile::Start:
        return Look{"start", startColour};
    case Tile::Stairs:
        return Look{"stairs", stairsColour};
    case Tile::Chasm:
        return Look{"chasm"};
    default:
        return std::nullopt;
    }
}

QColor shaded(const QColor& colour, int percent) {
    return {colour.red() * percent / 100, colour.green() * percent / 100,
            colour.blue() * percent / 100};
}

} // namespace

TileSet TileSet::of(const Zone& zone) {
    const bool isBuilt = zone.generator == Generator::Rooms || zone.generator == Generator::Bsp;
    const QString automatic = isBuilt ? "bricks" : "rock";
    const Look wall = lookOf(zone, automatic);
    return {wall, {(isTileSet(wall.source) ? wall.source : automatic) + "_floor", wall.tint}};
}

QPixmap TileSet::pixmap(Tile tile, int pixels) const {
    QPixmap square(pixels, pixels);
    square.fill(mapBackground);
    QPainter painter(&square);
    painter.drawPixmap(0, 0, pixmapOf(tile == Tile::Wall ? wall : floor, pixels));
    if (isKey(tile) || isLock(tile)) {
        painter.drawPixmap(0, 0, letteredPixmap(tile, pixels));
    } else if (const std::optional<Look> fixture = fixtureLook(tile)) {
        painter.drawPixmap(0, 0, pixmapOf(*fixture, pixels));
    }
    return square;
}

QColor TileSet::flatColour(Tile tile) const {
    if (isKey(tile) || isLock(tile)) {
        return letterColour(letterIndex(tile));
    }
    switch (tile) {
    case Tile::Wall:
        return shaded(wall.tint, 72);
    case Tile::Floor:
        return shaded(floor.tint, 30);
    case Tile::Chasm:
        return chasmColour;
    default:
        return fixtureLook(tile)->tint;
    }
}

bool operator==(const TileSet& a, const TileSet& b) {
    return a.wall.source == b.wall.source && a.wall.tint == b.wall.tint &&
           a.floor.source == b.floor.source && a.floor.tint == b.floor.tint;
}

QColor letterColour(int letter) {
    return keyColours[letter];
}

QPixmap letteredPixmap(Tile tile, int pixels) {
    const QColor colour = letterColour(letterIndex(tile));
    QPixmap square = pixmapOf({isKey(tile) ? "key" : "lock", colour}, pixels);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = pixels * 0.52;
    const QRectF badge(pixels - side, pixels - side, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapBackground);
    painter.drawEllipse(badge);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(side * 0.8)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(badge, Qt::AlignCenter, QChar(letterOf(tile)));
    return square;
}

} // namespace frostline
