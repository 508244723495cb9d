#pragma once

#include "editor/exchange/sheets/sheet_edit.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class NoteLabel;

/// Shows what a CSV file would change, or why it cannot be imported.
class SheetImportDialog : public QDialog {
    Q_OBJECT

public:
    SheetImportDialog(Project project, SheetTable table, const QString& fileName, QWidget* parent);

    // Once it has been accepted:
    SheetTable table() const;
    const SheetChanges& changes() const { return changes_; }

private:
    QLayout* choiceRow();
    void readFileAgain();
    void showChanges();
    void showNotes();

    Project project_;
    QString fileName_;
    SheetChanges changes_;
    QComboBox* table_;
    QComboBox* encoding_;
    NoteLabel* fault_;
    QTreeWidget* preview_;
    QListWidget* notes_;
    QLabel* summary_;
    QPushButton* import_ = nullptr;
};

} // namespace frostline
