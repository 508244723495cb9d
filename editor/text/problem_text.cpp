#include "editor/text/problem_text.h"

#include "core/content/problem_wording.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace frostline {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

} // namespace

QString problemMessage(const Problem& problem) {
    return toQt(
        problemSentence(problem, [](Label label) { return translated(label).toStdString(); }));
}

QString problemPlace(const Problem& problem) {
    QStringList parts;
    if (!problem.path.empty()) {
        parts << toQt(problem.path.toString());
    }
    if (problem.place.line > 0) {
        parts << ProblemText::tr("line %1").arg(problem.place.line);
    }
    if (problem.place.column > 0) {
        parts << ProblemText::tr("column %1").arg(problem.place.column);
    }
    if (problem.cell) {
        parts << ProblemText::tr("cell %1,%2").arg(problem.cell->x).arg(problem.cell->y);
    }
    return parts.join(", ");
}

QString problemLine(const Problem& problem) {
    const QString place = problemPlace(problem);
    return place.isEmpty() ? problemMessage(problem) : place + ": " + problemMessage(problem);
}

} // namespace frostline
