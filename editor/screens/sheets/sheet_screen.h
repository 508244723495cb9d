#pragma once

#include "editor/exchange/sheets/sheet_edit.h"
#include "editor/screens/common/screen.h"

namespace frostline {

class NoteLabel;
class SheetModel;
class SheetView;

/// The table view, which stands in for the Enemies, Pages or Items screen.
class SheetScreen : public Screen {
    Q_OBJECT

public:
    explicit SheetScreen(const EditorContext& context);

    /// Its actions are enabled while it is in view.
    void fillMenu(QMenu* menu) const override;
    /// Into the table that the file is named after, or else the one that is showing.
    void importFile(const QString& fileName) override;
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
