#pragma once

#include "core/content/node.h"

namespace frostline {

/// An entity, an Intent or a trait that has been given another id.
struct Rename {
    Path from;
    std::string newId;

    Path to() const { return from.parent() / newId; }
};

/// A file does not record renames, so they are inferred: an entry that has gone and one that is new
/// are the same if they hold the same values, or mostly so and its uses have followed. Making those
/// that are found can uncover more, such as the renames inside them.
std::vector<Rename> findRenames(const Project& before, const Project& after);

/// Makes in `project` the renames that `findRenames` finds, until it finds no more, and returns
/// them round by round.
std::vector<std::vector<Rename>> followRenames(Project& project, const Project& after);

/// The placements that have been given another cell: each is the only one of its kind in its level
/// that has gone, and the only one that is new.
std::vector<Rename> findMoves(const Project& before, const Project& after);

/// Whether the entry, which both have, holds at least half the same values.
bool areAlike(const Project& first, const Project& second, const Path& entry);

/// Makes them all at once, with their uses, and passes over those whose entry is absent. None may
/// lie inside another.
Project withRenames(Project project, const std::vector<Rename>& renames);

} // namespace frostline
