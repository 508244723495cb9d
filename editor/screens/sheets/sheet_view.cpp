#include "editor/screens/sheets/sheet_view.h"

#include "core/base/words.h"
#include "editor/exchange/sheets/cells.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "editor/forms/choice_editors.h"
#include "editor/forms/controls.h"
#include "editor/forms/effect_line.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace frostline {
namespace {

constexpr int narrowestColumn = 56;
constexpr int widestColumn = 280;

Path typedPlace(const SheetCell& cell) {
    const Path path = cellPath(cell.row, *cell.column);
    if (cell.column->field->kind != FieldKind::LocalText) {
        return path;
    }
    return path / (cell.column->holds == SheetColumn::Holds::Japanese ? "ja" : "en");
}

/// Opens the box that suits a cell, and hands what is entered in it to the view.
class SheetDelegate final : public QStyledItemDelegate {
public:
    SheetDelegate(Document& document, const SheetModel& model, SheetView& view)
        : QStyledItemDelegate(&view), document_(document), model_(model), view_(view) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override {
        const SheetCell cell = model_.cellAt(index);
        const Field& field = *cell.column->field;
        if (field.kind == FieldKind::Choice || field.kind == FieldKind::Reference) {
            auto* box = new QComboBox(parent);
            listChoices(*box, document_.project(), cellPath(cell.row, *cell.column));
            connect(box, &QComboBox::activated, box, [box] { box->setProperty("chosen", true); });
            // Leaving the box is what commits a cell.
            connect(box, &QComboBox::activated, &view_, qOverload<>(&QWidget::setFocus),
                    Qt::QueuedConnection);
            QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
            return box;
        }
        QLineEdit* line = field.kind == FieldKind::Effects
                              ? new EffectLine(document_, field.context, parent)
                              : new QLineEdit(parent);
        line->setMaxLength(std::numeric_limits<int>::max());
        reportTyping(line, document_, [cell] { return typedPlace(cell); });
        return line;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* line = qobject_cast<QLineEdit*>(editor)) {
            line->setText(index.data(Qt::EditRole).toString());
        }
    }

    // A box that was only looked into must not spread its value over the selection.
    void setModelData(QWidget* editor, QAbstractItemModel*,
                      const QModelIndex& index) const override {
        if (auto* line = qobject_cast<QLineEdit*>(editor)) {
            if (line->isModified() || line->text() != index.data(Qt::EditRole).toString()) {
                view_.fill(line->text());
                // The box may be committed again as it closes, and a sum must be done only once.
                setEditorData(line, index);
            }
        } else if (editor->property("chosen").toBool()) {
            view_.fill(static_cast<QComboBox*>(editor)->currentData().toString());
        }
    }

private:
    Document& document_;
    const SheetModel& model_;
    SheetView& view_;
};

bool startsWithHeader(const std::vector<CsvRow>& rows) {
    return rows.size() > 1 && rows.front().size() > 1 &&
           std::ranges::any_of(rows.front(), [](const std::string& cell) {
               return lowerCase(tidied(cell)) == "id";
           });
}

} // namespace

SheetView::SheetView(Document& document, SheetModel& model) : document_(document), model_(model) {
    setModel(&model);
    setItemDelegate(new SheetDelegate(document, model, *this));
    setAccessibleName(tr("Table"));
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setResizeContentsPrecision(200);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    verticalHeader()->setMaximumWidth(widestColumn);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SheetView::scrollToTop);

    connect(&model, &SheetModel::modelAboutToBeReset, this,
            [this] { placeBeforeReset_ = currentPlace(); });
    connect(&model, &SheetModel::modelReset, this, [this] {
        setAutoScroll(false);
        selectOnly(model_.indexOf(placeBeforeReset_));
        setAutoScroll(true);
    });
    fitting_.setSingleShot(true);
    const auto fitSoon = [this] { fitting_.start(0); };
    connect(&fitting_, &QTimer::timeout, this, &SheetView::fitRows);
    connect(&model, &SheetModel::modelReset, this, fitSoon);
    connect(&model, &SheetModel::layoutChanged, this, fitSoon);
    connect(&model, &SheetModel::dataChanged, this, fitSoon);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, fitSoon);
}

