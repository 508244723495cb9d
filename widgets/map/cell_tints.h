#pragma once

#include "core/grid/terrain.h"

#include <QImage>

namespace frostline {

inline constexpr QColor chokepointColour(0xff, 0x9a, 0x2e);

/// Of the cells that the key with this letter index opens, or that need no key.
QColor openingColour(std::optional<int> key);

/// Makes the image for `MapItem::setOverlay`. A cell keeps the last colour that it is given. It
/// must not outlive the terrain.
class CellTints {
public:
    explicit CellTints(const Terrain& terrain) : terrain_(terrain) {}

    /// Lets the tile show through, and doors, keys and stairs the most.
    void tint(Point cell, QColor colour);
    void tint(const BitGrid& cells, const QColor& colour);
    /// With the colour's own opacity.
    void cover(Point cell, const QColor& colour);
    void cover(const BitGrid& cells, const QColor& colour);

    /// Null until a cell has a colour.
    const QImage& image() const { return image_; }

private:
    QRgb* row(int y);

    const Terrain& terrain_;
    QImage image_;
};

} // namespace frostline
