#include "editor/screens/sheets/sheet_screen.h"

#include "editor/exchange/sheets/sheet_file.h"
#include "editor/files/overwrite_guard.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/sheets/sheet_import_dialog.h"
#include "editor/screens/sheets/sheet_view.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QFileDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace frostline {

SheetScreen::SheetScreen(const EditorContext& context)
    : Screen(context), model_(new SheetModel(context.document, this)),
      view_(new SheetView(context.document, *model_)), tabs_(new QTabBar), filter_(new QLineEdit),
      count_(textLabel({}, TextRole::Muted)), note_(new NoteLabel) {
    makeActions();
    note_->setContentsMargins(10, 5, 10, 5);
    note_->setObjectName("sheetNote");
    auto* pane = new QWidget;
    layOutColumn(pane, {topRow(), {view_, 1}, note_}, {noMargins, 0});
    addPane(pane, 1, 1);
    setFocusProxy(view_);

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { showTable(static_cast<SheetTable>(index)); });
    connect(filter_, &QLineEdit::textChanged, model_, &SheetModel::setFilter);
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
    connect(model_, &SheetModel::modelReset, this, &SheetScreen::showCount);
    connect(view_, &SheetView::edited, this, &SheetScreen::report);
    connect(view_, &SheetView::refused, this, [this](const QString& reason) {
        note_->say(tr("Nothing was changed. %1").arg(reason), TextRole::Error);
    });
}

void SheetScreen::makeActions() {
    const auto offer = [this](const QString& text, const QKeySequence& keys, auto* receiver,
                              auto slot) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, receiver, slot);
        actions_ << action;
        return action;
    };
    offer(tr("&Copy"), QKeySequence::Copy, view_, &SheetView::copy);
    offer(tr("Copy with &Headers"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, view_,
          &SheetView::copyWithHeaders);
    offer(tr("&Paste"), QKeySequence::Paste, view_, &SheetView::paste);
    offer(tr("C&lear Text"), QKeySequence::Delete, view_, [this] { view_->fill({}); });
    offer(tr("&Sort by This Column"), Qt::ALT | Qt::Key_Down, this,
          &SheetScreen::sortByCurrentColumn);
    view_->addActions(actions_);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    offer(tr("&Filter"), QKeySequence::Find, this, [this] {
        filter_->setFocus();
        filter_->selectAll();
    });
    import_ = offer(tr("&Import CSV…"), Qt::CTRL | Qt::Key_I, this, &SheetScreen::chooseImport);
    export_ = offer(tr("&Export CSV…"), Qt::CTRL | Qt::Key_E, this, &SheetScreen::chooseExport);
    import_->setIcon(appIcon("import"));
    export_->setIcon(appIcon("export"));
}

QLayout* SheetScreen::topRow() {
    for (const EnumName& name : namesOf(SheetTable{})) {
        tabs_->addTab(translated(name.label));
    }
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter"));
    filter_->setObjectName("sheetFilter");
    filter_->setClearButtonEnabled(true);
    filter_->setFixedWidth(130);
    auto* row = newRow({tabs_, filter_, {count_, 1}}, {QMargins(10, 6, 10, 4), 10});
    for (QAction* action : {import_, export_}) {
        row->addWidget(actionButton(action, Qt::ToolButtonTextBesideIcon));
    }
    return row;
}

Path SheetScreen::currentPlace() const {
    const Path place = view_->currentPlace();
    return place.empty() ? model_->sheet().root() : place;
}

bool SheetScreen::shows(const Path& place) const {
    const Sheet& sheet = model_->sheet();
    return !place.empty() &&
           (place == sheet.root() || place == sheet.rowOf(place) || model_->columnOf(place) >= 0);
}

void SheetScreen::reveal(const Path& place) {
    if (!place.empty() && !shows(place)) {
        std::optional<SheetTable> table =
            place[0] == "choices" ? SheetTable::Options : enumFromKey<SheetTable>(place[0]);
        for (const EnumName& name : namesOf(SheetTable{})) {
            if (const Sheet sheet(*enumFromKey<SheetTable>(name.key));
                sheet.keyCount() > 1 && !sheet.rowOf(place).empty()) {
                table = sheet.table();
            }
        }
        tabs_->setCurrentIndex(static_cast<int>(table.value_or(model_->sheet().table())));
    }
    model_->refresh();
    if (!model_->sheet().rowOf(place).empty() && !model_->indexOf(place).isValid()) {
        filter_->clear();
    }
    const QModelIndex index = model_->indexOf(place);
    // Undoing an edit of many cells leaves them selected.
    if (index.isValid() && !view_->selectionModel()->isSelected(index)) {
        view_->selectOnly(index);
    }
    view_->scrollTo(index);
    view_->setFocus();
}

