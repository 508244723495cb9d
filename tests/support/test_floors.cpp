#include "tests/support/test_floors.h"

#include "core/grid/text_level.h"

#include <cctype>
#include <string>

namespace frostline::test {
namespace {

/// Floods with the keys named in `keys`, and adds those that it finds.
BitGrid flood(const std::vector<std::string>& rows, Point start, std::string& keys) {
    BitGrid reached(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    std::vector<Point> waiting{start};
    while (!waiting.empty()) {
        const Point cell = waiting.back();
        waiting.pop_back();
        if (!reached.contains(cell) || reached.test(cell)) {
            continue;
        }
        const char letter = rows[cell.y][cell.x];
        const bool held = keys.find(static_cast<char>(std::tolower(letter))) != std::string::npos;
        if (letter == '#' || letter == '~' || (std::isupper(letter) != 0 && !held)) {
            continue;
        }
        if (std::islower(letter) != 0 && !held) {
            keys += letter;
        }
        reached.set(cell);
        for (const Direction side : straightDirections) {
            waiting.push_back(cell + side);
        }
    }
    return reached;
}

} // namespace

Terrain terrainFrom(std::string_view text) {
    return *parseTextLevel(text);
}

BitGrid randomCells(int width, int height, int percent, RandomStream& stream) {
    BitGrid cells(width, height);
    for (const Point cell : cells.inverted().cells()) {
        cells.set(cell, stream.below(100) < percent);
    }
    return cells;
}

Point randomCell(const BitGrid& grid, RandomStream& stream) {
    const int x = stream.below(grid.width());
    return {x, stream.below(grid.height())};
}

BitGrid floodWithKeys(const Terrain& terrain) {
    const std::vector<std::string> rows = terrain.rows();
    const Point start = terrain.cellsOf(Tile::Start).at(0);
    std::string keys;
    while (true) {
        const std::size_t keysBefore = keys.size();
        BitGrid reached = flood(rows, start, keys);
        if (keys.size() == keysBefore) {
            return reached;
        }
    }
}

} // namespace frostline::test
