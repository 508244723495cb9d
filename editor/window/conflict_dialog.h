#pragma once

#include "core/diff/project_merge.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// What a merge is called where it is asked about.
struct MergeWords {
    QString message;
    /// The headings of the two sides.
    QString ours;
    QString theirs;
};

/// Merges the two sides, and asks about the conflicts if there are any. Nothing if the user puts
/// that off.
std::optional<Project> mergeByAsking(const MergeInputs& inputs, const MergeWords& words,
                                     QWidget* window);

/// Lists conflicts with both values, of which the user ticks one. Nothing is ticked at first, and
/// Merge waits for a tick in every row, so that a stray Enter decides nothing.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(const MergeInputs& inputs, const std::vector<Conflict>& conflicts,
                   const MergeWords& words, QWidget* window);

    /// Of the conflict in that row.
    std::optional<MergeSide> choiceAt(int row) const;

private:
    void fillTable(const MergeInputs& inputs, const std::vector<Conflict>& conflicts);
    void choose(int row, int column);
    void chooseAll(int column);
    void showTally();

    QTableWidget* table_;
    QPushButton* merge_;
};

} // namespace frostline
