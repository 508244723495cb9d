#pragma once

#include "core/content/node.h"

#include <QRandomGenerator>

#include <set>

namespace frostline::test {

/// A project that is being edited by the ids that it began with, whatever they have become.
struct EditedProject {
    Project project;
    std::map<Path, std::string> newIds;

    std::string idOf(const Path& entity) const;
    /// Where a place of the original project is now.
    Path find(const Path& place) const;
};

/// One thing that a designer might do.
struct RandomEdit {
    /// The field, cell or id that it sets, or the entity that it deletes.
    Path place;
    /// The entities that it needs, besides the one that holds the place.
    std::vector<Path> needs;
    bool isDeletion = false;
    bool isRename = false;
    /// Text that it puts in the project and that nothing else does; empty if there is none.
    std::string mark;
    std::function<void(EditedProject&)> make;
};

/// Picks from the first `variety` entities of each table. `number` makes its mark.
RandomEdit randomEdit(const Project& project, QRandomGenerator& random, int variety, int number);

bool areIndependent(const Project& project, const RandomEdit& first, const RandomEdit& second);

Project withEdits(const Project& project, const std::vector<RandomEdit>& edits);

} // namespace frostline::test
