#pragma once

#include "editor/forms/field_editor.h"

namespace frostline {

/// A row that opens and shuts the widget below it. It starts shut.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, QWidget* content);

    void setTitle(const QString& title);
    void open();

private:
    QToolButton* button_;
};

/// The members of a record: its values, then its records and tables, and last, folded away, what
/// an entity has for people only.
class RecordEditor : public FieldEditor {
    Q_OBJECT

public:
    /// Edits the members that have these keys.
    RecordEditor(const FormContext& context, const Field& field,
                 const std::vector<std::string>& keys);

    /// Puts a row of the caller's after the record's own values.
    void addRow(LeafEditor* row);
    QWidget* reveal(const Path& place) override;

protected:
    void refresh() override;

private:
    FieldEditor* addMember(const Field& member);

    std::vector<FieldEditor*> members_;
    QGridLayout* rows_;
    int nextCell_ = 0;
    Fold* aside_ = nullptr;
};

/// A record under its heading, which for an optional one is a check box.
class SectionEditor : public FieldEditor {
    Q_OBJECT

public:
    SectionEditor(const FormContext& context, const Field& field);

    QWidget* reveal(const Path& place) override;

protected:
    void refresh() override;

private:
    QWidget* heading_;
    QCheckBox* present_ = nullptr;
    NoteLabel* message_;
    RecordEditor* body_;
};

/// A heading with a rule to its right.
QHBoxLayout* headingRow(QWidget* heading);

} // namespace frostline
