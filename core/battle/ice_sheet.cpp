#include "core/battle/ice_sheet.h"

#include <algorithm>

namespace frostline {

int IceSheet::layersAt(Point cell) const {
    return covers(cell) ? std::ranges::find(patches_, cell, &Patch::cell)->layers : 0;
}

std::vector<Point> IceSheet::layerCells() const {
    std::vector<Point> cells;
    for (const Patch patch : patches_) {
        cells.insert(cells.end(), patch.layers, patch.cell());
    }
    return cells;
}

void IceSheet::addLayer(Point cell) {
    if (!covers(cell)) {
        cells_ |= maskOf(cell);
        patches_.push_back({static_cast<std::uint8_t>(indexOfCell(cell)), 0});
    }
    Patch& patch = *std::ranges::find(patches_, cell, &Patch::cell);
    patch.layers = static_cast<std::uint8_t>(std::min(patch.layers + 1, maxIceLayers));
}

void IceSheet::melt(Point cell, int layers, EventLog& log) {
    const auto patch = std::ranges::find(patches_, cell, &Patch::cell);
    patch->layers = static_cast<std::uint8_t>(std::max(patch->layers - layers, 0));
    log.add(event::IceMelted{cell, patch->layers});
    if (patch->layers == 0) {
        cells_ &= ~maskOf(cell);
        patches_.erase(patch);
    }
}

} // namespace frostline
