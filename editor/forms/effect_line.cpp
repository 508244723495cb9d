#include "editor/forms/effect_line.h"

#include "editor/document/document.h"

namespace frostline {

EffectLine::EffectLine(const Document& document, EffectContext context, QWidget* parent)
    : CodeLine(parent), document_(document), context_(context) {
    setPlaceholderText(tr("No effect. Ctrl+Space lists the words."));
}

EffectHelp EffectLine::help() const {
    return {document_.project(), context_};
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
