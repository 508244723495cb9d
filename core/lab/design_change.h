#pragma once

#include "core/run/start.h"

#include <set>

namespace frostline {

/// What the edits between two versions of a design can have changed in play. It may say that
/// something is touched which is not, but never the reverse. Names and notes touch nothing.
class DesignChange {
public:
    /// Both must have no errors in what is played.
    DesignChange(const Ruleset& before, const Ruleset& after);

    /// Whether a run or fight from there can differ, apart from what its floors hold.
    bool touches(const Start& start) const;
    /// Whether the depth's floors can be laid out or filled otherwise.
    bool touchesLayout(int depth) const;
    /// These count what the thing uses, such as its statuses and drops.
    bool touches(EnemyId enemy) const { return changesIds_ || enemies_[enemy.index()]; }
    bool touches(ItemId item) const { return changesIds_ || items_[item.index()]; }

    /// Whether any whole run can differ by the time that it reaches the depth.
    bool reachesDownTo(int depth) const {
        return changesIds_ || touchesEveryRun_ || firstTouchedDepth_ <= depth;
    }

private:
    /// Entities have come or gone, so that no Id means the same in both.
    bool changesIds_ = false;
    bool touchesEveryRun_ = false;
    /// By a zone's spawn chances, which is all that a single fight takes from its zone.
    bool touchesFights_ = false;
    /// The parts that changed, and all that use them.
    std::set<Path> touched_;
    std::vector<bool> enemies_;
    std::vector<bool> items_;
    /// From depth 1.
    std::vector<bool> layouts_;
    int firstTouchedDepth_ = maxDepth + 1;
};

} // namespace frostline
