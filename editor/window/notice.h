#pragma once

#include "editor/forms/controls.h"

namespace frostline {

/// A strip above the screens that says something about the project's file, without stopping work.
/// It takes no space while it has nothing to say.
class Notice : public QFrame {
    Q_OBJECT

public:
    /// Joins the layout of `column`.
    Notice(const QString& name, QWidget* column);

    /// With a button, if that has a text.
    void say(const QString& text, TextRole role, const QString& button = {});
    void clear() { say({}, TextRole::Plain); }

signals:
    void clicked();

private:
    QLabel* icon_;
    NoteLabel* text_;
    QPushButton* button_;
};

} // namespace frostline
