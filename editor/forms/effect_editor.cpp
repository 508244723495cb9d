#include "editor/forms/effect_editor.h"

#include "editor/text/problem_text.h"

#include <QLineEdit>

namespace frostline {

EffectEditor::EffectEditor(const FormContext& context, const Field& field)
    : LineEditor(context, field) {
    line()->setProperty("code", true);
    line()->setPlaceholderText(tr("No effect"));
    connect(line(), &QLineEdit::textEdited, this, &EffectEditor::refresh);
}

QWidget* EffectEditor::reveal(const Path&) {
    const Problems problems = document().problemsIn(path());
    if (!problems.empty() && problems.front().place.column > 0) {
        const TextPlace fault = problems.front().place;
        line()->setSelection(fault.column - 1, fault.length);
    }
    return this;
}

QString EffectEditor::note() const {
    const Result<Effects> typed = checkedEffects(line()->text().toStdString(), field().context);
    return typed ? QString() : problemMessage(typed.problem());
}

} // namespace frostline
