#pragma once

#include "editor/screens/sheets/sheet_model.h"

#include <QTableView>
#include <QTimer>

#include <set>

namespace frostline {

/// The grid of a SheetModel. What is typed or pasted goes to all selected cells, as one step.
class SheetView : public QTableView {
    Q_OBJECT

public:
    SheetView(Document& document, SheetModel& model);

    /// The path of the current cell; empty if there is none.
    Path currentPlace() const;
    /// Makes it the one selected cell, from which Shift and the arrows extend.
    void selectOnly(const QModelIndex& index);
    void fitColumns();

    void fill(const QString& text);
    void copy() const { copyCells(false); }
    /// With the ids too, so that a paste finds its rows and columns in any order.
    void copyWithHeaders() const { copyCells(true); }
    void paste();

signals:
    void edited(const frostline::SheetChanges& changes);
    /// Nothing has changed, for this reason.
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// To their effect text, which wraps.
    void fitRows();
    std::vector<SheetCell> selectedCells() const;
    /// The rows and the columns that have a selected cell.
    std::pair<std::set<int>, std::set<int>> selectedLines() const;
    SheetBlock roomForPaste() const;
    void copyCells(bool withHeaders) const;
    void pasteById(const std::string& text);
    void apply(const Result<SheetChanges>& changes, bool isPaste);

    Document& document_;
    SheetModel& model_;
    Path placeBeforeReset_;
    QTimer fitting_;
};

} // namespace frostline
