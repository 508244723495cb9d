#pragma once

#include "core/diff/project_diff.h"

#include <QTreeWidget>

namespace frostline {

/// A project's changes, a row each, with the values before and after. A level's cells fold under
/// one row.
class ChangeList : public QTreeWidget {
    Q_OBJECT

public:
    ChangeList();

    /// The current row stays at its height.
    void showDiff(ProjectDiff diff);
    const ProjectDiff& diff() const { return diff_; }

    /// Of the current row, as a Change has it; empty if there is none.
    Path currentPlace() const;
    /// The later version without the current row's change. There must be one.
    Project withCurrentReverted() const;

private:
    void addChanges();

    ProjectDiff diff_;
};

} // namespace frostline
