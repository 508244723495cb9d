#pragma once

#include "core/combat/cell_mask.h"
#include "core/combat/events.h"

#include <boost/container/small_vector.hpp>

#include <functional>

namespace frostline {

class StateField;

/// As many as the board has cells.
inline constexpr int mostPatches = 64;

/// What has been taken off the board, for whatever answers that.
struct Uncovered {
    /// The cells that lost ice.
    int melts = 0;
    /// Those that lost their last layer.
    std::vector<HazardId> hazards;
};

/// What lies on the board's cells: where it is, how thick, and which came first. A board has one
/// sheet of ice and one of hazards. A hazard that rides on its gem may share a cell with one that
/// stays put.
class CoverSheet {
public:
    struct Patch {
        std::uint8_t index = 0;
        std::uint8_t layers = 0;
        /// The rounds that it has left; 0 if it never goes off.
        std::uint8_t countdown = 0;
        Grip grip = iceGrip;
        /// Absent for ice.
        std::optional<HazardId> hazard;

        Point cell() const { return cellOfIndex(index); }
    };
    using Patches = boost::container::small_vector<Patch, 6>;

    CellMask cells() const { return cells_; }
    CellMask unswappable() const { return unswappable_; }
    CellMask unmatchable() const { return unmatchable_; }
    /// The cells whose gems do not fall, and those whose gems have a rider.
    CellMask held() const { return held_; }
    CellMask ridden() const { return ridden_; }

    bool empty() const { return cells_ == 0; }
    int cellCount() const { return static_cast<int>(patches_.size()); }
    bool covers(Point cell) const { return (cells_ & maskOf(cell)) != 0; }
    int layersAt(Point cell) const;
    /// Oldest first.
    const Patches& patches() const { return patches_; }
    /// Each cell as often as it has layers, as start options take them.
    std::vector<Point> layerCells() const;
    /// The cells in which this match would take off a layer.
    CellMask wornBy(CellMask match) const;

    void addIceLayer(Point cell);
    void addHazard(Point cell, HazardId hazard, const Hazard& design);
    /// Takes up to `layers` off one of its patches.
    void wear(Patch patch, int layers, EventLog& log, Uncovered& uncovered);
    /// Takes a layer off each patch that the match reaches, in reading order.
    void wearBy(CellMask match, EventLog& log, Uncovered& uncovered);
    /// Ends a round: gives the hazards that go off, which are gone.
    std::vector<HazardId> countDown(EventLog& log);
    /// Exchanges the riders of two cells.
    void swapRiders(Point first, Point second);

    // For a view's own copy. Each ignores the events that are not about its sheet.
    void followIce(const Event& event);
    void followHazards(const Event& event, const std::function<const Hazard&(HazardId)>& designOf);

private:
    friend void describe(StateField& field, CoverSheet& sheet, const char* key, int boardSize);

    Patches::iterator find(Point cell, std::optional<HazardId> hazard);
    void setLayers(Point cell, std::optional<HazardId> hazard, int layers);
    void tick();
    void refreshMasks();

    Patches patches_;
    CellMask cells_ = 0;
    CellMask unswappable_ = 0;
    CellMask unmatchable_ = 0;
    CellMask held_ = 0;
    CellMask ridden_ = 0;
};

} // namespace frostline
