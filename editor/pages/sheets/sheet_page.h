#pragma once

#include "editor/io/sheets/sheet_edit.h"
#include "editor/pages/editor_page.h"

class QLabel;
class QLineEdit;
class QTabBar;

namespace frostline {

class NoteLabel;
class SheetModel;
class SheetView;

/// The table view, which stands in for the Enemies, Pages or Items page.
class SheetPage : public EditorPage {
    Q_OBJECT

public:
    explicit SheetPage(const EditorContext& context);

    /// They are enabled while the page is in view.
    QList<QAction*> menuActions() const { return actions_; }
    /// The current cell, or else the top-level table.
    Path currentPlace() const;
    /// Whether the table that is showing has a row or a cell for just this place.
    bool shows(const Path& place) const;
    /// Turns to the table of the place first, if there is one.
    void reveal(const Path& place) override;

    /// Shows the preview, and imports if that is accepted.
    void importFrom(const QString& fileName);
    void exportTo(const QString& fileName);

signals:
    void tableChanged();

protected:
    void refreshPanes() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    QLayout* topRow();
    void showTable(SheetTable table);
    void showCount();
    void report(const SheetChanges& changes);
    void sortByCurrentColumn();
    void chooseImport();
    void chooseExport();
    QString folder() const;

    SheetModel* model_;
    SheetView* view_;
    QTabBar* tabs_;
    QLineEdit* filter_;
    QLabel* count_;
    NoteLabel* note_;
    QList<QAction*> actions_;
    QAction* import_ = nullptr;
    QAction* export_ = nullptr;
    QString lastFile_;
};

} // namespace frostline
