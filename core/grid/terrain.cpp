#include "core/grid/terrain.h"

#include <algorithm>

namespace frostline {

Terrain::Terrain(int width, int height) : Terrain(BitGrid(width, height)) {}

Terrain::Terrain(const BitGrid& floor)
    : tiles_(floor.width(), floor.height(), Tile::Wall), walkable_(floor), passable_(floor),
      transparent_(floor), fixtures_(floor.width(), floor.height()) {
    floor.forEachSpan([this](int y, int left, int right) {
        std::fill_n(&tiles_[{left, y}], right - left + 1, Tile::Floor);
    });
}

void Terrain::set(Point cell, Tile tile) {
    tiles_[cell] = tile;
    walkable_.set(cell, isWalkable(tile));
    passable_.set(cell, isPassable(tile));
    transparent_.set(cell, !blocksSight(tile));
    fixtures_.set(cell, isFixture(tile));
}

std::vector<Point> Terrain::cellsOf(Tile tile) const {
    std::vector<Point> found;
    const auto collect = [&](Point cell) {
        if (tiles_[cell] == tile) {
            found.push_back(cell);
        }
    };
    if (isFixture(tile)) {
        fixtures_.forEachCell(collect);
    } else {
        fixtures_.inverted().forEachCell(collect);
    }
    return found;
}

std::vector<std::string> Terrain::rows() const {
    std::vector<std::string> letters(height());
    for (int y = 0; y < height(); ++y) {
        letters[y] = lettersOfRow(y);
    }
    return letters;
}

std::string_view Terrain::lettersOfRow(int y) const {
    static_assert(std::is_same_v<std::underlying_type_t<Tile>, char>, "A tile is its letter.");
    return {reinterpret_cast<const char*>(tiles_.row(y).data()), tiles_.row(y).size()};
}

} // namespace frostline
