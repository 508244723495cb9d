#include "core/diff/level_alignment.h"

#include "core/content/level_cells.h"
#include "core/content/level_edits.h"

#include <algorithm>
#include <map>

namespace frostline {
namespace {

/// With more cells to compare than this, only the anchors of the Resize dialog are tried.
constexpr std::int64_t mostComparisons = 50'000'000;
/// A resized level may have been painted too, in up to one of so many cells.
constexpr int cellsPerRepainted = 5;

/// From 0 to `last`, which may be negative.
std::vector<int> offsetsTo(int last, bool triesAll) {
    std::vector<int> offsets = {0, last / 2, last};
    for (int offset = 1; triesAll && offset < std::abs(last); ++offset) {
        offsets.push_back(last < 0 ? -offset : offset);
    }
    return offsets;
}

/// Where they overlap, if `version` is the area `frame` of `base`.
int mismatchesOf(const Level& base, const Level& version, Rect frame) {
    const Rect shared = frame.clippedTo(boundsOf(base));
    int count = 0;
    for (int y = shared.top; y <= shared.bottom; ++y) {
        for (int x = shared.left; x <= shared.right; ++x) {
            count += letterAt(base, {x, y}) != letterAt(version, {x - frame.left, y - frame.top});
        }
    }
    return count;
}

/// The area that `base` was resized to, if `version` looks like the result.
std::optional<Rect> frameOf(const Level& base, const Level& version) {
    const Rect old = boundsOf(base);
    const Rect now = boundsOf(version);
    if (old == now) {
        return old;
    }
    const Point slack{old.width() - now.width(), old.height() - now.height()};
    const std::int64_t cells =
        std::int64_t{old.clippedTo(now).width()} * old.clippedTo(now).height();
    const bool triesAll =
        cells * (std::abs(slack.x) + 1) * (std::abs(slack.y) + 1) <= mostComparisons;
    std::optional<Rect> best;
    std::int64_t fewest = cells / cellsPerRepainted + 1;
    for (const int y : offsetsTo(slack.y, triesAll)) {
        for (const int x : offsetsTo(slack.x, triesAll)) {
            const Rect frame = Rect::at({x, y}, now.width(), now.height());
            if (const int count = mismatchesOf(base, version, frame); count < fewest) {
                fewest = count;
                best = frame;
            }
        }
    }
    return best;
}

std::optional<Rect> mergedFrame(Rect base, Rect ours, Rect theirs) {
    Rect merged = ours;
    for (int Rect::*edge : {&Rect::left, &Rect::top, &Rect::right, &Rect::bottom}) {
        if (ours.*edge == base.*edge) {
            merged.*edge = theirs.*edge;
        } else if (theirs.*edge != base.*edge && theirs.*edge != ours.*edge) {
            return std::nullopt;
        }
    }
    const bool isLevel =
        !merged.empty() && std::max(merged.width(), merged.height()) <= largestLevelSide;
    return isLevel ? std::optional(merged) : std::nullopt;
}

/// How many cells, placements and waypoints `version` has that `base` has not.
std::ptrdiff_t editCount(const Level& base, const Level& version) {
    std::ptrdiff_t count = mismatchesOf(base, version, boundsOf(base));
    for (const auto& [cell, monster] : version.monsters) {
        const auto old = base.monsters.find(cell);
        MonsterPlacement onOldPatrol = *monster;
        onOldPatrol.patrol = old ? old->patrol : onOldPatrol.patrol;
        count += !old || *old != onOldPatrol;
        count += std::ranges::count_if(monster->patrol, [&](const std::string& waypoint) {
            return !old || std::ranges::count(old->patrol, waypoint) == 0;
        });
    }
    const auto addChanged = [&count](const auto& before, const auto& after) {
        for (const auto& [cell, placement] : after) {
            const auto old = before.find(cell);
            count += !old || *old != *placement;
        }
    };
    addChanged(base.items, version.items);
    addChanged(base.objects, version.objects);
    return count;
}

/// `version`, which is the area `own` of `base`, as the area `wanted`; nothing if that loses an
/// edit.
std::optional<Level> reframed(const Level& base, const Level& version, Rect own, Rect wanted) {
    const Point corner{wanted.left - own.left, wanted.top - own.top};
    Level result = resized(version, Rect::at(corner, wanted.width(), wanted.height()));
    const bool keepsEdits =
        editCount(resized(base, wanted), result) >= editCount(resized(base, own), version);
    return keepsEdits ? std::optional(std::move(result)) : std::nullopt;
}

/// The cell's tile, with what is placed on it.
std::string contentOf(const Level& level, Point cell) {
    std::string content{letterAt(level, cell)};
    forEachPlacementSort([&](auto, auto table) {
        const auto placement = (level.*table).find(cellText(cell));
        content += '/' + (placement ? placedId(*placement) + placement->table : "");
    });
    return content;
}

/// Between two levels of one size.
std::vector<Point> changedCells(const Level& base, const Level& version) {
    std::vector<Point> cells = cellsIn(boundsOf(base));
    std::erase_if(cells,
                  [&](Point cell) { return contentOf(base, cell) == contentOf(version, cell); });
    return cells;
}

using Turns = std::vector<Reorientation>;

Level turnedBy(Level level, const Turns& turns) {
    for (const Reorientation how : turns) {
        level = reoriented(level, how);
    }
    return level;
}

/// How the whole of `base` was turned or mirrored, if that explains most of what has changed.
Turns turnsOf(const Level& base, const Level& version) {
    using enum Reorientation;
    constexpr std::size_t fewestExplained = 4;
    const bool isOneSize = boundsOf(base) == boundsOf(version);
    const std::size_t changed =
        isOneSize ? changedCells(base, version).size() : cellsIn(boundsOf(version)).size() / 2;
    Turns best;
    std::size_t fewest = changed < fewestExplained ? 0 : changed / 4 + 1;
    for (const Turns& turns : std::vector<Turns>{{LeftToRight},
                                                 {TopToBottom},
                                                 {LeftToRight, TopToBottom},
                                                 {Clockwise},
                                                 {Anticlockwise}}) {
        const Level turned = fewest > 0 ? turnedBy(base, turns) : Level();
        if (fewest > 0 && boundsOf(turned) == boundsOf(version)) {
            if (const std::size_t left = changedCells(turned, version).size(); left < fewest) {
                fewest = left;
                best = turns;
            }
        }
    }
    return best;
}

/// Whether `mover` has shifted a part of the level rather than painted it, and `other` has edits
/// inside that part. A shift takes about as much of each tile from cells as it gives to others.
bool shiftsEditedCells(const Level& base, const Level& mover, const Level& other) {
    constexpr int fewestShifted = 8;
    const std::vector<Point> changed = changedCells(base, mover);
    std::map<char, std::pair<int, int>> takenAndGiven;
    Rect area{largestLevelSide, largestLevelSide, 0, 0};
    for (const Point cell : changed) {
        ++takenAndGiven[letterAt(base, cell)].first;
        takenAndGiven[letterAt(mover, cell)].second +=
            letterAt(mover, cell) != letterAt(base, cell);
        area = {std::min(area.left, cell.x), std::min(area.top, cell.y),
                std::max(area.right, cell.x), std::max(area.bottom, cell.y)};
    }
    int shifted = 0;
    for (const auto& [letter, counts] : takenAndGiven) {
        shifted += std::min(counts.first, counts.second);
    }
    return shifted >= fewestShifted && 2 * shifted >= std::ssize(changed) &&
           std::ranges::any_of(changedCells(base, other), [&](Point cell) {
               return area.contains(cell) && contentOf(other, cell) != contentOf(mover, cell);
           });
}

bool alignFrames(Level& base, Level& ours, Level& theirs) {
    const std::optional<Rect> ourFrame = frameOf(base, ours);
    const std::optional<Rect> theirFrame = frameOf(base, theirs);
    const std::optional<Rect> frame =
        ourFrame && theirFrame ? mergedFrame(boundsOf(base), *ourFrame, *theirFrame) : std::nullopt;
    if (!frame) {
        return false;
    }
    std::optional<Level> ourLevel = reframed(base, ours, *ourFrame, *frame);
    std::optional<Level> theirLevel = reframed(base, theirs, *theirFrame, *frame);
    if (!ourLevel || !theirLevel) {
        return false;
    }
    base = resized(base, *frame);
    ours = *std::move(ourLevel);
    theirs = *std::move(theirLevel);
    return true;
}

} // namespace

bool alignLevels(Level& base, Level& ours, Level& theirs) {
    const Turns ourTurns = turnsOf(base, ours);
    const Turns theirTurns = turnsOf(base, theirs);
    if (!ourTurns.empty() && !theirTurns.empty() && ourTurns != theirTurns) {
        return false;
    }
    const Turns& turns = ourTurns.empty() ? theirTurns : ourTurns;
    Level newBase = turnedBy(base, turns);
    Level newOurs = ourTurns.empty() ? turnedBy(ours, turns) : ours;
    Level newTheirs = theirTurns.empty() ? turnedBy(theirs, turns) : theirs;
    const bool isOneSize =
        boundsOf(newOurs) == boundsOf(newBase) && boundsOf(newTheirs) == boundsOf(newBase);
    if ((!isOneSize && !alignFrames(newBase, newOurs, newTheirs)) ||
        shiftsEditedCells(newBase, newOurs, newTheirs) ||
        shiftsEditedCells(newBase, newTheirs, newOurs)) {
        return false;
    }
    base = std::move(newBase);
    ours = std::move(newOurs);
    theirs = std::move(newTheirs);
    return true;
}

} // namespace frostline
