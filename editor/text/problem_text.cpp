#include "editor/text/problem_text.h"

#include "core/content/field.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace frostline {
namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

/// Unlike QString::arg, this goes by the number written, and lets a sentence leave some out.
QString filledIn(const QString& sentence, const std::vector<std::string>& arguments) {
    constexpr qsizetype longestArgument = 200;
    QString text;
    for (qsizetype index = 0; index < sentence.size(); ++index) {
        const int number = sentence[index] == '%' ? sentence.mid(index + 1, 1).toInt() : 0;
        if (number < 1 || number > std::ssize(arguments)) {
            text += sentence[index];
            continue;
        }
        const QString argument = toQt(arguments[number - 1]);
        text +=
            argument.size() > longestArgument ? argument.left(longestArgument) + u'…' : argument;
        ++index;
    }
    return text;
}

/// In a sentence, %F stands for the label that forms give the field at the problem's path.
QString sentenceOf(const Problem& problem) {
    QString sentence = translated(problem.kind.sentence);
    const Field* field = fieldAt(problem.path);
    return field != nullptr ? sentence.replace("%F", translated(field->label)) : sentence;
}

} // namespace

QString problemMessage(const Problem& problem) {
    QString message = filledIn(sentenceOf(problem), problem.arguments);
    if (problem.suggestion.empty()) {
        return message;
    }
    return ProblemText::tr("%1 Did you mean “%2”?").arg(message, toQt(problem.suggestion));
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
