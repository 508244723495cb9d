#include "core/diff/level_alignment.h"

#include "core/content/level_cells.h"
#include "core/content/level_edits.h"

#include <algorithm>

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

/// How many cells, monsters, waypoints and items `version` has that `base` has not.
std::ptrdiff_t editCount(const Level& base, const Level& version) {
    std::ptrdiff_t count = mismatchesOf(base, version, boundsOf(base));
    for (const auto& [cell, monster] : version.monsters) {
        const auto old = base.monsters.find(cell);
        count += !old || old->enemy != monster->enemy;
        count += std::ranges::count_if(monster->patrol, [&](const std::string& waypoint) {
            return !old || std::ranges::count(old->patrol, waypoint) == 0;
        });
    }
    for (const auto& [cell, item] : version.items) {
        const auto old = base.items.find(cell);
        count += !old || old->item != item->item;
    }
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

} // namespace

bool alignLevels(Level& base, Level& ours, Level& theirs) {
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

} // namespace frostline