void SheetView::fitRows() {
    constexpr int padding = 10;
    std::vector<int> heights(model_.rowCount(), verticalHeader()->defaultSectionSize());
    for (int column = 0; column < model_.columnCount(); ++column) {
        const Field* field = model_.columnAt(column).field;
        const QRect room(0, 0, columnWidth(column) - padding, 0);
        for (int row = 0;
             field != nullptr && field->kind == FieldKind::Effects && row < model_.rowCount();
             ++row) {
            const QRect text = fontMetrics().boundingRect(
                room, Qt::TextWordWrap, model_.index(row, column).data().toString());
            heights[row] = std::max(heights[row], text.height() + padding);
        }
    }
    for (int row = 0; row < model_.rowCount(); ++row) {
        setRowHeight(row, heights[row]);
    }
}

Path SheetView::currentPlace() const {
    if (!currentIndex().isValid()) {
        return {};
    }
    const SheetCell cell = model_.cellAt(currentIndex());
    return cellPath(cell.row, *cell.column);
}

void SheetView::selectOnly(const QModelIndex& index) {
    // What this selects depends on the keys that are down, such as the Ctrl of Ctrl+Z.
    setCurrentIndex(index);
    selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
}

// The header's own hint would keep a square as tall as its two lines for the sorting arrow.
void SheetView::fitColumns() {
    for (int column = 0; column < model_.columnCount(); ++column) {
        const QString heading =
            model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int wanted =
            std::max(fontMetrics().size(0, heading).width() + 20, sizeHintForColumn(column) + 6);
        setColumnWidth(column, std::clamp(wanted, narrowestColumn, widestColumn));
    }
}

std::vector<SheetCell> SheetView::selectedCells() const {
    std::vector<SheetCell> cells;
    for (const QModelIndex& index : selectedIndexes()) {
        cells.push_back(model_.cellAt(index));
    }
    if (cells.empty() && currentIndex().isValid()) {
        cells.push_back(model_.cellAt(currentIndex()));
    }
    return cells;
}

std::pair<std::set<int>, std::set<int>> SheetView::selectedLines() const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.insert(index.row());
        columns.insert(index.column());
    }
    return {rows, columns};
}

void SheetView::fill(const QString& text) {
    apply(filled(document_.project(), selectedCells(), text.toStdString()), false);
}

void SheetView::copyCells(bool withHeaders) const {
    const auto [rows, columns] = selectedLines();
    SheetBlock block;
    for (const SheetColumn& column : model_.sheet().columns()) {
        if (withHeaders && column.isKey()) {
            block.columns.push_back(&column);
        }
    }
    for (const int column : columns) {
        block.columns.push_back(&model_.columnAt(column));
    }
    for (const int row : rows) {
        block.rows.push_back(model_.cellAt(model_.index(row, 0)).row);
    }
    if (!rows.empty()) {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(copied(document_.project(), block, withHeaders)));
    }
}

SheetBlock SheetView::roomForPaste() const {
    const auto [rows, columns] = selectedLines();
    SheetBlock room;
    if (rows.empty()) {
        return room;
    }
    for (int row = *rows.begin(); row < model_.rowCount(); ++row) {
        room.rows.push_back(model_.cellAt(model_.index(row, 0)).row);
    }
    for (int column = *columns.begin(); column < model_.columnCount(); ++column) {
        room.columns.push_back(&model_.columnAt(column));
    }
    return room;
}

void SheetView::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const Result<std::vector<CsvRow>> cells = clipboardCells(text);
    if (!cells) {
        emit refused(sheetProblemLine(cells.problem()));
    } else if (startsWithHeader(*cells)) {
        pasteById(csvFile(*cells));
    } else if (cells->size() == 1 && cells->front().size() == 1) {
        const Result<std::string> value = fromSpreadsheet(cells->front().front());
        apply(value ? filled(document_.project(), selectedCells(), *value) : value.problem(), true);
    } else {
        apply(pasted(document_.project(), roomForPaste(), *cells), true);
    }
}

void SheetView::pasteById(const std::string& text) {
    const Result<SheetChanges> changes =
        importSheet(document_.project(), model_.sheet().table(), text);
    if (changes) {
        apply(changes, true);
    } else {
        emit refused(sheetProblemLine(changes.problem()));
    }
}

void SheetView::apply(const Result<SheetChanges>& changes, bool isPaste) {
    if (!changes) {
        emit refused(problemLine(changes.problem()));
        return;
    }
    QString name = isPaste ? tr("Paste Cells") : tr("Change %1 Cells").arg(changes->cells.size());
    if (!isPaste && changes->cells.size() == 1) {
        const CellChange& change = changes->cells.front();
        const Path place = cellPath(change.row, *model_.sheet().column(change.header));
        name = tr("Change %1").arg(placeName(document_.project(), place));
    }
    applyChanges(document_, model_.sheet(), *changes, name);
    emit edited(*changes);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState && currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
        edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace frostline
