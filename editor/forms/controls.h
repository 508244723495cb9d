#pragma once

#include "core/base/path.h"
#include "core/base/problem.h"
#include "widgets/qt_fwd.h"

#include <QLabel>
#include <QSpinBox>

#include <functional>

namespace frostline {

class Document;

/// Keeps the wheel from changing the input while it lacks the focus, and leaves Undo and Redo to
/// the window unless the input has typing of its own to undo.
void guardInput(QWidget* input);

/// Tells the document of the box's text for as long as that is typed and not committed. `path`
/// gives its `Typing::path`.
void reportTyping(QLineEdit* line, Document& document, std::function<Path()> path);

/// Commits whatever is being typed in the window, as leaving the field would.
void commitPendingEdit(QWidget* window);

/// What a piece of text is for. The theme gives each its colour and weight.
enum class TextRole { Plain, Muted, Heading, Title, Warning, Error };
TextRole textRoleOf(const Problem& problem);
void setTextRole(QWidget* widget, TextRole role);
QIcon severityIcon(Severity severity);

/// A label that never takes its text for markup.
QLabel* textLabel(const QString& text, TextRole role = TextRole::Plain);
/// Text that a menu, a button or a buddy label shows as it is, ampersands included.
QString withoutMnemonics(QString text);
/// A menu's text as it reads without a mnemonic, which Japanese appends as “(&S)”.
QString captionOf(QString menuText);
/// Qt leaves its letter in the caption and the tool tip that it derives from an action's text.
void dropAppendedMnemonic(QAction& action);
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A wrapping note that takes no space while it has nothing to say.
class NoteLabel : public QLabel {
public:
    NoteLabel();

    void say(const QString& text, TextRole role);
};

/// A spin box for what is no field of the project. It takes full-width digits.
class WholeNumberBox : public QSpinBox {
public:
    WholeNumberBox(int low, int high);

protected:
    QValidator::State validate(QString& text, int& position) const override;
};

} // namespace frostline
