#include "editor/screens/replays/suite_pane.h"

#include "editor/document/document.h"
#include "editor/files/overwrite_guard.h"
#include "editor/forms/controls.h"
#include "editor/jobs/replay_suite.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace frostline {

SuitePane::SuitePane(const Document& document)
    : document_(document), update_(new QPushButton(tr("Record again…"))),
      junit_(new QPushButton(tr("Save as JUnit…"))), task_(new TaskBar(Priority::Long)),
      summary_(new NoteLabel), table_(plainTable("suite", {tr("Replay"), tr("On this project")})),
      verdict_(new NoteLabel) {
    auto* again = new QPushButton(tr("Run again"));
    update_->setObjectName("recordAgain");
    update_->setToolTip(
        tr("Records the replays of an opened folder again on this project, if they still play."));
    summary_->setObjectName("suiteSummary");

    table_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setFocusProxy(table_);
    layOutColumn(this,
                 {newRow({again, update_, junit_, Space{8}, {summary_, 1}, {task_, 1}, Stretch()}),
                  {table_, 1},
                  verdict_},
                 {QMargins(10, 4, 10, 8)});

    connect(again, &QPushButton::clicked, this, [this] { start(false); });
    connect(update_, &QPushButton::clicked, this, &SuitePane::askAndUpdate);
    connect(junit_, &QPushButton::clicked, this, &SuitePane::saveJunit);
    connect(task_, &TaskBar::cancelled, this,
            [this] { summary_->say(tr("Cancelled."), TextRole::Muted); });
    connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        verdict_->say(row != nullptr ? row->text(1) : QString(), TextRole::Plain);
    });
    connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
        const SuiteEntry& entry = results_[table_->indexOfTopLevelItem(row)];
        emit replayChosen(entry.file, entry.position);
    });
    offerInMenu(again, tr("Run the Suite Again"));
    offerInMenu(update_, tr("Record the Suite Again…"));
    offerInMenu(junit_, tr("Save the Suite's Results as JUnit…"));
}

void SuitePane::setSource(const RunSource& source) {
    source_ = source;

    task_->cancel();
    tried_.reset();
    followProject();
}

void SuitePane::followProject() {
    if (isVisible() &&
        (tried_ != document_.rules() || (!task_->isBusy() && stamp_ != source_.stamp()))) {
        start(false);
    }
}

void SuitePane::start(bool updates) {
    tried_ = document_.rules();
    stamp_ = source_.stamp();
    table_->clear();
    summary_->say({}, TextRole::Plain);
    update_->setEnabled(false);
    junit_->setEnabled(false);
    const Suite suite{source_.files(), [rules = tried_](const Replay&) { return rules; }, updates};
    task_->start(tr("Trying… %p%"), [this, suite](const BackgroundTask::Progress& progress) {
        return [this, results = runSuite(suite, QThread::idealThreadCount(),
                                         progress.through(suite.files.size()))] {
            showResults(results);
        };
    });
}

void SuitePane::showResults(SuiteResults results) {
    results_ = std::move(results);
    stamp_ = source_.stamp();
    std::ranges::stable_sort(results_, {}, &SuiteEntry::passes);
    for (const SuiteEntry& entry : results_) {
        auto* row = new QTreeWidgetItem(table_, {source_.nameOf(entry.file), entry.verdict()});
        row->setIcon(0, entry.passes() ? appIcon("ok") : severityIcon(Severity::Error));
        row->setToolTip(1, plainToolTip(entry.verdict()));
    }
    summary_->say(
        results_.empty()
            ? tr("There are no replays here. Open folder shows a suite that you keep.")
            : tr("%1 Double-click one to see it on this project.").arg(suiteSummary(results_)),
        TextRole::Plain);
    // The user's own runs are the record of what was played.
    update_->setEnabled(!results_.empty() && !source_.paths.empty());
    junit_->setEnabled(!results_.empty());
    table_->setCurrentItem(table_->topLevelItem(0));
}

void SuitePane::askAndUpdate() {
    QMessageBox box(QMessageBox::Question, tr("Record Again"),
                    tr("Each replay that differs, but still plays and meets its expectations, will "
                       "be replaced by its recording on this project. It keeps its notes and "
                       "expectations. The others are left alone."),
                    QMessageBox::Cancel, this);
    const QPushButton* record = box.addButton(tr("&Record Again"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() == record) {
        start(true);
    }
}

void SuitePane::saveJunit() {
    const QString path = QFileDialog::getSaveFileName(this, tr("Save as JUnit"), "replays.xml",
                                                      tr("JUnit XML (*.xml)"));
    if (path.isEmpty()) {
        return;
    }
    if (const std::optional<Problem> problem = writeExport(path, junitOf(results_), {})) {
        summary_->say(tr("The results were not saved. %1").arg(problemLine(*problem)),
                      TextRole::Error);
    }
}

} // namespace frostline
