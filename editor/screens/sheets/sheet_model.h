#pragma once

#include "editor/screens/sheets/cell_edits.h"

#include <QAbstractTableModel>

namespace frostline {

/// A Sheet of the open project, filtered and sorted, with the ids as the rows' headers. An edit
/// neither moves nor hides its row: that waits until the order or the filter is next chosen.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SheetModel(const Document& document, QObject* parent);

    const Sheet& sheet() const { return sheet_; }
    void setTable(SheetTable table);
    /// Shows the rows in whose ids and cells every word is found.
    void setFilter(const QString& words);
    /// Follows the document.
    void refresh();

    int unfilteredCount() const { return static_cast<int>(allRows_.size()); }
    const SheetColumn& columnAt(int column) const;
    SheetCell cellAt(const QModelIndex& index) const;
    /// The column that holds a place, or -1.
    int columnOf(const Path& place) const;
    /// The cell of a place, or else the first of its row; invalid if that is not shown.
    QModelIndex indexOf(const Path& place) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Column -1 is the order of the ids.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    void sortRows();
    bool matchesFilter(const Path& row) const;
    QString shownText(const SheetCell& cell) const;
    bool isInUse(const SheetCell& cell) const;
    /// The worst at the place or below it; null if there is none.
    const Problem* problemIn(const Path& place) const;
    QVariant rowHeader(const Path& row, int role) const;
    QVariant columnHeader(const SheetColumn& column, int role) const;

    const Document& document_;
    Sheet sheet_{SheetTable::Enemies};
    QStringList filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<Path> allRows_;
    std::vector<Path> rows_;
    std::map<Path, Problems> problemsByRow_;
};

} // namespace frostline
