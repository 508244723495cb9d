#include "editor/screens/replays/run_list.h"

#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/loaded_replay.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace frostline {
namespace {

enum Column { Date, Kind, SeedColumn, ProjectColumn, OutcomeColumn, Depth, Commands, Notes };
constexpr int widestColumn = 240;

ListedRun summarise(const QFileInfo& file, bool isBugReport) {
    ListedRun run{.path = file.filePath(),
                  .modified = file.lastModified(),
                  .bytes = file.size(),
                  .isBugReport = isBugReport};
    const Result<ReplayFile> read = loadReplay(run.path);
    if (!read) {
        run.notes =
            RunList::tr("%1 cannot be read. %2").arg(file.fileName(), problemLine(read.problem()));
        return run;
    }
    const Replay& replay = read->replay;
    run.seed = replay.seed;
    run.project = localised(replay.start.rules().project.name).simplified();
    run.outcome = replay.outcome;
    run.depth = replay.depth;
    run.commands = replay.length();
    QStringList notes;
    for (const ReplayNote& note : replay.notes) {
        notes.prepend(summaryOf(note));
    }
    if (read->fault && read->fault->isError()) {
        notes << RunList::tr("Damaged at line %1.").arg(read->fault->place.line);
    }
    run.notes = notes.join(" · ");
    return run;
}

/// Reads only the files that are not `known` as they now are.
std::vector<ListedRun> readRuns(const BackgroundTask::Progress& progress,
                                const std::vector<ListedRun>& known, const QString& recentRuns,
                                const QString& bugReports) {
    std::vector<ListedRun> runs;
    for (const QString& folder : {bugReports, recentRuns}) {
        const QFileInfoList files =
            QDir(folder).entryInfoList({QString("*") + runSuffix}, QDir::Files);
        for (const QFileInfo& file : files) {
            if (!progress.goesOn()) {
                return {};
            }
            const auto old = std::ranges::find(known, file.filePath(), &ListedRun::path);
            const bool isKnown = old != known.end() && old->modified == file.lastModified() &&
                                 old->bytes == file.size();
            runs.push_back(isKnown ? *old : summarise(file, folder == bugReports));
        }
    }
    std::ranges::stable_sort(runs, std::greater(), &ListedRun::modified);
    return runs;
}

bool matches(const ListedRun& run, const QString& text) {
    if (text.isEmpty() || (run.seed && run.seed == parseSeed(text.toStdString()))) {
        return true;
    }
    return run.project.contains(text, Qt::CaseInsensitive) ||
           run.notes.contains(text, Qt::CaseInsensitive);
}

QTreeWidgetItem* itemOf(const ListedRun& run) {
    auto* item = new QTreeWidgetItem;
    item->setData(Date, Qt::UserRole, run.path);
    item->setText(Date, run.modified.toString("yyyy-MM-dd HH:mm"));
    item->setToolTip(Date, plainToolTip(QDir::toNativeSeparators(run.path)));
    item->setText(Kind, run.isBugReport ? RunList::tr("Bug report") : RunList::tr("Run"));
    item->setIcon(Kind, appIcon(run.isBugReport ? "note" : "replays"));
    item->setText(Notes, run.notes);
    item->setToolTip(Notes, plainToolTip(run.notes));
    if (!run.seed) {
        item->setIcon(Notes, severityIcon(Severity::Error));
        return item;
    }
    item->setText(SeedColumn, toQt(run.seed->toString()));
    item->setText(ProjectColumn, run.project);
    item->setText(OutcomeColumn, labelText(run.outcome));
    item->setText(Depth, QString::number(run.depth));
    item->setText(Commands, QLocale().toString(run.commands));
    return item;
}

} // namespace

RunList::RunList()
    : filter_(filterBox(tr("Seed, project or words of a note"))),
      open_(new QPushButton(tr("Open"))), table_(new QTreeWidget),
      hint_(sentenceLabel("runsHint", TextRole::Muted)) {
    setUpTable();
    filter_->setMaximumWidth(360);
    hint_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(table_->viewport()))->addWidget(hint_);
    setFocusProxy(table_);

    layOutColumn(this, {newRow({{filter_, 1}, open_, Stretch()}), {table_, 1}},
                 {QMargins(10, 4, 10, 8)});

    connect(filter_, &QLineEdit::textChanged, this, &RunList::showRuns);
    connect(filter_, &QLineEdit::returnPressed, this, &RunList::openCurrent);
    connect(open_, &QPushButton::clicked, this, &RunList::openCurrent);
    connect(table_, &QTreeWidget::activated, this, &RunList::openCurrent);
    offerInMenu(open_, tr("Open the Chosen Run"));
}

void RunList::setUpTable() {
    table_->setHeaderLabels({tr("Date"), tr("Kind"), tr("Seed"), tr("Project"), tr("Outcome"),
                             tr("Depth"), tr("Commands"), tr("Notes")});
    table_->setAccessibleName(tr("Runs"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->setAllColumnsShowFocus(true);
    table_->setStyleSheet("QTreeView::item { padding: 4px 16px 4px 2px; }");
}

void RunList::showEvent(QShowEvent*) {
    reading_.start([this, known = runs_, recent = recentRunsFolder(),
                    reports = bugReportsFolder()](const BackgroundTask::Progress& progress) {
        return [this, runs = readRuns(progress, known, recent, reports)] {
            if (!runs.empty() &&
                std::ranges::count(runs_, runs.front().path, &ListedRun::path) == 0) {
                // The run that has just been played is the one that is wanted.
                table_->clear();
            }
            runs_ = runs;
            showRuns();
        };
    });
    showRuns();
}

void RunList::showRuns() {
    const QString current = currentPath();
    table_->clear();
    for (const ListedRun& run : runs_) {
        if (matches(run, filter_->text().trimmed())) {
            QTreeWidgetItem* item = itemOf(run);
            table_->addTopLevelItem(item);
            if (table_->topLevelItemCount() == 1 || run.path == current) {
                table_->setCurrentItem(item);
            }
        }
    }
    for (int column = Date; column < Notes; ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column), widestColumn));
    }
    const bool isEmpty = table_->topLevelItemCount() == 0;
    open_->setEnabled(!isEmpty);
    hint_->setText(hint());
    hint_->setVisible(isEmpty);
}

QString RunList::hint() const {
    if (!runs_.empty()) {
        return tr("No run has this seed, or these words in its project's name or its notes.");
    }
    if (reading_.isBusy()) {
        return tr("Reading the runs…");
    }
    return tr("No runs yet.\n\nEvery run that you play (F5) is recorded and listed here, and so "
              "is every bug report (F8 in play).\nTo see a replay that somebody has sent you, "
              "choose Open file.");
}

QString RunList::currentPath() const {
    const QTreeWidgetItem* item = table_->currentItem();
    return item == nullptr ? QString() : item->data(Date, Qt::UserRole).toString();
}

void RunList::openCurrent() {
    if (const QString path = currentPath(); !path.isEmpty()) {
        emit fileChosen(path);
    }
}

} // namespace frostline
