#include "editor/forms/table_model.h"

#include "core/content/field_builder.h"
#include "core/content/references.h"
#include "core/rules/table_weights.h"
#include "editor/forms/controls.h"
#include "editor/forms/field_tool_tip.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/text/typed_leaf.h"
#include "widgets/entry_look.h"
#include "widgets/tool_tips.h"

#include <numeric>

namespace frostline {
namespace {

bool isWeight(const Field& field) {
    return field.range && field.range->high == fields::weights.high &&
           (field.kind == FieldKind::Integer || field.kind == FieldKind::Curve);
}

bool fitsInCell(const Field& field) {
    using enum FieldKind;
    constexpr FieldKind typed[] = {Integer, Decimal, Curve, Text, Effects, Choice, Reference, Flag};
    return field.key == "name" || (!field.cosmetic && std::ranges::count(typed, field.kind) > 0);
}

/// The value that an empty cell stands for, if the field is an end of a goal's band.
std::optional<Decimal> openEndOf(const Field& field) {
    if (&field == fieldAt({"goals", "", "low"})) {
        return Goal().low;
    }
    return &field == fieldAt({"goals", "", "high"}) ? std::optional(Goal().high) : std::nullopt;
}

QString valueText(const Project& project, const Node& node) {
    const Field& field = node.field();
    if (field.kind == FieldKind::Choice) {
        return translated(field.choices[*indexOfKey(field.choices, node.as<std::string>())].label);
    }
    if (field.kind == FieldKind::Reference) {
        const Reference named{.tables = field.refersTo, .id = node.as<std::string>()};
        if (const std::optional<Path> entity = named.resolve(project)) {
            return entryName(project, *entity);
        }
    }
    const bool isOpenEnd = openEndOf(field) && openEndOf(field) == node.as<Decimal>();
    return isOpenEnd ? QString() : leafText(node.leaf());
}

} // namespace

bool hasOwnChances(const Field& table) {
    const Field& choice = *fieldAt({"choices", ""});
    return &table != choice.child("options") && &table != choice.child("pages")->child("table") &&
           &table != choice.child("items")->child("table");
}

std::vector<std::int64_t> weightsOfTable(const Document& document, const Path& table, int depth) {
    const Node node = document.node(table);
    std::vector<std::int64_t> weights;
    for (const EntryWeight& entry :
         entryWeightsAt(document.project(), std::any_cast<Table<Curve>>(node.copy()),
                        tableKindOf(node.field()), depth)) {
        weights.push_back(entry.weight);
    }
    return weights;
}

TableModel::TableModel(const EditorContext& context, const Field& table, QObject* parent)
    : QAbstractTableModel(parent), context_(context), field_(table),
      columns_{{Column::Shows::Id, &table.entry()}} {
    if (table.entry().isLeaf()) {
        addColumns(table.entry());
    }
    for (const Field& member : table.entry().members) {
        if (fitsInCell(member) && !member.staysOutOfTables) {
            addColumns(member);
        }
    }
}

void TableModel::addColumns(const Field& field) {
    columns_.push_back({Column::Shows::Value, &field});
    if (isWeight(field) && hasOwnChances(field_)) {
        columns_.push_back({Column::Shows::Chance, &field});
    }
}

void TableModel::showPath(const Path& table) {
    std::vector<std::string> ids = context_.document.node(table).keys();
    const bool hasOtherRows = table != path_ || ids != ids_;
    if (hasOtherRows) {
        beginResetModel();
    }
    path_ = table;
    ids_ = std::move(ids);
    weights_ = realWeights();
    totalWeight_ = std::reduce(weights_.begin(), weights_.end());
    if (hasOtherRows) {
        endResetModel();
    } else if (!ids_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

std::string TableModel::idAt(int row) const {
    return row >= 0 && row < rowCount() ? ids_[row] : std::string();
}

QModelIndex TableModel::indexOf(const Path& place) const {
    const auto found =
        place.size() > path_.size() ? std::ranges::find(ids_, place[path_.size()]) : ids_.end();
    if (found == ids_.end()) {
        return {};
    }
    const int row = static_cast<int>(found - ids_.begin());
    for (int column = 1; column < columnCount(); ++column) {
        if (place.startsWith(pathOf(index(row, column)))) {
            return index(row, column);
        }
    }
    return index(row, 0);
}

Path TableModel::pathOf(const QModelIndex& index) const {
    return pathOf(index.row(), *columns_[index.column()].field);
}

Path TableModel::pathOf(int row, const Field& field) const {
    return field.key.empty() ? path_ / ids_[row] : path_ / ids_[row] / field.key;
}

int TableModel::widestColumn() const {
    const auto effects = std::ranges::find_if(
        columns_, [](const Column& column) { return column.field->key == "effects"; });
    return effects == columns_.end() ? 0 : static_cast<int>(effects - columns_.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    const auto [shows, field] = columns_[section];
    if (role == Qt::ToolTipRole && shows == Column::Shows::Value) {
        return plainToolTip(translated(field->help));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (shows == Column::Shows::Chance) {
        return field->kind == FieldKind::Curve ? tr("At depth %1").arg(context_.viewpoint.depth())
                                               : tr("Chance");
    }
    if (shows == Column::Shows::Value) {
        return translated(field->label);
    }
    return field_.refersTo.empty()
               ? tr("Id")
               : translated(fieldAt(Path() / field_.refersTo.front())->entry().label);
}

std::vector<std::int64_t> TableModel::realWeights() const {
    std::vector<std::int64_t> weights;
    const auto chance = std::ranges::find(columns_, Column::Shows::Chance, &Column::shows);
    if (chance == columns_.end() || ids_.empty()) {
        return weights;
    }
    const Document& document = context_.document;
    if (chance->field->kind == FieldKind::Curve) {
        return weightsOfTable(document, path_, context_.viewpoint.depth());
    }
    for (int row = 0; row < rowCount(); ++row) {
        weights.push_back(std::max(0, document.node(pathOf(row, *chance->field)).as<int>()));
    }
    return weights;
}

QString TableModel::textOf(const QModelIndex& index) const {
    const auto [shows, field] = columns_[index.column()];
    if (shows == Column::Shows::Id) {
        return field_.refersTo.empty() ? toQt(ids_[index.row()])
                                       : entryName(context_.document.project(), pathOf(index));
    }
    if (shows == Column::Shows::Value) {
        return valueText(context_.document.project(), context_.document.node(pathOf(index)));
    }
    const auto weight = static_cast<double>(weights_[index.row()]);
    const auto total = static_cast<double>(totalWeight_);
    return weight == 0 ? tr("never") : tr("%1%").arg(100 * weight / total, 0, 'f', 1);
}

std::optional<Problem> TableModel::problemOf(const QModelIndex& index) const {
    for (const Problem& problem : context_.document.problemsIn(path_ / ids_[index.row()])) {
        if (indexOf(problem.path) == index) {
            return problem;
        }
    }
    return std::nullopt;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    // A hidden table is not told at once that its rows have gone.
    if (!index.isValid() || !context_.document.node(pathOf(index))) {
        return {};
    }
    if (isFlag(index) && role != Qt::ToolTipRole) {
        return role == Qt::CheckStateRole
                   ? QVariant(context_.document.node(pathOf(index)).as<bool>() ? Qt::Checked
                                                                               : Qt::Unchecked)
                   : QVariant();
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textOf(index);
    }
    if (role != Qt::DecorationRole && role != Qt::ToolTipRole) {
        return {};
    }
    const std::optional<Problem> problem = problemOf(index);
    if (role == Qt::ToolTipRole) {
        return problem ? plainToolTip(problemMessage(*problem))
                       : fieldToolTip(*columns_[index.column()].field, pathOf(index));
    }
    const Project& project = context_.document.project();
    const QIcon icon = problem               ? severityIcon(problem->kind.severity)
                       : index.column() == 0 ? entityIcon(project, entityOf(project, pathOf(index)))
                                             : QIcon();
    return icon.isNull() ? QVariant() : icon;
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const bool isValue = index.isValid() && columns_[index.column()].shows == Column::Shows::Value;
    return QAbstractTableModel::flags(index) | (!isValue        ? Qt::NoItemFlags
                                                : isFlag(index) ? Qt::ItemIsUserCheckable
                                                                : Qt::ItemIsEditable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& typed, int role) {
    const Path path = pathOf(index);
    const Node node = context_.document.node(path);
    if (role == Qt::CheckStateRole && node) {
        context_.document.setLeaf(path, typed.toInt() == Qt::Checked);
        return true;
    }
    if (role != Qt::EditRole || !node) {
        return false;
    }
    const std::optional<Decimal> open = openEndOf(node.field());
    const Result<Leaf> leaf = open && typed.toString().trimmed().isEmpty()
                                  ? Result<Leaf>(Leaf(*open))
                                  : parseLeaf(node.field(), typed.toString(), node.leaf());
    if (!leaf) {
        emit refused(leaf.problem());
        return false;
    }
    context_.document.setLeaf(path, *leaf);
    return true;
}

} // namespace frostline
