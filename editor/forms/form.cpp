#include "editor/forms/form.h"

#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QTimer>

namespace frostline {
namespace {

int widestText(const Field& field, Label FieldInfo::*text, const QFontMetrics& metrics) {
    int widest = field.isLeaf() ? metrics.horizontalAdvance(translated(field.*text)) : 0;
    for (const Field& member : field.members) {
        widest = std::max(widest, widestText(member, text, metrics));
    }
    return widest;
}

} // namespace

Form::Form(const EditorContext& context, const Field& record, const std::vector<std::string>& keys,
           int columns)
    : context_{context, columns}, field_(record), keys_(keys) {
    for (const std::string& key : keys) {
        const Field& member = *record.child(key);
        context_.labelWidth =
            std::max(context_.labelWidth, widestText(member, &FieldInfo::label, fontMetrics()) + 4);
        context_.unitWidth =
            std::max(context_.unitWidth, widestText(member, &FieldInfo::unit, fontMetrics()) + 4);
    }
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(columns * (context_.labelWidth + context_.unitWidth + 110) + 40);
}

RecordEditor& Form::record() {
    if (record_ == nullptr) {
        build();
    }
    return *record_;
}

void Form::build() {
    record_ = new RecordEditor(context_, field_, keys_);

    auto* sheet = new QWidget;
    layOutColumn(sheet, {record_, {Stretch(), 1}}, {QMargins(14, 6, 14, 12)});
    setWidget(sheet);
    emit built();
}

int Form::comfortableWidth() const {
    return minimumWidth() + (context_.columns == 1 ? 80 : 60);
}

void Form::reveal(const Path& place) {
    if (QWidget* target = record().reveal(place)) {
        // As after Tab, the text is selected, so that typing replaces it.
        target->setFocus(Qt::TabFocusReason);
        // What has just been uncovered has no position until the layout has run.
        QTimer::singleShot(0, target, [this, target] { ensureWidgetVisible(target, 0, 90); });
    }
}

} // namespace frostline
