#include "editor/forms/effect_editor.h"

#include "editor/forms/effect_line.h"
#include "editor/forms/number_handle.h"
#include "editor/text/typed_leaf.h"

namespace frostline {

EffectEditor::EffectEditor(const FormContext& context, const Field& field)
    : LineEditor(context, field, new EffectLine(context.document, field.context)) {
    connect(line(), &QLineEdit::textEdited, this, &EffectEditor::refresh);
    connect(&effects(), &EffectLine::stepped, this,
            [this] { commit(line()->text().toStdString(), Merge::WithinGesture); });
    connect(line(), &QLineEdit::editingFinished, &context.document, &Document::endGesture);
    NumberHandle::addTo(&effects(), context, [this] { return path(); });
}

QWidget* EffectEditor::reveal(const Path&) {
    const Problems problems = document().problemsIn(path());
    if (!problems.empty() && problems.front().place.column > 0) {
        const TextPlace fault = problems.front().place;
        line()->setSelection(fault.column - 1, fault.length);
    }
    return this;
}

EffectLine& EffectEditor::effects() const {
    return *static_cast<EffectLine*>(line());
}

void EffectEditor::refresh() {
    LineEditor::refresh();
    effects().highlight();
}

Problems EffectEditor::problems() const {
    if (line()->text() == leafText(value())) {
        return LineEditor::problems();
    }
    const std::optional<Problem> typed = effects().help().problemIn(line()->text());
    return typed ? Problems{*typed} : Problems();
}

QString EffectEditor::note() const {
    // The box has one line, and the note wraps.
    const QString text = line()->text();
    const bool isCut =
        line()->isVisible() && line()->fontMetrics().horizontalAdvance(text) > line()->width() - 12;
    return (isCut ? text + '\n' : QString()) + effects().help().reading(text);
}

} // namespace frostline
