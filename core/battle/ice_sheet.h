#pragma once

#include "core/combat/events.h"

#include <boost/container/static_vector.hpp>

namespace frostline {

class StateField;

inline constexpr int maxIceLayers = 99;

/// The ice on the board: where it is, how thick, and which came first.
class IceSheet {
public:
    struct Patch {
        std::uint8_t index = 0;
        std::uint8_t layers = 0;

        Point cell() const { return cellOfIndex(index); }
    };

    CellMask cells() const { return cells_; }
    int cellCount() const { return static_cast<int>(patches_.size()); }
    bool covers(Point cell) const { return (cells_ & maskOf(cell)) != 0; }
    int layersAt(Point cell) const;
    /// Oldest first.
    const boost::container::static_vector<Patch, 64>& patches() const { return patches_; }

    /// Each cell as often as it has layers, as start options take them.
    std::vector<Point> layerCells() const;

    void addLayer(Point cell);
    /// Melts up to `layers` from a cell that has ice.
    void melt(Point cell, int layers, EventLog& log);

private:
    friend void describe(StateField& field, IceSheet& ice, int boardSize);

    CellMask cells_ = 0;
    boost::container::static_vector<Patch, 64> patches_;
};

} // namespace frostline
