#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// An entity on its way from one project to another, with all that it uses.
struct Clipping {
    /// Where it was: `enemies.rat`, `player.traits.tough`.
    Path entity;
    /// Has it at that path, and whatever it uses at theirs.
    Project parts;
};

/// The entity and all that it uses, as JSON with the keys of a project file.
std::string writeClipping(const Project& project, const Path& entity);
Result<Clipping> readClipping(std::string_view text);

struct Pasted {
    Project project;
    Path entity;
    /// What it uses that the project lacked, and now has.
    std::vector<Path> brought;
    /// What it uses that the project had already, but with other values than the clipping's.
    std::vector<Path> differing;
};

/// Adds the entity, under a fresh id if its own is taken. An entity of a top-level table goes to
/// that table; an Intent or a trait goes to `table`, which must hold its kind.
Result<Pasted> withPasted(const Project& project, Clipping clipping, const Path& table);

} // namespace frostline
