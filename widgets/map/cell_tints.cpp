#include "widgets/map/cell_tints.h"

#include "widgets/map/tile_set.h"

namespace frostline {
namespace {

constexpr QColor keylessColour(0x4c, 0xd0, 0x8a);
constexpr int tintOpacity = 105;
constexpr int fixtureTintOpacity = 50;

} // namespace

QColor openingColour(std::optional<int> key) {
    return key ? letterColour(*key) : keylessColour;
}

void CellTints::tint(Point cell, QColor colour) {
    colour.setAlpha(terrain_.fixtures().test(cell) ? fixtureTintOpacity : tintOpacity);
    cover(cell, colour);
}

void CellTints::tint(const BitGrid& cells, const QColor& colour) {
    cells.forEachCell([&](Point cell) { tint(cell, colour); });
}

void CellTints::cover(Point cell, const QColor& colour) {
    row(cell.y)[cell.x] = qPremultiply(colour.rgba());
}

void CellTints::cover(const BitGrid& cells, const QColor& colour) {
    cells.forEachSpan([&, pixel = qPremultiply(colour.rgba())](int y, int left, int right) {
        std::fill_n(row(y) + left, right - left + 1, pixel);
    });
}

QRgb* CellTints::row(int y) {
    if (image_.isNull()) {
        image_ = QImage(terrain_.width(), terrain_.height(), QImage::Format_ARGB32_Premultiplied);
        image_.fill(Qt::transparent);
    }
    return reinterpret_cast<QRgb*>(image_.scanLine(y));
}

} // namespace frostline
