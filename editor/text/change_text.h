#pragma once

#include "core/diff/project_diff.h"
#include "core/diff/project_merge.h"

#include <QString>

namespace frostline {

/// A change in the words of the forms. All is plain text, and may have several lines.
struct ChangeText {
    /// "Enemies › Frost wisp › HP"
    QString place;
    QString before;
    QString after;
};

ChangeText changeText(const ProjectDiff& diff, const Change& change);
ChangeText changeText(const ProjectDiff& diff, const Rename& rename);

struct ConflictText {
    QString place;
    QString base;
    QString ours;
    QString theirs;
};

ConflictText conflictText(const MergeInputs& inputs, const Conflict& conflict);

} // namespace frostline
