#include "editor/window/change_list.h"

#include "editor/text/change_text.h"
#include "editor/text/place_name.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>

namespace frostline {
namespace {

constexpr int mostChanges = 2000;
constexpr int mostCellRows = 200;
constexpr int mostLettersOfChange = 400;

class ChangeRow final : public QTreeWidgetItem {
public:
    explicit ChangeRow(const ChangeText& text, Path place = {}, const Rename* rename = nullptr)
        : place(std::move(place)), rename(rename) {
        for (int column = 0; const QString& cell : {text.place, text.before, text.after}) {
            setText(column, cell.left(mostLettersOfChange).simplified());
            setToolTip(column++, plainToolTip(cell.left(mostLettersOfChange)));
        }
    }

    Path place;
    const Rename* rename;
};

bool isCell(const Change& change) {
    return fieldAt(change.path.parent())->kind == FieldKind::Rows;
}

/// One row for all of a level's cells.
ChangeRow* rowOfCells(const ProjectDiff& diff, std::span<const Change> cells) {
    const Path rows = cells.front().path.parent();
    auto* group = new ChangeRow(
        {placeName(diff.after, rows), {}, ChangeList::tr("Changed cells: %L1").arg(cells.size())},
        rows);
    for (const Change& cell : cells.first(std::min<std::size_t>(cells.size(), mostCellRows))) {
        ChangeText text = changeText(diff, cell);
        text.place = text.place.section(" › ", -1);
        group->addChild(new ChangeRow(text, cell.path));
    }
    return group;
}

} // namespace

ChangeList::ChangeList() {
    setAccessibleName(tr("Changes"));
    setHeaderLabels({tr("Place"), tr("Before"), tr("Now")});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setTextElideMode(Qt::ElideMiddle);
    setMinimumSize(640, 200);
    header()->resizeSection(0, 380);
    header()->resizeSection(1, 220);
}

void ChangeList::showDiff(ProjectDiff diff) {
    const QModelIndex parent = currentIndex().parent();
    const int row = parent.isValid() ? parent.row() : currentIndex().row();
    const int cell = parent.isValid() ? currentIndex().row() : -1;
    clear();
    diff_ = std::move(diff);
    addChanges();
    QTreeWidgetItem* next = topLevelItem(std::min(std::max(row, 0), topLevelItemCount() - 1));
    if (next != nullptr && cell >= 0 && next->childCount() > 0) {
        next = next->child(std::min(cell, next->childCount() - 1));
    }
    setCurrentItem(next);
}

void ChangeList::addChanges() {
    QList<QTreeWidgetItem*> rows;
    for (const Rename& rename : diff_.renames) {
        rows << new ChangeRow(changeText(diff_, rename), rename.to(), &rename);
    }
    std::span<const Change> left = diff_.changes;
    while (!left.empty() && rows.size() < mostChanges) {
        const Change& first = left.front();
        const auto isOtherField = [&](const Change& other) {
            return !other.path.startsWith(first.path.parent());
        };
        const std::size_t count =
            isCell(first) ? std::ranges::find_if(left, isOtherField) - left.begin() : 1;
        rows << (count > 1 ? rowOfCells(diff_, left.first(count))
                           : new ChangeRow(changeText(diff_, first), first.path));
        left = left.subspan(count);
    }
    if (!left.empty()) {
        rows << new ChangeRow({tr("Further changes: %L1").arg(left.size())});
    }
    addTopLevelItems(rows);
}

Path ChangeList::currentPlace() const {
    return currentItem() != nullptr ? static_cast<const ChangeRow*>(currentItem())->place : Path();
}

Project ChangeList::withCurrentReverted() const {
    const auto& row = *static_cast<const ChangeRow*>(currentItem());
    return row.rename != nullptr ? withReverted(diff_, *row.rename)
                                 : withReverted(diff_, row.place);
}

} // namespace frostline