void SheetScreen::showTable(SheetTable table) {
    commitPendingEdit(window());
    filter_->clear();
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    model_->setTable(table);
    refreshPanes();
    view_->fitColumns();
    emit tableChanged();
}

void SheetScreen::refreshPanes() {
    model_->refresh();
    note_->say(
        tr("What you type goes into all selected cells. For numbers, +=2, -=2 and *=1.1 work "
           "on each. Click a heading to sort."),
        TextRole::Muted);
}

void SheetScreen::showCount() {
    const int all = model_->unfilteredCount();
    count_->setText(model_->rowCount() == all
                        ? tr("Rows: %1").arg(all)
                        : tr("Rows: %1 of %2").arg(model_->rowCount()).arg(all));
}

void SheetScreen::report(const SheetChanges& changes) {
    QString text = changes.addedRows.empty() ? tr("Changed cells: %1.").arg(changes.cells.size())
                                             : tr("New rows: %1. Changed cells: %2.")
                                                   .arg(changes.addedRows.size())
                                                   .arg(changes.cells.size());
    if (!changes.warnings.empty()) {
        text = tr("%1 Warnings: %2, the first in %3")
                   .arg(text, QString::number(changes.warnings.size()),
                        sheetProblemLine(changes.warnings.front()));
    }
    note_->say(text, changes.warnings.empty() ? TextRole::Muted : TextRole::Warning);
}

void SheetScreen::sortByCurrentColumn() {
    const QHeaderView& header = *view_->horizontalHeader();
    const int column = view_->currentIndex().column();
    const bool reverses = header.sortIndicatorSection() == column &&
                          header.sortIndicatorOrder() == Qt::AscendingOrder;
    view_->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void SheetScreen::showEvent(QShowEvent* event) {
    const bool wasEmpty = model_->unfilteredCount() == 0;
    Screen::showEvent(event);
    if (wasEmpty) {
        view_->fitColumns();
    }
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(true);
    }
}

void SheetScreen::hideEvent(QHideEvent* event) {
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(false);
    }
    Screen::hideEvent(event);
}

QString SheetScreen::folder() const {
    return QFileInfo(lastFile_.isEmpty() ? context().document.fileName() : lastFile_).path();
}

void SheetScreen::chooseImport() {
    commitPendingEdit(window());
    const QString fileName = QFileDialog::getOpenFileName(
        this, tr("Import CSV"), folder(), tr("Spreadsheets (*.csv *.tsv *.txt);;All files (*)"));
    if (!fileName.isEmpty()) {
        importFrom(fileName);
    }
}

void SheetScreen::chooseExport() {
    commitPendingEdit(window());
    const QString fileName =
        askForFileToSave(this, tr("Export CSV"), tr("Spreadsheets (*.csv)"),
                         toQt(keyOf(model_->sheet().table())) + ".csv", "csv", folder());
    if (!fileName.isEmpty()) {
        exportTo(fileName);
    }
}

void SheetScreen::fillMenu(QMenu* menu) const {
    menu->addActions(actions_);
}

void SheetScreen::importFile(const QString& fileName) {
    reveal({QFileInfo(fileName).baseName().toLower().toStdString()});
    importFrom(fileName);
}

void SheetScreen::importFrom(const QString& fileName) {
    lastFile_ = fileName;
    Document& document = context().document;
    const std::shared_ptr<const Ruleset> previewed = document.rules();
    SheetImportDialog dialog(document.project(), model_->sheet().table(), fileName, this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (document.rules() != previewed) {
        note_->say(tr("The project changed during the preview, so nothing was imported."),
                   TextRole::Error);
        return;
    }
    tabs_->setCurrentIndex(static_cast<int>(dialog.table()));
    applyChanges(document, model_->sheet(), dialog.changes(),
                 tr("Import %1").arg(QFileInfo(fileName).fileName()));
    report(dialog.changes());
}

void SheetScreen::exportTo(const QString& fileName) {
    lastFile_ = fileName;
    const Document& document = context().document;
    const std::string csv = exportSheet(document.project(), model_->sheet().table());
    if (const auto problem = writeExport(fileName, csv, {document.fileName()})) {
        note_->say(
            tr("The table cannot be exported to “%1”. %2").arg(fileName, problemLine(*problem)),
            TextRole::Error);
    } else {
        note_->say(tr("Wrote the whole table to %1.").arg(fileName), TextRole::Muted);
    }
}

} // namespace frostline
