#pragma once

#include "core/diff/leaf_parts.h"
#include "core/diff/renames.h"

namespace frostline {

/// A field, a part of one (see LeafParts), or a table entry or optional record that has come or
/// gone.
struct Change {
    /// In the later version's ids.
    Path path;
    JsonText before;
    JsonText after;
};

/// How a later version of a project differs from an earlier one. It is empty exactly when both
/// would be saved as the same bytes.
struct ProjectDiff {
    /// Each lies inside those before it under their new ids. The uses that follow are no changes.
    std::vector<Rename> renames;
    std::vector<Change> changes;
    Project before;
    /// With the renames made: what `changes` start from.
    Project renamed;
    Project after;

    bool empty() const { return renames.empty() && changes.empty(); }
};

ProjectDiff diffProjects(const Project& before, const Project& after);

/// The later version without the change at this path, or all those inside this field. An entity
/// that was added takes its uses away with it, and one that was deleted brings them back.
Project withReverted(const ProjectDiff& diff, const Path& path);
/// The same for several changes.
Project withReverted(ProjectDiff diff, std::vector<Path> paths);
/// The later version with the entry under its old id.
Project withReverted(const ProjectDiff& diff, const Rename& rename);
/// The earlier version, with its renames, and with only these of the changes made.
Project withOnly(const ProjectDiff& diff, std::vector<Path> paths);

} // namespace frostline
