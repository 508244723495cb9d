#include "core/content/level_edits.h"

#include "core/content/tile.h"

#include <functional>
#include <utility>

namespace frostline {
namespace {

constexpr char floorLetter = letterOf(Tile::Floor);
constexpr char startLetter = letterOf(Tile::Start);

/// Where a cell goes; nothing if it is dropped.
using Mapping = std::function<std::optional<Point>(Point)>;

Point cornerOf(Rect area) {
    return {area.left, area.top};
}

/// Text that is no cell stays as it is, to be reported.
std::optional<std::string> mapped(const std::string& text, const Mapping& mapping) {
    const std::optional<Point> cell = parseCell(text);
    if (!cell) {
        return text;
    }
    const std::optional<Point> target = mapping(*cell);
    return target ? std::optional(cellText(*target)) : std::nullopt;
}

MonsterPlacement withPatrolMapped(const MonsterPlacement& monster, const Mapping& mapping) {
    MonsterPlacement result = monster;
    result.patrol.clear();
    for (const std::string& waypoint : monster.patrol) {
        if (const auto target = mapped(waypoint, mapping)) {
            result.patrol.push_back(*target);
        }
    }
    return result;
}

void mapPlacements(Level& level, const Mapping& ofPlacement, const Mapping& ofWaypoint) {
    for (const auto& [key, monster] : std::exchange(level.monsters, {})) {
        if (const auto target = mapped(key, ofPlacement)) {
            level.monsters.edit(*target) = withPatrolMapped(*monster, ofWaypoint);
        }
    }
    const auto mapTable = [&](auto& table) {
        for (const auto& [key, placement] : std::exchange(table, {})) {
            if (const auto target = mapped(key, ofPlacement)) {
                table.edit(*target) = *placement;
            }
        }
    };
    mapTable(level.items);
    mapTable(level.objects);
}

void removePlacementsIn(Level& level, Rect area) {
    mapPlacements(
        level, [&](Point cell) { return area.contains(cell) ? std::nullopt : std::optional(cell); },
        [](Point cell) { return cell; });
}

void removeOtherStarts(Level& level, Point start) {
    for (std::string& row : level.rows) {
        std::ranges::replace(row, startLetter, floorLetter);
    }
    setLetter(level, start, startLetter);
}

void copyPlacements(Level& level, Point cell, const Level& piece, Point source) {
    if (const auto monster = piece.monsters.find(cellText(source))) {
        const auto there = level.monsters.find(cellText(cell));
        const auto noWaypoint = [](Point) { return std::nullopt; };
        const bool addsNothing = there && withPatrolMapped(*there, noWaypoint) == *monster;
        if (!addsNothing) {
            level.monsters.edit(cellText(cell)) = withPatrolMapped(
                *monster, [&](Point waypoint) { return waypoint - source + cell; });
        }
    }
    if (const auto item = piece.items.find(cellText(source))) {
        level.items.edit(cellText(cell)) = *item;
    }
    if (const auto object = piece.objects.find(cellText(source))) {
        level.objects.edit(cellText(cell)) = *object;
    }
    if (const std::string digit{letterAt(piece, source)};
        piece.groups.find(digit) && !level.groups.find(digit)) {
        level.groups.edit(digit) = *piece.groups.find(digit);
    }
}

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

bool isQuarterTurn(Reorientation how) {
    return how == Reorientation::Clockwise || how == Reorientation::Anticlockwise;
}

/// Where a cell of the area goes, counted from the corner of what the area becomes.
Point reorientedCell(Point cell, Rect area, Reorientation how) {
    switch (how) {
    case Reorientation::Clockwise:
        return {area.bottom - cell.y, cell.x - area.left};
    case Reorientation::Anticlockwise:
        return {cell.y - area.top, area.right - cell.x};
    case Reorientation::LeftToRight:
        return {area.right - cell.x, cell.y - area.top};
    case Reorientation::TopToBottom:
        break;
    }
    return {cell.x - area.left, area.bottom - cell.y};
}

/// `target` takes the cells of `from` to those of `to`. Both lie inside the level.
void relocate(Level& level, Rect from, Rect to, const std::function<Point(Point)>& target) {
    const Level before = level;
    for (const Point cell : cellsIn(from)) {
        setLetter(level, target(cell), letterAt(before, cell));
        if (!to.contains(cell)) {
            setLetter(level, cell, blankLetterOf(level));
        }
    }
    const auto carried = [&](Point cell) { return from.contains(cell) ? target(cell) : cell; };
    const auto unlessCovered = [&](Point cell) {
        const bool isCovered = to.contains(cell) && !from.contains(cell);
        return isCovered ? std::nullopt : std::optional(carried(cell));
    };
    mapPlacements(level, unlessCovered, carried);
}

/// The level with a new size, and each of its cells where the mapping puts it.
Level rebuilt(const Level& level, int width, int height, const Mapping& mapping,
              const Mapping& ofWaypoint) {
    Level result = level;
    result.rows.assign(height, std::string(width, blankLetterOf(level)));
    for (const Point cell : cellsIn(boundsOf(level))) {
        if (const std::optional<Point> target = mapping(cell)) {
            setLetter(result, *target, letterAt(level, cell));
        }
    }
    mapPlacements(result, mapping, ofWaypoint);
    return result;
}

/// Counts cells from the area's corner, and drops those outside it.
Mapping croppingTo(Rect area) {
    return [area](Point cell) {
        return area.contains(cell) ? std::optional(cell - cornerOf(area)) : std::nullopt;
    };
}

bool holdsFixture(const Level& level, Point cell) {
    const std::optional<Tile> tile = tileFromLetter(letterAt(level, cell));
    return tile && isFixture(*tile);
}

template <class Placement>
bool movePlacement(Table<Placement>& table, Point from, Point to) {
    if (table.find(cellText(to))) {
        return false;
    }
    table.edit(cellText(to)) = *table.find(cellText(from));
    table.erase(cellText(from));
    return true;
}

} // namespace

Level pieceOf(const Level& level, Rect area) {
    const Level part = rebuilt(level, area.width(), area.height(), croppingTo(area),
                               [&](Point waypoint) { return waypoint - cornerOf(area); });
    return {.rows = part.rows,
            .monsters = part.monsters,
            .items = part.items,
            .objects = part.objects,
            .groups = part.groups};
}

void paintCells(Level& level, const Level& piece, std::span<const Point> cells, Point origin) {
    const Rect bounds = boundsOf(level);
    const Rect pattern = boundsOf(piece);
    const bool hasPlacements = placementCount(piece) > 0 || !piece.groups.empty();
    std::optional<Point> start;
    for (const Point cell : cells) {
        const Point source{wrapped(cell.x - origin.x, pattern.width()),
                           wrapped(cell.y - origin.y, pattern.height())};
        const char letter = letterAt(piece, source);
        if (!bounds.contains(cell) || (letter == keepLetter && level.kind != LevelKind::Vault)) {
            continue;
        }
        setLetter(level, cell, letter);
        start = letter == startLetter ? cell : start;
        if (hasPlacements) {
            copyPlacements(level, cell, piece, source);
        }
    }
    if (start) {
        removeOtherStarts(level, *start);
    }
}

void pastePiece(Level& level, const Level& piece, Point corner) {
    const Rect size = boundsOf(piece);
    const Rect area = Rect::at(corner, size.width(), size.height()).clippedTo(boundsOf(level));
    removePlacementsIn(level, area);
    paintCells(level, piece, cellsIn(area), corner);
}

void eraseCell(Level& level, Point cell) {
    if (holdsPlacement(level, cell)) {
        forEachPlacementSort([&](auto, auto table) { (level.*table).erase(cellText(cell)); });
    } else if (holdsEntity(level, cell)) {
        removeEntity(level, cell);
    } else if (boundsOf(level).contains(cell)) {
        setLetter(level, cell, blankLetterOf(level));
    }
}

void clearArea(Level& level, Rect area) {
    removePlacementsIn(level, area);
    for (const Point cell : cellsIn(area.clippedTo(boundsOf(level)))) {
        setLetter(level, cell, blankLetterOf(level));
    }
}

void moveArea(Level& level, Rect area, Point corner) {
    relocate(level, area, Rect::at(corner, area.width(), area.height()),
             [&](Point cell) { return cell - cornerOf(area) + corner; });
}

std::optional<Rect> reorientArea(Level& level, Rect area, Reorientation how) {
    const Rect bounds = boundsOf(level);
    const int width = isQuarterTurn(how) ? area.height() : area.width();
    const int height = isQuarterTurn(how) ? area.width() : area.height();
    if (width > bounds.width() || height > bounds.height()) {
        return std::nullopt;
    }
    const Point corner{
        std::clamp(area.left + (area.width() - width) / 2, 0, bounds.width() - width),
        std::clamp(area.top + (area.height() - height) / 2, 0, bounds.height() - height)};
    const Rect turned = Rect::at(corner, width, height);
    relocate(level, area, turned,
             [&](Point cell) { return reorientedCell(cell, area, how) + corner; });
    return turned;
}

Level reoriented(const Level& level, Reorientation how) {
    const Rect bounds = boundsOf(level);
    const bool swaps = isQuarterTurn(how);
    const Mapping turned = [&](Point cell) { return reorientedCell(cell, bounds, how); };
    return rebuilt(level, swaps ? bounds.height() : bounds.width(),
                   swaps ? bounds.width() : bounds.height(), turned, turned);
}

Level resized(const Level& level, Rect area) {
    return rebuilt(level, area.width(), area.height(), croppingTo(area), croppingTo(area));
}

bool holdsEntity(const Level& level, Point cell) {
    return holdsPlacement(level, cell) || holdsFixture(level, cell);
}

bool moveEntity(Level& level, Point from, Point to) {
    if (!boundsOf(level).contains(to) || holdsFixture(level, to)) {
        return false;
    }
    if (level.monsters.find(cellText(from))) {
        return movePlacement(level.monsters, from, to);
    }
    if (level.items.find(cellText(from))) {
        return movePlacement(level.items, from, to);
    }
    if (level.objects.find(cellText(from))) {
        return movePlacement(level.objects, from, to);
    }
    if (!holdsFixture(level, from) || holdsPlacement(level, to)) {
        return false;
    }
    setLetter(level, to, letterAt(level, from));
    setLetter(level, from, floorLetter);
    return true;
}

void removeEntity(Level& level, Point cell) {
    const std::string key = cellText(cell);
    if (level.monsters.find(key)) {
        level.monsters.erase(key);
    } else if (level.items.find(key)) {
        level.items.erase(key);
    } else if (level.objects.find(key)) {
        level.objects.erase(key);
    } else if (holdsFixture(level, cell)) {
        setLetter(level, cell, floorLetter);
    }
}

void toggleWaypoint(Level& level, Point monster, Point waypoint) {
    std::vector<std::string>& patrol = level.monsters.edit(cellText(monster)).patrol;
    if (std::erase(patrol, cellText(waypoint)) == 0) {
        patrol.push_back(cellText(waypoint));
    }
}

} // namespace frostline
