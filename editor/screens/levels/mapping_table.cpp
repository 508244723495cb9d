#include "editor/screens/levels/mapping_table.h"

#include "editor/exchange/tiled/tile_art.h"
#include "editor/forms/controls.h"
#include "editor/text/place_name.h"
#include "widgets/tool_tips.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>

namespace frostline {
namespace {

using Subject = tiled::MappingRule::Subject;

/// The rarer tiles of a map that has more share one row.
constexpr int mostTileRows = 200;

enum Column { NameColumn, CountColumn, ChoiceColumn, ColumnCount };

} // namespace

MappingTable::MappingTable(const tiled::Map* map) : QTableWidget(0, ColumnCount), map_(map) {
    setAccessibleName(tr("Unmapped tiles"));
    setHorizontalHeaderLabels({tr("In the map"), tr("Count"), tr("Becomes")});
    horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setColumnWidth(CountColumn, 64);
    setColumnWidth(ChoiceColumn, 160);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(tiled::tilePixels + 6);
    setIconSize({tiled::tilePixels, tiled::tilePixels});
    setTextElideMode(Qt::ElideMiddle);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setToolTip(tr("Select a row to see its cells in the preview."));
    setTabKeyNavigation(false);
    setFixedWidth(440);
    hide();
}

void MappingTable::offer(const tiled::ImportedLevel& imported) {
    if (imported.emptyCells > 0 && !has({Subject::Empty})) {
        addRow({Subject::Empty}, new QTableWidgetItem(tr("Empty cells")), imported.emptyCells,
               tr("Wall (default)"));
    }
    int otherCells = 0;
    for (const tiled::Unmapped& each : imported.unmapped) {
        if (has(each.rule)) {
            continue;
        }
        if (rowCount() < mostTileRows) {
            addRow(each.rule, nameOf(each), each.cells + each.objects,
                   each.cells > 0 ? tr("Floor (default)") : tr("Left out (default)"));
        } else {
            otherCells += each.cells;
        }
    }
    if (otherCells > 0 && !has({Subject::Other})) {
        addRow({Subject::Other}, new QTableWidgetItem(tr("All tiles left unmapped")), otherCells,
               tr("Floor (default)"));
    }
}

tiled::TileMapping MappingTable::mapping() const {
    tiled::TileMapping rules;
    for (const Row& row : rows_) {
        if (const QVariant letter = row.choice->currentData(); letter.isValid()) {
            rules.emplace_back(row.rule).letter = letter.toChar().toLatin1();
        }
    }
    return rules;
}

bool MappingTable::isSelected(tiled::TileIndex tile) const {
    if (currentRow() < 0 || !selectionModel()->hasSelection()) {
        return false;
    }
    const tiled::MappingRule& rule = rows_[currentRow()].rule;
    return tile == tiled::noTile ? rule.subject == Subject::Empty : rule.names(map_->tiles[tile]);
}

bool MappingTable::has(const tiled::MappingRule& rule) const {
    return std::ranges::any_of(rows_, [&](const Row& row) {
        return row.rule.subject == rule.subject && row.rule.firstId == rule.firstId &&
               row.rule.name == rule.name;
    });
}

void MappingTable::addRow(const tiled::MappingRule& rule, QTableWidgetItem* name, int count,
                          const QString& byDefault) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name->text());
    choice->addItem(byDefault);
    if (rule.subject != Subject::Empty) {
        choice->addItem(tr("Ignore"), QChar(tiled::ignoredLetter));
        choice->setItemData(1, tr("It is decoration: what lies under it counts."), Qt::ToolTipRole);
    }
    for (const tiled::TileClass& known : tiled::tileClasses) {
        if (tiled::isRowLetter(known.letter)) {
            choice->addItem(QPixmap::fromImage(tiled::tileImage(known.letter)),
                            letterName(known.letter), QChar(known.letter));
        }
    }
    guardInput(choice);
    connect(choice, &QComboBox::currentIndexChanged, this, &MappingTable::mappingChanged);
    auto* number = new QTableWidgetItem(QString::number(count));
    number->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);

    const int row = rowCount();
    insertRow(row);
    setItem(row, NameColumn, name);
    setItem(row, CountColumn, number);
    setCellWidget(row, ChoiceColumn, choice);
    rows_.push_back({rule, choice});
    show();
}

QTableWidgetItem* MappingTable::nameOf(const tiled::Unmapped& unmapped) {
    auto* item = new QTableWidgetItem(tr("Objects of class %1").arg(unmapped.rule.name));
    if (unmapped.tile != tiled::noTile) {
        const tiled::MapTile& tile = map_->tiles[unmapped.tile];
        const QString id = unmapped.rule.subjectText();
        item->setText(tile.className.isEmpty() ? id : tr("%1 (%2)").arg(id, tile.className));
        item->setIcon(pictureOf(tile));
    }
    item->setToolTip(plainToolTip(item->text()));
    return item;
}

QIcon MappingTable::pictureOf(const tiled::MapTile& tile) {
    const auto [known, isNew] = images_.try_emplace(tile.image);
    if (isNew && QFileInfo(tile.image).isFile()) {
        known->second.load(tile.image);
    }
    const QImage& whole = known->second;
    const QRect area = tile.area.isEmpty() ? whole.rect() : tile.area & whole.rect();
    if (area.isEmpty()) {
        return {};
    }
    return QPixmap::fromImage(whole.copy(area).scaled(iconSize() * 2, Qt::KeepAspectRatio));
}

} // namespace frostline
