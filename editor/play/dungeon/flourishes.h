#pragma once

#include "widgets/map/map_item.h"

namespace frostline {

/// Short-lived marks on the cells of a map. They are its children and remove themselves, and play
/// does not wait for them.
class Flourishes {
public:
    explicit Flourishes(MapItem& map) : map_(map) {}

    /// Later marks pass so many times faster than usual.
    void setPace(double pace) { pace_ = pace; }

    /// Text that rises and fades, below any that has only just appeared there.
    void floatText(Point cell, const QString& text, const QColor& colour) const;
    /// A ring that spreads and fades.
    void ripple(Point cell, const QColor& colour) const;
    void clear() const { qDeleteAll(map_.childItems()); }

private:
    MapItem& map_;
    double pace_ = 1;
};

} // namespace frostline
