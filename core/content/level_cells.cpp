#include "core/content/level_cells.h"

#include "core/base/bit_grid.h"
#include "core/content/tile.h"

#include <cstdlib>

namespace frostline {
namespace {

constexpr char wallLetter = letterOf(Tile::Wall);
constexpr char strangeLetter = '*';

bool isStrange(char letter) {
    return letter < ' ' || letter > '~';
}

} // namespace

Rect boundsOf(const Level& level) {
    std::size_t width = 0;
    for (const std::string& row : level.rows) {
        width = std::max(width, row.size());
    }
    return Rect::at({}, static_cast<int>(width), static_cast<int>(level.rows.size()));
}

char letterAt(const Level& level, Point cell) {
    if (cell.y < 0 || cell.y >= std::ssize(level.rows) || cell.x < 0 ||
        cell.x >= std::ssize(level.rows[cell.y])) {
        return wallLetter;
    }
    const char letter = level.rows[cell.y][cell.x];
    if (letter == ' ') {
        return wallLetter;
    }
    return isStrange(letter) ? strangeLetter : letter;
}

void setLetter(Level& level, Point cell, char letter) {
    if (letterAt(level, cell) == letter) {
        return;
    }
    std::string& row = level.rows[cell.y];
    if (cell.x >= std::ssize(row)) {
        row.resize(cell.x + 1, wallLetter);
    }
    if (isStrange(row[cell.x])) {
        // What was left of a character of several bytes would not be UTF-8.
        std::ranges::replace_if(row, isStrange, strangeLetter);
    }
    row[cell.x] = letter;
}

char blankLetterOf(const Level& level) {
    return level.kind == LevelKind::Vault ? keepLetter : wallLetter;
}

bool suitsKind(char letter, LevelKind kind) {
    const bool isVault = kind == LevelKind::Vault;
    if (letter == keepLetter) {
        return isVault;
    }
    const std::optional<Tile> tile = tileFromLetter(letter);
    return tile ? !(isVault && (tile == Tile::Start || tile == Tile::Stairs))
                : isGroupLetter(letter);
}

bool holdsPlacement(const Level& level, Point cell) {
    const std::string key = cellText(cell);
    return level.monsters.find(key) || level.items.find(key) || level.objects.find(key);
}

bool takesPlacements(char letter) {
    return letter == letterOf(Tile::Floor) || isGroupLetter(letter);
}

void listGroups(Level& level) {
    for (const char digit : groupLetters) {
        const auto hasIt = [digit](const std::string& row) { return row.find(digit) != row.npos; };
        if (const std::string key{digit}; std::ranges::none_of(level.rows, hasIt)) {
            level.groups.erase(key);
        } else if (!level.groups.find(key)) {
            level.groups.edit(key);
        }
    }
}

std::vector<Point> lineCells(Point from, Point to) {
    const Point apart{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Point> cells{from};
    for (Point gone; gone != apart;) {
        const bool goesAcross = (2 * gone.x + 1) * apart.y < (2 * gone.y + 1) * apart.x;
        ++(goesAcross ? gone.x : gone.y);
        cells.push_back(from + Point{gone.x * step.x, gone.y * step.y});
    }
    return cells;
}

std::vector<Point> cellsIn(Rect area) {
    std::vector<Point> cells;
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Point> cellsJoinedTo(const Level& level, Point from, Rect limit) {
    const Rect bounds = boundsOf(level);
    const Rect area = limit.clippedTo(bounds);
    const char letter = letterAt(level, from);
    BitGrid seen(bounds.width(), bounds.height());
    std::vector<Point> cells;
    const auto visit = [&](Point cell) {
        if (area.contains(cell) && !seen.test(cell) && letterAt(level, cell) == letter) {
            seen.set(cell);
            cells.push_back(cell);
        }
    };
    visit(from);
    std::size_t next = 0;
    while (next < cells.size()) {
        const Point cell = cells[next++];
        for (const Direction side : straightDirections) {
            visit(cell + side);
        }
    }
    return cells;
}

} // namespace frostline
