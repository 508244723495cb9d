#include "editor/window/notice.h"

#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QPushButton>

namespace frostline {

Notice::Notice(const QString& name, QWidget* column)
    : icon_(new QLabel), text_(new NoteLabel), button_(new QPushButton) {
    setObjectName(name);
    layOutRow(this, {icon_, {text_, 1}, button_}, {QMargins(12, 5, 8, 5)});
    connect(button_, &QPushButton::clicked, this, &Notice::clicked);
    column->layout()->addWidget(this);
    hide();
}

void Notice::say(const QString& text, TextRole role, const QString& button) {
    const Severity severity = role == TextRole::Error ? Severity::Error : Severity::Warning;
    icon_->setPixmap((role == TextRole::Plain ? appIcon("ok") : severityIcon(severity)).pixmap(16));
    text_->say(text, role);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace frostline
