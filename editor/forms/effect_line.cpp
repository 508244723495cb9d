#include "editor/forms/effect_line.h"

#include "core/effects/effect_scan.h"
#include "editor/document/document.h"
#include "editor/text/core_text.h"

#include <QKeyEvent>

namespace frostline {

EffectLine::EffectLine(const Document& document, EffectContext context, QWidget* parent)
    : CodeLine(parent), document_(document), context_(context) {
    setPlaceholderText(context == EffectContext::Condition
                           ? tr("Always")
                           : tr("No effect. Ctrl+Space lists the words."));
}

EffectHelp EffectLine::help() const {
    return {document_.project(), context_};
}

std::optional<int> EffectLine::positionAt(std::optional<QPoint> point) {
    const QPoint halfALetter(fontMetrics().horizontalAdvance('0') / 2, 0);
    const bool isPastTheEnd = point && cursorPositionAt(*point - halfALetter) == text().size();
    return isPastTheEnd ? std::nullopt
                        : std::optional(point ? cursorPositionAt(*point) : cursorPosition());
}

void EffectLine::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    for (const Token& number :
         direction == 0 ? std::vector<Token>() : numbersIn(text().toStdString())) {
        if (touches(text(), number.place, cursorPosition())) {
            const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
            setSelection(positionOf(text(), number.place.column), number.place.length);
            insert(QString::number(std::clamp(valueOf(number) + direction * step, 0, maxAmount)));
            emit stepped();
            return;
        }
    }
    CodeLine::keyPressEvent(event);
}

bool EffectLine::hasFault() const {
    return help().problemIn(text()).has_value();
}

QList<QTextLayout::FormatRange> EffectLine::formats() const {
    return help().formats(text(), palette());
}

QString EffectLine::wordAtEndOf(const QString& typed) const {
    return lastWordOf(typed);
}

std::vector<Completion> EffectLine::completions(const QString& typed) const {
    return help().completions(typed);
}

} // namespace frostline
