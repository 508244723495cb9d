#pragma once

#include "editor/exchange/tiled/map_import.h"
#include "widgets/qt_fwd.h"

#include <QTableWidget>

#include <map>

namespace frostline {

/// A row for each unmapped tile of a map, with its picture, its count and what it becomes.
class MappingTable : public QTableWidget {
    Q_OBJECT

public:
    /// The map must outlive it; null for a text level. It is hidden until it has a row.
    explicit MappingTable(const tiled::Map* map);

    /// Adds the rows that it lacks: ignoring a tile can uncover others.
    void offer(const tiled::ImportedLevel& imported);
    tiled::TileMapping mapping() const;
    /// Whether the selected row is that of the tile, which may be `noTile`.
    bool isSelected(tiled::TileIndex tile) const;

signals:
    void mappingChanged();

private:
    struct Row {
        tiled::MappingRule rule;
        QComboBox* choice;
    };

    bool has(const tiled::MappingRule& rule) const;
    void addRow(const tiled::MappingRule& rule, QTableWidgetItem* name, int count,
                const QString& byDefault);
    QTableWidgetItem* nameOf(const tiled::Unmapped& unmapped);
    QIcon pictureOf(const tiled::MapTile& tile);

    const tiled::Map* map_;
    std::vector<Row> rows_;
    std::map<QString, QImage> images_;
};

} // namespace frostline
