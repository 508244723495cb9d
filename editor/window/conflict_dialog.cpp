#include "editor/window/conflict_dialog.h"

#include "editor/forms/controls.h"
#include "editor/text/change_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QHeaderView>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

namespace frostline {
namespace {

enum Column { PlaceColumn, BaseColumn, OursColumn, TheirsColumn, ColumnCount };

constexpr int mostLetters = 600;
/// Longer lists are not measured row by row.
constexpr int mostFittedRows = 500;

void tick(const QTableWidget& table, int row, int column) {
    for (const int side : {OursColumn, TheirsColumn}) {
        table.item(row, side)->setCheckState(side == column ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace

std::optional<Project> mergeByAsking(const MergeInputs& inputs, const MergeWords& words,
                                     QWidget* window) {
    std::map<Path, MergeSide> choices;
    // An answer can bring up a conflict that was hidden behind it.
    while (true) {
        std::vector<Conflict> open;
        MergedProject merged = mergeProjects(inputs, [&](const Conflict& conflict) {
            if (choices.contains(conflict.path)) {
                return choices[conflict.path];
            }
            open.push_back(conflict);
            return MergeSide::Ours;
        });
        if (open.empty()) {
            return std::move(merged.project);
        }
        ConflictDialog dialog(inputs, open, words, window);
        if (dialog.exec() != QDialog::Accepted) {
            return std::nullopt;
        }
        for (int row = 0; row < std::ssize(open); ++row) {
            choices[open[row].path] = *dialog.choiceAt(row);
        }
    }
}

ConflictDialog::ConflictDialog(const MergeInputs& inputs, const std::vector<Conflict>& conflicts,
                               const MergeWords& words, QWidget* window)
    : QDialog(window), table_(new QTableWidget(static_cast<int>(conflicts.size()), ColumnCount)),
      merge_(new QPushButton) {
    setWindowTitle(tr("Conflicting Changes"));
    table_->setHorizontalHeaderLabels({tr("Place"), tr("Before"), words.ours, words.theirs});
    fillTable(inputs, conflicts);
    auto* allOurs = new QPushButton(tr("All on the &Left"));
    auto* allTheirs = new QPushButton(tr("All on the &Right"));
    auto* later = new QPushButton(tr("&Decide Later"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {allOurs, allTheirs, merge_, later}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    merge_->setDefault(true);
    buttons->insertStretch(2);
    auto* message = new NoteLabel;
    layOutColumn(this, {message, {table_, 1}, buttons}, {.spacing = 12});
    message->say(words.message + ' ' +
                     tr("Everything else merges by itself. In each row, click the value to keep."),
                 TextRole::Plain);
    resize(900, std::min(230 + 30 * table_->rowCount(), 560));

    connect(table_, &QTableWidget::cellClicked, this, &ConflictDialog::choose);
    new QShortcut(
        Qt::Key_Space, table_, this,
        [this] { choose(table_->currentRow(), table_->currentColumn()); }, Qt::WidgetShortcut);
    connect(allOurs, &QPushButton::clicked, this, [this] { chooseAll(OursColumn); });
    connect(allTheirs, &QPushButton::clicked, this, [this] { chooseAll(TheirsColumn); });
    connect(merge_, &QPushButton::clicked, this, &QDialog::accept);
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    showTally();
}

void ConflictDialog::fillTable(const MergeInputs& inputs, const std::vector<Conflict>& conflicts) {
    for (int row = 0; row < table_->rowCount(); ++row) {
        const ConflictText text = conflictText(inputs, conflicts[row]);
        for (int column = 0;
             const QString& cell : {text.place, text.base, text.ours, text.theirs}) {
            auto* item = new QTableWidgetItem(cell.left(mostLetters));
            item->setToolTip(plainToolTip(cell.left(4 * mostLetters)));
            item->setFlags(Qt::ItemIsEnabled |
                           (column >= OursColumn ? Qt::ItemIsSelectable : Qt::NoItemFlags));
            if (column >= OursColumn) {
                item->setCheckState(Qt::Unchecked);
            }
            table_->setItem(row, column++, item);
        }
    }
    table_->setAccessibleName(tr("Conflicts"));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setCurrentCell(0, OursColumn);
    table_->verticalHeader()->hide();
    if (table_->rowCount() <= mostFittedRows) {
        table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    }
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->resizeSection(PlaceColumn, 260);
    header->resizeSection(BaseColumn, 150);
    header->setSectionResizeMode(OursColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(TheirsColumn, QHeaderView::Stretch);
}

std::optional<MergeSide> ConflictDialog::choiceAt(int row) const {
    if (table_->item(row, OursColumn)->checkState() == Qt::Checked) {
        return MergeSide::Ours;
    }
    const bool isTheirs = table_->item(row, TheirsColumn)->checkState() == Qt::Checked;
    return isTheirs ? std::optional(MergeSide::Theirs) : std::nullopt;
}

void ConflictDialog::choose(int row, int column) {
    if (column >= OursColumn) {
        tick(*table_, row, column);
        showTally();
    }
}

void ConflictDialog::chooseAll(int column) {
    for (int row = 0; row < table_->rowCount(); ++row) {
        tick(*table_, row, column);
    }
    showTally();
}

void ConflictDialog::showTally() {
    int undecided = 0;
    for (int row = 0; row < table_->rowCount(); ++row) {
        undecided += choiceAt(row) ? 0 : 1;
    }
    merge_->setEnabled(undecided == 0);
    merge_->setText(undecided > 0 ? tr("Still to choose: %L1").arg(undecided)
                                  : tr("&Merge, and Discard the Unticked"));
}

} // namespace frostline
