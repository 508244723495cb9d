#pragma once

#include "editor/forms/field_editor.h"

namespace frostline {

/// Any value that is typed on one line.
class LineEditor : public LeafEditor {
    Q_OBJECT

public:
    LineEditor(const FormContext& context, const Field& field);

protected:
    LineEditor(const FormContext& context, const Field& field, QLineEdit* line);

    void display(const Leaf& leaf) override;
    QLineEdit* line() const { return line_; }

private:
    QLineEdit* line_;
};

/// English and Japanese, side by side.
class LocalTextEditor : public LeafEditor {
    Q_OBJECT

public:
    LocalTextEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;

private:
    QLineEdit* addLanguage(const QString& name, std::string LocalText::*language);

    QLineEdit* english_;
    QLineEdit* japanese_;
};

/// Several lines, committed on leaving them.
class NotesEditor : public LeafEditor {
    Q_OBJECT

public:
    NotesEditor(const FormContext& context, const Field& field);

protected:
    void display(const Leaf& leaf) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commitTyping();

    QPlainTextEdit* text_;
};

} // namespace frostline
