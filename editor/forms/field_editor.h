#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class NoteLabel;

/// What all the editors of one form share.
struct FormContext : EditorContext {
    /// How many short fields stand side by side.
    int columns = 1;
    int labelWidth = 0;
    int unitWidth = 0;
};

/// Edits one field. It is built once from the field's description, and then shows that field of
/// one entity after another. Its object name is the key path that it shows.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(const FormContext& context, const Field& field);

    const Field& field() const { return field_; }
    const Path& path() const { return path_; }

    /// Shows what the project has at the path now. Typing in an unchanged field is kept.
    void showPath(const Path& path);
    /// Uncovers the place, which is at or below `path()`, and returns the widget nearest to it.
    virtual QWidget* reveal(const Path& place);

protected:
    virtual void refresh() = 0;

    const FormContext& context() const { return context_; }
    Document& document() const { return context_.document; }

private:
    FormContext context_;
    const Field& field_;
    Path path_;
};

/// The editor for a field of any kind.
FieldEditor* makeFieldEditor(const FormContext& context, const Field& field);

/// One row of a form: a label, controls and a unit, with what is wrong underneath.
class LeafEditor : public FieldEditor {
    Q_OBJECT

public:
    LeafEditor(const FormContext& context, const Field& field);

    /// Whether it needs the form's whole width.
    bool isWide() const;
    QString message() const;
    /// Replaces the unit of its description.
    void setUnit(const QString& unit);

protected:
    virtual void display(const Leaf& leaf) = 0;
    /// What to say under the controls while nothing is wrong.
    virtual QString note() const { return {}; }
    virtual Problems problems() const { return document().problemsIn(path()); }
    virtual Leaf value() const { return document().node(path()).leaf(); }
    virtual void store(const Leaf& leaf, Merge merge) { document().setLeaf(path(), leaf, merge); }

    void refresh() override;
    /// The first control takes the focus for the row.
    void addControl(QWidget* control, int stretch = 1);
    /// Puts a widget across the whole row, between the controls and the message.
    void addBelow(QWidget* widget);
    void commit(const Leaf& leaf, Merge merge = Merge::Never);
    /// Text that is no value stays in its box, with the reason under it, and gives false.
    bool commitText(const QString& text);

private:
    void showMessage();

    QLabel* label_;
    QLabel* unit_;
    QGridLayout* grid_;
    QHBoxLayout* controls_;
    NoteLabel* message_;
    std::optional<std::pair<Path, Leaf>> displayed_;
    std::optional<Problem> typingProblem_;
};

} // namespace frostline
