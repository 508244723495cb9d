#pragma once

#include "editor/screens/replays/loaded_replay.h"

#include <QAbstractTableModel>

#include <set>

namespace frostline {

/// The entries of a replay that pass a filter: a column for the position, and one for the words.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PositionColumn, TextColumn };

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the entries of these kinds whose words contain the text, in any letter case.
    void select(LoadedReplay::Pointer replay, const std::set<EntryKind>& kinds,
                const QString& text);
    /// Its rows stand out.
    void setPosition(int position);

    int positionOf(int row) const { return rows_[row]->position; }
    /// The first row at the position, or else the last before it, or else the first of all.
    int rowNear(int position) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString tipOf(const ReplayEntry& entry) const;

    LoadedReplay::Pointer replay_;
    std::vector<const ReplayEntry*> rows_;
    int position_ = 0;
};

} // namespace frostline
