#pragma once

#include "core/base/bit_grid.h"
#include "core/base/grid.h"
#include "core/content/tile.h"

#include <string>
#include <vector>

namespace frostline {

/// The tiles of a floor, with the bit planes that sight and searches work on kept in step.
class Terrain {
public:
    Terrain() = default;
    /// All wall.
    Terrain(int width, int height);
    /// Floor in the given cells and wall in the rest.
    explicit Terrain(const BitGrid& floor);

    int width() const { return tiles_.width(); }
    int height() const { return tiles_.height(); }
    bool contains(Point cell) const { return tiles_.contains(cell); }

    /// Wall outside the grid.
    Tile at(Point cell) const { return contains(cell) ? tiles_[cell] : Tile::Wall; }
    /// The cell must be inside the grid.
    void set(Point cell, Tile tile);

    /// Every cell but wall and chasm.
    const BitGrid& walkable() const { return walkable_; }
    /// The walkable cells less the shut locks.
    const BitGrid& passable() const { return passable_; }
    const BitGrid& transparent() const { return transparent_; }
    /// The walkable cells that are not plain floor: doors, locks, keys, start and stairs.
    const BitGrid& fixtures() const { return fixtures_; }
    /// The cells that are `Tile::Floor`.
    BitGrid plainFloor() const { return walkable_.without(fixtures_); }

    /// In reading order.
    std::vector<Point> cellsOf(Tile tile) const;
    /// As in a text level.
    std::vector<std::string> rows() const;
    std::string_view lettersOfRow(int y) const;

    friend bool operator==(const Terrain& a, const Terrain& b) { return a.tiles_ == b.tiles_; }

private:
    Grid<Tile> tiles_;
    BitGrid walkable_;
    BitGrid passable_;
    BitGrid transparent_;
    BitGrid fixtures_;
};

} // namespace frostline
