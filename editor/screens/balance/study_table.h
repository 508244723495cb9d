#pragma once

#include "core/lab/studies/study.h"

#include <QTreeWidget>

namespace frostline {

/// One line of a StudyTable.
struct StudyLine {
    /// Tells the line from the others while they change places.
    QString key;
    QStringList cells;
    /// Drawn as a bar in the last column: against its band if it has one, and else against 0 on the
    /// scale of all lines.
    std::optional<Estimate> interval;
    std::optional<Band> band;
    /// What the designer should look at is bold.
    bool standsOut = false;
};

/// The answer of a study, a line each.
class StudyTable : public QTreeWidget {
    Q_OBJECT

public:
    StudyTable();

    /// The current line stays the current one. So many of the first columns share the spare room.
    void showLines(const QStringList& headers, const std::vector<StudyLine>& lines,
                   int wideColumns = 1);
    /// -1 without one.
    int currentLine() const { return currentIndex().row(); }

signals:
    void lineChosen();
};

} // namespace frostline
