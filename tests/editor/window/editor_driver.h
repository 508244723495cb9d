#pragma once

#include "editor/files/project_file.h"
#include "editor/forms/field_editor.h"
#include "editor/window/main_window.h"

#include <functional>

class QDialog;
class QTableView;

namespace frostline::test {

/// An open editor window, and a user's hands on it.
struct EditorDriver {
    explicit EditorDriver(const Project& project = newProject(ProjectTemplate::Sample));

    /// The one widget of the type that is in view. Aborts the test program if there is none.
    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        qFatal("Nothing is in view as “%s”.", qPrintable(name));
    }

    /// Goes to the place, as a click on a problem does.
    void goTo(const QString& path);
    /// What takes the keys for the field that is in view.
    QWidget* control(const QString& path) const;
    /// What its first box says.
    QString text(const QString& path) const;
    Leaf value(const QString& path) const;
    int steps() const { return document.history().count(); }

    /// Presses a key wherever the focus is.
    void press(QKeyCombination keys);
    /// Replaces the text of the box that has the focus, without committing it.
    void type(const QString& text);
    /// Clicks into the field, types, and presses Enter.
    void enter(const QString& path, const QString& text);
    /// Opens the field's list and chooses from it.
    void choose(const QString& path, const QString& choice);
    /// Double-clicks a cell of a table, types, and presses Enter.
    void enterCell(const QString& table, int row, int column, const QString& text);
    QString cell(const QString& table, int row, int column) const;
    /// Clicks the row of the screen's list that has this name.
    void clickEntity(const QString& name);
    /// Presses keys that open a modal dialog, and hands that to `use`, which should close it.
    /// False if none opened.
    bool answer(QKeyCombination keys, const std::function<void(QDialog&)>& use);

    Document document;
    Viewpoint viewpoint{document};
    MainWindow window{{document, viewpoint}};
};

} // namespace frostline::test
