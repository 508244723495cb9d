#include "editor/forms/controls.h"

#include "core/base/words.h"
#include "editor/document/document.h"
#include "widgets/icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QStyle>
#include <QToolButton>

namespace frostline {
namespace {

bool hasTyping(QWidget* input) {
    if (const auto* text = qobject_cast<QPlainTextEdit*>(input)) {
        return text->document()->isModified();
    }
    const auto* line = qobject_cast<QLineEdit*>(input);
    line = line != nullptr ? line : input->findChild<QLineEdit*>();
    return line != nullptr && line->isModified();
}

class InputGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* input = static_cast<QWidget*>(watched);
        bool passesBy = event->type() == QEvent::Wheel && !input->hasFocus();
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            passesBy = (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) &&
                       !hasTyping(input);
        }
        if (passesBy) {
            event->ignore();
        }
        return passesBy;
    }
};

} // namespace

void guardInput(QWidget* input) {
    input->setFocusPolicy(Qt::StrongFocus);
    input->installEventFilter(new InputGuard(input));
}

void reportTyping(QLineEdit* line, Document& document, std::function<Path()> path) {
    const auto forget = [line, &document] {
        if (document.typing() && document.typing()->source == line) {
            document.setTyping(std::nullopt);
        }
    };
    const auto forgetIfCommitted = [line, forget] {
        if (!line->isModified()) {
            forget();
        }
    };
    QObject::connect(line, &QLineEdit::textEdited, &document,
                     [line, &document, path = std::move(path)](const QString& text) {
                         document.setTyping(Typing{line, path(), text});
                     });
    // Queued, so that whoever owns the box has had its turn.
    QObject::connect(line, &QLineEdit::textChanged, line, forgetIfCommitted, Qt::QueuedConnection);
    QObject::connect(line, &QLineEdit::editingFinished, line, forgetIfCommitted,
                     Qt::QueuedConnection);
    QObject::connect(line, &QObject::destroyed, &document, forget);
}

void commitPendingEdit(QWidget* window) {
    const QPointer<QWidget> focused = window->focusWidget();
    if (focused.isNull()) {
        return;
    }
    focused->clearFocus();
    if (!focused.isNull() && focused->isVisible()) {
        focused->setFocus();
    }
}

TextRole textRoleOf(const Problem& problem) {
    return problem.isError() ? TextRole::Error : TextRole::Warning;
}

void setTextRole(QWidget* widget, TextRole role) {
    static constexpr const char* names[] = {"plain", "muted",   "heading",
                                            "title", "warning", "error"};
    const QString name = names[static_cast<int>(role)];
    if (widget->property("textRole") != name) {
        widget->setProperty("textRole", name);
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
    }
}

QIcon severityIcon(Severity severity) {
    return appIcon(severity == Severity::Error ? "error" : "warning");
}

QLabel* textLabel(const QString& text, TextRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextRole(label, role);
    return label;
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString captionOf(QString menuText) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return menuText.replace(mnemonic, R"(\1)");
}

void dropAppendedMnemonic(QAction& action) {
    if (!action.text().contains("(&")) {
        return;
    }
    const QString derived = QAction(action.text()).iconText();
    if (action.iconText() == derived) {
        action.setIconText(captionOf(action.text()));
    }
    if (action.toolTip() == derived) {
        action.setToolTip(captionOf(action.text()));
    }
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setToolButtonStyle(style);
    dropAppendedMnemonic(*action);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    return button;
}

NoteLabel::NoteLabel() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long word must not widen the form.
    setMinimumWidth(1);
    hide();
}

void NoteLabel::say(const QString& text, TextRole role) {
    setText(text);
    setTextRole(this, role);
    setVisible(!text.isEmpty());
}

WholeNumberBox::WholeNumberBox(int low, int high) {
    setRange(low, high);
    setKeyboardTracking(false);
    guardInput(this);
    connect(this, &QSpinBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
}

QValidator::State WholeNumberBox::validate(QString& text, int& position) const {
    text = QString::fromStdString(fullWidthToAscii(text.toStdString()));
    return QSpinBox::validate(text, position);
}

} // namespace frostline
