#pragma once

#include "editor/document/viewpoint.h"

#include <QAbstractTableModel>

namespace frostline {

/// False for the tables of a choice, which are drawn from together.
bool hasOwnChances(const Field& table);

/// The real weights, with rarity counted, of a table of weights by depth, in id order.
std::vector<std::int64_t> weightsOfTable(const Document& document, const Path& table, int depth);

/// A table of the project as rows and columns: each entry's id, its name, the values that can be
/// typed into a cell, and beside a weight the chance that it gives at the viewpoint's depth.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(const EditorContext& context, const Field& table, QObject* parent);

    void showPath(const Path& table);
    /// Empty if there is no such row.
    std::string idAt(int row) const;
    /// The cell of a place, or else the first of its row; invalid if it is in no row.
    QModelIndex indexOf(const Path& place) const;
    /// The path that a cell shows.
    Path pathOf(const QModelIndex& index) const;
    /// The column that should take the spare width.
    int widestColumn() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& typed, int role) override;

signals:
    /// What was typed into a cell is no value of its field.
    void refused(const frostline::Problem& problem);

private:
    struct Column {
        enum class Shows { Id, Value, Chance };

        Shows shows = Shows::Id;
        /// The entry itself or one of its members; for a chance, the weight.
        const Field* field = nullptr;
    };

    void addColumns(const Field& field);
    Path pathOf(int row, const Field& field) const;
    /// By row, with rarity counted; empty for a table without weights.
    std::vector<std::int64_t> realWeights() const;
    bool isFlag(const QModelIndex& index) const {
        return columns_[index.column()].field->kind == FieldKind::Flag;
    }
    QString textOf(const QModelIndex& index) const;
    std::optional<Problem> problemOf(const QModelIndex& index) const;

    EditorContext context_;
    const Field& field_;
    std::vector<Column> columns_;
    Path path_;
    std::vector<std::string> ids_;
    std::vector<std::int64_t> weights_;
    std::int64_t totalWeight_ = 0;
};

} // namespace frostline
