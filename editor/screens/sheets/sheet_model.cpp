#include "editor/screens/sheets/sheet_model.h"

#include "core/content/look.h"
#include "editor/exchange/sheets/cells.h"
#include "editor/forms/controls.h"
#include "editor/forms/field_tool_tip.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/entry_look.h"
#include "widgets/tool_tips.h"

#include <QApplication>

namespace frostline {
namespace {

constexpr qsizetype longestCellText = 300;

QColor tintOf(const Problem& problem) {
    return problem.isError() ? QColor(230, 60, 50, 60) : QColor(240, 180, 40, 60);
}

} // namespace

SheetModel::SheetModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

void SheetModel::setTable(SheetTable table) {
    beginResetModel();
    sheet_ = Sheet(table);
    sortColumn_ = -1;
    allRows_.clear();
    rows_.clear();
    endResetModel();
    refresh();
}

void SheetModel::setFilter(const QString& words) {
    filter_ = words.simplified().split(' ', Qt::SkipEmptyParts);
    arrange();
}

void SheetModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
}

void SheetModel::refresh() {
    problemsByRow_.clear();
    for (const Problem& problem : document_.rules()->problems()) {
        problemsByRow_[sheet_.rowOf(problem.path)].push_back(problem);
    }
    std::vector<Path> rows = sheet_.rows(document_.project());
    if (rows != allRows_) {
        allRows_ = std::move(rows);
        arrange();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

void SheetModel::arrange() {
    beginResetModel();
    rows_.clear();
    std::ranges::copy_if(allRows_, std::back_inserter(rows_),
                         [this](const Path& row) { return matchesFilter(row); });
    if (sortColumn_ >= 0) {
        sortRows();
    }
    endResetModel();
}

void SheetModel::sortRows() {
    struct Keyed {
        bool isEmpty;
        std::pair<double, QString> key;
        Path row;
    };
    const SheetColumn& column = columnAt(sortColumn_);
    std::vector<Keyed> keyed;
    for (Path& row : rows_) {
        const QString text = shownText({row, &column});
        const double number =
            isNumber(*column.field) || column.field->kind == FieldKind::Curve ? text.toDouble() : 0;
        keyed.push_back({text.isEmpty(), {number, text.toCaseFolded()}, std::move(row)});
    }
    std::ranges::stable_sort(keyed, [this](const Keyed& first, const Keyed& second) {
        if (first.isEmpty != second.isEmpty) {
            return second.isEmpty;
        }
        return sortOrder_ == Qt::AscendingOrder ? first.key < second.key : second.key < first.key;
    });
    std::ranges::transform(keyed, rows_.begin(), &Keyed::row);
}

bool SheetModel::matchesFilter(const Path& row) const {
    return std::ranges::all_of(filter_, [&](const QString& word) {
        return std::ranges::any_of(sheet_.columns(), [&](const SheetColumn& column) {
            return shownText({row, &column}).contains(word, Qt::CaseInsensitive);
        });
    });
}

const SheetColumn& SheetModel::columnAt(int column) const {
    return sheet_.columns()[sheet_.keyCount() + column];
}

SheetCell SheetModel::cellAt(const QModelIndex& index) const {
    return {rows_[index.row()], &columnAt(index.column())};
}

int SheetModel::columnOf(const Path& place) const {
    const Path row = sheet_.rowOf(place);
    for (int column = 0; column < columnCount() && !row.empty(); ++column) {
        if (place.startsWith(cellPath(row, columnAt(column)))) {
            return column;
        }
    }
    return -1;
}

QModelIndex SheetModel::indexOf(const Path& place) const {
    const auto row = std::ranges::find(rows_, sheet_.rowOf(place));
    return index(static_cast<int>(row - rows_.begin()), std::max(columnOf(place), 0));
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sheet_.columns().size() - sheet_.keyCount());
}

QString SheetModel::shownText(const SheetCell& cell) const {
    const std::string text = cellText(document_.project(), cell.row, *cell.column);
    const Field* field = cell.column->field;
    if (field != nullptr && field->kind == FieldKind::Choice && !text.empty()) {
        return translated(field->choices[*indexOfKey(field->choices, text)].label);
    }
    if (field != nullptr && field->kind == FieldKind::Look && text.starts_with(pngLookPrefix)) {
        return tr("Picture");
    }
    return toQt(text);
}

bool SheetModel::isInUse(const SheetCell& cell) const {
    Node node = document_.node(cell.row);
    for (const std::string& key : cell.column->keys) {
        const Node member = node.child(key);
        if (!member || !node.isRelevant(member.field())) {
            return false;
        }
        node = member;
    }
    return true;
}

const Problem* SheetModel::problemIn(const Path& place) const {
    const auto problems = problemsByRow_.find(sheet_.rowOf(place));
    if (problems == problemsByRow_.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        problems->second, [&](const Problem& problem) { return problem.path.startsWith(place); });
    return found == problems->second.end() ? nullptr : &*found;
}

QVariant SheetModel::rowHeader(const Path& row, int role) const {
    if (role == Qt::DisplayRole) {
        return toQt(rowTitle(row));
    }
    if ((role != Qt::ToolTipRole && role != Qt::DecorationRole) || !document_.node(row)) {
        return {};
    }
    const Problem* problem = problemIn(row);
    if (role == Qt::ToolTipRole) {
        return plainToolTip(problem != nullptr ? problemLine(*problem) : toQt(row.toString()));
    }
    const QIcon icon = problem != nullptr ? severityIcon(problem->kind.severity)
                                          : entityIcon(document_.project(), row.prefix(2));
    return icon.isNull() ? QVariant() : icon;
}

QVariant SheetModel::columnHeader(const SheetColumn& column, int role) const {
    if (role == Qt::ToolTipRole) {
        return fieldToolTip(*column.field, Path::parse(column.header));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    QStringList lines = {translated(column.field->label)};
    if (column.holds == SheetColumn::Holds::Japanese) {
        lines << tr("Japanese");
    } else if (column.keys.size() > 1) {
        lines.prepend(translated(fieldAt(cellPath(sheet_.anyRow(), column).parent())->label));
    }
    return lines.join('\n');
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
        return {};
    }
    return orientation == Qt::Vertical ? rowHeader(rows_[section], role)
                                       : columnHeader(columnAt(section), role);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const SheetCell cell = cellAt(index);
    const auto problem = [&] { return problemIn(cellPath(cell.row, *cell.column)); };
    switch (role) {
    case Qt::DisplayRole:
        return shownText(cell).left(longestCellText).replace('\n', u'↵');
    case Qt::EditRole:
        return toQt(cellText(document_.project(), cell.row, *cell.column));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (isNumber(*cell.column->field) ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    case Qt::ForegroundRole:
        return isInUse(cell) ? QVariant()
                             : QApplication::palette().brush(QPalette::Disabled, QPalette::Text);
    case Qt::BackgroundRole:
        return problem() != nullptr ? tintOf(*problem()) : QVariant();
    case Qt::DecorationRole:
        return problem() != nullptr ? severityIcon(problem()->kind.severity) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(problem() != nullptr ? problemMessage(*problem())
                                                 : shownText(cell).left(longestCellText));
    default:
        return {};
    }
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    const bool exists =
        index.isValid() && document_.node(rows_[index.row()]).at(columnAt(index.column()).keys);
    return QAbstractTableModel::flags(index) | (exists ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace frostline
