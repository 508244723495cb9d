#include "editor/forms/form.h"

#include "editor/text/core_text.h"

#include <QBoxLayout>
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
    : context_{context, columns} {
    for (const std::string& key : keys) {
        const Field& member = *record.child(key);
        context_.labelWidth =
            std::max(context_.labelWidth, widestText(member, &FieldInfo::label, fontMetrics()) + 4);
        context_.unitWidth =
            std::max(context_.unitWidth, widestText(member, &FieldInfo::unit, fontMetrics()) + 4);
    }
    record_ = new RecordEditor(context_, record, keys);

    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(14, 6, 14, 12);
    layout->addWidget(record_);
    layout->addStretch(1);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(columns * (context_.labelWidth + context_.unitWidth + 110) + 40);
}

int Form::comfortableWidth() const {
    return minimumWidth() + (context_.columns == 1 ? 80 : 60);
}

void Form::reveal(const Path& place) {
    if (QWidget* target = record_->reveal(place)) {
        target->setFocus();
        // What has just been uncovered has no position until the layout has run.
        QTimer::singleShot(0, target, [this, target] { ensureWidgetVisible(target, 0, 90); });
    }
}

} // namespace frostline
