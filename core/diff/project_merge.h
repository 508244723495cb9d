#pragma once

#include "core/diff/leaf_parts.h"

namespace frostline {

enum class MergeSide { Ours, Theirs };

/// Two versions of a project, and the one that both are edits of.
struct MergeInputs {
    /// Without it, every difference is a conflict.
    std::optional<Project> base;
    Project ours;
    Project theirs;
};

struct Conflict {
    enum class Kind {
        /// Two values for a field or a part of one.
        Value,
        /// Two new ids for an entry, or two new cells for a placement. Those are the values.
        Id,
        /// One new id for two different entities. The side that is chosen keeps it.
        Clash,
        /// One side has deleted what the other has edited or newly uses.
        Deletion
    };

    Kind kind = Kind::Value;
    /// As a Change's, in the ids that the merge gives when it takes our side.
    Path path;
    JsonText base;
    JsonText ours;
    JsonText theirs;
    /// For a deletion: the other side's edits and uses.
    std::vector<Path> reasons;
};

struct MergedProject {
    Project project;
    /// All that were met, each settled as was chosen.
    std::vector<Conflict> conflicts;
};

/// Makes the edits of both sides, following renames and resized levels. `choose` is asked about
/// each conflict. Settling a deletion or a level's size can change which others there are.
MergedProject mergeProjects(MergeInputs inputs,
                            const std::function<MergeSide(const Conflict&)>& choose);
/// Settles every conflict for one side.
MergedProject mergeProjects(MergeInputs inputs, MergeSide winner);

} // namespace frostline
