#pragma once

#include "core/content/clipping.h"
#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// A list of places that stays open beside the window while the user visits them. A click goes to
/// a place; Enter goes there and closes the list, which then deletes itself.
class PlacesDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes the place of the window's earlier list, if that is still open.
    void showAlone();

signals:
    void placeChosen(const frostline::Path& place);

protected:
    struct Row {
        Path place;
        QString remark;
    };

    /// It closes when the entity that it is about has gone.
    PlacesDialog(const Document& document, const Path& entity, QWidget* window);

    void list(const QString& summary, std::vector<Row> rows);

private:
    void goToCurrent();

    const Document& document_;
    QLabel* summary_;
    QTreeWidget* view_;
    std::vector<Row> rows_;
};

/// Where the project names an entity, kept up to date.
class UsesDialog : public PlacesDialog {
    Q_OBJECT

public:
    UsesDialog(const Document& document, const Path& entity, QWidget* window);

private:
    void listUses(const Project& project, const Path& entity);
};

/// What came along with a pasted entity, and what it now uses in place of its own.
class PastedDialog : public PlacesDialog {
    Q_OBJECT

public:
    PastedDialog(const Document& document, const Pasted& pasted, QWidget* window);
};

} // namespace frostline
