#pragma once

#include "core/diff/project_diff.h"
#include "core/lab/studies/study.h"

namespace frostline {

/// The paths of the diff's changes, in groups that can each be made or taken back by itself: a
/// level's cells go together, and so do an entity that is new or gone and its uses.
std::vector<std::vector<Path>> separableChanges(const ProjectDiff& diff,
                                                const StartOptions& options);

/// The first row is of all changes. Then each group is made alone in the earlier version, and then
/// each is taken back from the later. Both versions have the later one's ids. Fails if either
/// cannot be played.
Result<Study> blameStudy(const ProjectDiff& diff, const StartOptions& options,
                         const Figure& figure);

/// What a study of blame comes to.
struct Blame {
    struct Suspect {
        Finding alone;
        Finding reverted;
    };

    Finding total;
    /// Those with a clear effect alone first, and otherwise the largest effect.
    std::vector<Suspect> suspects;
    /// What is left of the total once the clear effects of single changes are taken off. Its row is
    /// the total's.
    Finding together;
    /// The changes that do something else among the others than they do alone.
    std::vector<Path> accomplices;
};

/// It points into the study.
Blame blameIn(const Study& study);

/// One line of the answer.
struct BlameLine {
    std::vector<Path> paths;
    Finding effect;
    /// Absent on the line of what changes do only together.
    std::optional<Finding> reverted;
};

/// The suspects, and among them by its size what the accomplices do together, if that is clear.
std::vector<BlameLine> linesOf(const Blame& blame);

} // namespace frostline
