#include "editor/forms/text_editors.h"

#include "core/base/words.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/typed_leaf.h"

#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

#include <limits>

namespace frostline {
namespace {

QLineEdit* unlimitedLine() {
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    return line;
}

void showText(QLineEdit* line, const QString& text) {
    const int cursor = line->hasFocus() ? line->cursorPosition() : 0;
    line->setText(text);
    line->setCursorPosition(cursor);
}

} // namespace

LineEditor::LineEditor(const FormContext& context, const Field& field)
    : LineEditor(context, field, unlimitedLine()) {}

LineEditor::LineEditor(const FormContext& context, const Field& field, QLineEdit* line)
    : LeafEditor(context, field), line_(line) {
    if (field.kind == FieldKind::Tags) {
        line_->setPlaceholderText(tr("Separated by commas"));
    }
    addControl(line_);
    reportTyping(line_, document(), [this] { return path(); });
    connect(line_, &QLineEdit::editingFinished, this,
            [this] { line_->setModified(!commitText(line_->text())); });
}

void LineEditor::display(const Leaf& leaf) {
    showText(line_, leafText(leaf));
}

LocalTextEditor::LocalTextEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field), english_(addLanguage(tr("English"), &LocalText::en)),
      japanese_(addLanguage(tr("Japanese"), &LocalText::ja)) {}

QLineEdit* LocalTextEditor::addLanguage(const QString& name, std::string LocalText::*language) {
    QLineEdit* line = unlimitedLine();
    line->setPlaceholderText(name);
    addControl(line);
    line->setAccessibleDescription(name);
    reportTyping(line, document(),
                 [this, language] { return path() / (language == &LocalText::ja ? "ja" : "en"); });
    connect(line, &QLineEdit::editingFinished, this, [this, line, language] {
        if (line->isModified() && document().node(path())) {
            auto text = std::get<LocalText>(value());
            text.*language = line->text().toStdString();
            commit(text);
        }
    });
    return line;
}

void LocalTextEditor::display(const Leaf& leaf) {
    showText(english_, toQt(std::get<LocalText>(leaf).en));
    showText(japanese_, toQt(std::get<LocalText>(leaf).ja));
}

NotesEditor::NotesEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field), text_(new QPlainTextEdit) {
    text_->setTabChangesFocus(true);
    addControl(text_);
    text_->setFixedHeight(5 * fontMetrics().lineSpacing());

    text_->installEventFilter(this);
    // Notes can take minutes to write, and autosave keeps only what is committed.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(1000);
    connect(text_, &QPlainTextEdit::modificationChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &NotesEditor::commitTyping);
}

void NotesEditor::commitTyping() {
    if (text_->document()->isModified()) {
        commit(text_->toPlainText().toStdString(), Merge::WithinGesture);
    }
}

void NotesEditor::display(const Leaf& leaf) {
    if (text_->toPlainText() == leafText(leaf)) {
        text_->document()->setModified(false);
        return;
    }
    const int cursor = text_->hasFocus() ? text_->textCursor().position() : 0;
    text_->setPlainText(leafText(leaf));
    QTextCursor restored = text_->textCursor();
    restored.setPosition(std::min(cursor, text_->document()->characterCount() - 1));
    text_->setTextCursor(restored);
}

bool NotesEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        commitTyping();
        document().endGesture();
    }
    return LeafEditor::eventFilter(watched, event);
}

} // namespace frostline
