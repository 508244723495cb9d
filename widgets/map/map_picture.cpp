#include "widgets/map/map_picture.h"

namespace frostline {
namespace {

bool isSolidRock(const Terrain& terrain, Point cell) {
    return terrain.at(cell) == Tile::Wall &&
           std::ranges::all_of(allDirections, [&](Direction side) {
               return terrain.at(cell + side) == Tile::Wall;
           });
}

} // namespace

Lighting MapPicture::lightingAt(Point cell) const {
    if (fog && !fog->seen.test(cell)) {
        return Lighting::Hidden;
    }
    if (isSolidRock(terrain, cell)) {
        return rock;
    }
    return !fog || fog->visible.test(cell) ? Lighting::Lit : Lighting::Dim;
}

QImage MapPicture::flatImage(Rect area) const {
    const auto colourOf = [this](Tile tile, Lighting lighting) {
        return tiles.flatColour(tile).darker(lighting == Lighting::Dim ? 140 : 100).rgb();
    };
    // By lighting and tile letter; 0 until it is first needed.
    std::array<std::array<QRgb, 128>, 3> colours{};
    colours[static_cast<int>(Lighting::Hidden)].fill(mapBackground.rgb());

    QImage image(area.width(), area.height(), QImage::Format_RGB32);
    for (int y = area.top; y <= area.bottom; ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y - area.top));
        for (int x = area.left; x <= area.right; ++x) {
            const Tile tile = terrain.at({x, y});
            const Lighting lighting = lightingAt({x, y});
            QRgb& colour = colours[static_cast<int>(lighting)][letterOf(tile)];
            colour = colour != 0 ? colour : colourOf(tile, lighting);
            *pixel++ = colour;
        }
    }
    return image;
}

} // namespace frostline
