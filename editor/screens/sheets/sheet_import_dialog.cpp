#include "editor/screens/sheets/sheet_import_dialog.h"

#include "core/rules/validation.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "editor/files/files.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QComboBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int mostListed = 5'000;
constexpr qsizetype longestShownText = 1'000;

void addLine(QTreeWidget& list, const QStringList& texts) {
    auto* item = new QTreeWidgetItem(&list);
    item->setSizeHint(0, {0, list.fontMetrics().height() + 8});
    for (int column = 0; column < texts.size(); ++column) {
        QString text = texts[column].left(longestShownText);
        item->setToolTip(column, plainToolTip(text));
        item->setText(column, text.replace('\n', u'↵'));
    }
}

} // namespace

SheetImportDialog::SheetImportDialog(Project project, SheetTable table, const QString& fileName,
                                     QWidget* parent)
    : QDialog(parent), project_(std::move(project)), fileName_(fileName), table_(enumChoice(table)),
      encoding_(new QComboBox), fault_(new NoteLabel), preview_(new QTreeWidget),
      notes_(new QListWidget), summary_(textLabel({}, TextRole::Muted)) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(fileName).fileName()));
    preview_->setAccessibleName(tr("Changes"));
    preview_->setHeaderLabels({tr("Id"), tr("Column"), tr("Now"), tr("After the import")});
    preview_->setRootIsDecorated(false);
    preview_->setUniformRowHeights(true);
    preview_->setAlternatingRowColors(true);
    preview_->setColumnWidth(0, 190);
    preview_->setColumnWidth(1, 150);
    preview_->setColumnWidth(2, 250);
    notes_->setAccessibleName(tr("Warnings and problems"));
    notes_->setWordWrap(true);
    notes_->setSelectionMode(QAbstractItemView::NoSelection);
    notes_->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* buttons = closingButtons(this, QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setDefault(true);

    layOutColumn(this,
                 {choiceRow(), fault_, {preview_, 1}, notes_, newRow({{summary_, 1}, buttons})});
    resize(880, 540);

    readFileAgain();
}

SheetTable SheetImportDialog::table() const {
    return static_cast<SheetTable>(table_->currentIndex());
}

QLayout* SheetImportDialog::choiceRow() {
    encoding_->setObjectName("encoding");
    encoding_->addItems({"UTF-8", "Shift_JIS", "UTF-16", "windows-1252", "EUC-JP"});
    encoding_->setToolTip(
        tr("Excel's “CSV UTF-8” is UTF-8, and its “Unicode Text” is UTF-16. Its "
           "plain “CSV” is Shift_JIS in Japan and windows-1252 in western Europe."));
    auto* row = new QHBoxLayout;
    for (const auto& [name, box] :
         {std::pair{tr("&Table"), table_}, {tr("&Encoding"), encoding_}}) {
        QLabel* label = textLabel(name);
        label->setBuddy(box);
        addParts(row, {label, box, Space{16}});
        connect(box, &QComboBox::currentIndexChanged, this, &SheetImportDialog::readFileAgain);
    }
    auto* again = new QPushButton(tr("&Read Again"));
    again->setAutoDefault(false);
    again->setToolTip(tr("Reads the file again, once you have mended it."));
    connect(again, &QPushButton::clicked, this, &SheetImportDialog::readFileAgain);
    addParts(row, {Stretch(), again});
    return row;
}

void SheetImportDialog::readFileAgain() {
    const Result<std::string> bytes = readFile(fileName_);
    const Result<SheetChanges> read =
        bytes ? importSheet(project_, table(), *bytes, encoding_->currentText().toStdString())
              : bytes.problem();
    changes_ = read ? *read : SheetChanges();
    fault_->say(read ? QString() : sheetProblemLine(read.problem()), TextRole::Error);
    import_->setEnabled(!changes_.empty());
    showChanges();
    showNotes();
    if (changes_.empty()) {
        summary_->setText(read ? tr("The project already has all that is in the file.")
                               : tr("Nothing can be imported until this is mended."));
    }
}

void SheetImportDialog::showChanges() {
    preview_->clear();
    for (const Path& row : changes_.addedRows) {
        if (preview_->topLevelItemCount() < mostListed) {
            addLine(*preview_, {toQt(rowTitle(row)), {}, {}, tr("A new row")});
        }
    }
    for (const CellChange& change : changes_.cells) {
        if (preview_->topLevelItemCount() < mostListed) {
            const bool isNew = !Node(project_).at(change.row);
            addLine(*preview_, {toQt(rowTitle(change.row)), toQt(change.header),
                                isNew ? QString() : toQt(change.before), toQt(change.after)});
        }
    }
    const bool listsAll = changes_.addedRows.size() + changes_.cells.size() <= mostListed;
    summary_->setText((listsAll
                           ? tr("New rows: %1 · Changed cells: %2")
                           : tr("New rows: %1 · Changed cells: %2 · The first 5,000 are listed"))
                          .arg(changes_.addedRows.size())
                          .arg(changes_.cells.size()));
}

void SheetImportDialog::showNotes() {
    notes_->clear();
    for (const Problem& warning : changes_.warnings) {
        new QListWidgetItem(severityIcon(Severity::Warning), sheetProblemLine(warning), notes_);
    }
    for (const Problem& problem :
         changes_.empty() ? Problems() : problemsOfEdit(project_, changes_.project)) {
        new QListWidgetItem(severityIcon(problem.kind.severity),
                            tr("To mend afterwards: %1").arg(problemLine(problem)), notes_);
    }
    notes_->setHidden(notes_->count() == 0);
}

} // namespace frostline
