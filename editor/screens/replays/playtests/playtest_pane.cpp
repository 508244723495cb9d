#include "editor/screens/replays/playtests/playtest_pane.h"

#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/play/run_identity.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/headlines.h"
#include "editor/screens/common/report_charts.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/playtests/decisions_view.h"
#include "editor/screens/replays/playtests/likeness_view.h"
#include "editor/screens/replays/playtests/walks_view.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace frostline {
namespace {

QString versionName(const VersionReport& version) {
    return PlaytestPane::tr("%1 × %2, %3 %4")
        .arg(QLocale().toString(version.report.runs), labelText(version.startKind),
             localised(version.rules->project.name).simplified(),
             fingerprintOf(version.rules->project));
}

} // namespace

PlaytestPane::PlaytestPane()
    : versions_(narrowChoice(34)), bots_(enumChoice(BotKind::Greedy)),
      cheated_(new QCheckBox(tr("Cheated runs"))),
      unfinished_(new QCheckBox(tr("Unfinished runs"))), skipped_(new QPushButton),
      task_(new TaskBar(Priority::Long)), status_(new NoteLabel), moments_(new MomentList),
      headlines_(new Headlines),
      charts_(new ReportCharts(
          tr("Grey is the bot, on the same seeds. Click a bar or a point for its runs."))),
      walks_(new WalksView(*moments_)), decisions_(new DecisionsView(*moments_)),
      likeness_(new LikenessView), body_(createBody()) {
    status_->setObjectName("playtestStatus");
    skipped_->setObjectName("skipped");
    layOutColumn(this,
                 {createControls(), task_, newRow({{status_, 1}, skipped_}), {body_, 1}, Stretch()},
                 {QMargins(10, 4, 10, 8), 4});
    setFocusProxy(bots_);

    connect(versions_, &QComboBox::activated, this, &PlaytestPane::showVersion);
    connect(bots_, &QComboBox::currentIndexChanged, this, &PlaytestPane::start);
    connect(cheated_, &QCheckBox::clicked, this, &PlaytestPane::start);
    connect(unfinished_, &QCheckBox::clicked, this, &PlaytestPane::start);
    connect(skipped_, &QPushButton::clicked, this, &PlaytestPane::showSkipped);
    connect(task_, &TaskBar::cancelled, this,
            [this] { status_->say(tr("Cancelled."), TextRole::Muted); });
    connect(headlines_, &Headlines::figureChosen, this, &PlaytestPane::choose);
    connect(charts_, &ReportCharts::figureChosen, this, &PlaytestPane::choose);
    connect(moments_, &MomentList::momentChosen, this, &PlaytestPane::momentChosen);
    offerInMenu(skipped_, tr("List the Skipped Files"));
}

QLayout* PlaytestPane::createControls() {
    auto* again = new QPushButton(tr("Read again"));
    connect(again, &QPushButton::clicked, this, &PlaytestPane::start);
    offerInMenu(again, tr("Read the Playtests Again"));
    unfinished_->setChecked(true);
    auto* row = new ControlRow;
    row->add(
        tr("Version"), versions_, "playtestVersions",
        tr("Each version of the design has a report of its own. Names and notes make no version."));
    row->add(tr("Beside"), bots_, "playtestBot", tr("This bot plays each run's start and seed."));
    row->add({}, cheated_, "countsCheated", tr("Count the runs in which a cheat was used."));
    row->add({}, unfinished_, "countsUnfinished",
             tr("Count the runs that were not played to an end, as not won."));
    addParts(row, {Stretch(), again});
    return row;
}

QWidget* PlaytestPane::createBody() {
    charts_->setContentsMargins(0, 6, 0, 0);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("playtestTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(charts_, tr("Figures"));
    tabs->addTab(walks_, tr("Places"));
    tabs->addTab(decisions_, tr("Decisions"));
    tabs->addTab(likeness_, tr("Nearest bot"));
    auto* body = new QWidget;
    layOutColumn(body, {headlines_, {newRow({{tabs, 1}, moments_}, {.spacing = 10}), 1}},
                 {noMargins, 4});
    return body;
}

void PlaytestPane::setSource(const RunSource& source) {
    source_ = source;
    stamp_.reset();
    task_->cancel();
    if (isVisible()) {
        start();
    }
}

void PlaytestPane::showEvent(QShowEvent*) {
    if (stamp_ != source_.stamp()) {
        start();
    }
}

void PlaytestPane::start() {
    stamp_ = source_.stamp();
    body_->hide();
    skipped_->hide();
    versions_->setEnabled(false);
    status_->say({}, TextRole::Muted);
    likeness_->setFiles({});
    const PlaytestRequest request{source_.files(), cheated_->isChecked(), unfinished_->isChecked(),
                                  static_cast<BotKind>(bots_->currentIndex())};
    task_->start(tr("Playing the runs again… %p%"), [this, request](
                                                        const BackgroundTask::Progress& progress) {
        auto report = std::make_shared<const PlaytestReport>(reportOnPlaytests(
            request, QThread::idealThreadCount(), progress.through(request.files.size())));
        return [this, request, report] { take(report, request); };
    });
}

void PlaytestPane::take(std::shared_ptr<const PlaytestReport> report,
                        const PlaytestRequest& request) {
    report_ = std::move(report);
    const QVariant shown = versions_->currentData();
    request_ = request;
    moments_->setFiles(source_, request.files);
    versions_->clear();
    for (const VersionReport& version : report_->versions) {
        versions_->addItem(versionName(version),
                           toQt(version.design) + toQt(keyOf(version.startKind)));
    }
    versions_->setCurrentIndex(std::max(versions_->findData(shown), 0));
    versions_->setEnabled(versions_->count() > 0);
    skipped_->setText(tr("Skipped files: %1…").arg(report_->skipped.size()));
    skipped_->setVisible(!report_->skipped.empty());
    if (report_->versions.empty()) {
        status_->say(tr("There is no run that could be counted. %1").arg(report_->leftOutText()),
                     TextRole::Muted);
    } else {
        showVersion();
    }
}

void PlaytestPane::showSkipped() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Skipped Files"));
    QTreeWidget* table = plainTable("skippedFiles", {tr("File"), tr("Why")});
    for (const auto& [path, problem] : report_->skipped) {
        (new QTreeWidgetItem(table, {source_.nameOf(path), problemLine(problem)}))
            ->setToolTip(1, plainToolTip(problemLine(problem)));
    }
    auto* buttons = closingButtons(&dialog, QDialogButtonBox::Close);
    layOutColumn(&dialog, {table, buttons});
    dialog.resize(960, 320);
    dialog.exec();
}

const VersionReport& PlaytestPane::version() const {
    return report_->versions[versions_->currentIndex()];
}

void PlaytestPane::showVersion() {
    const VersionReport& shown = version();
    const PlaytestDetails& details = shown.details;
    const QString bot = botName(*request_.bot);
    const bool isFight = shown.startKind == StartKind::Fight;
    QStringList status{tr("Runs: %1.").arg(shown.report.runs)};
    if (shown.unfinished > 0) {
        status << tr("Unfinished, and so not won: %1.").arg(shown.unfinished);
    }
    if (report_->versions.size() > 1) {
        status << tr("Other versions or starts, kept apart: %1.").arg(report_->versions.size() - 1);
    }
    status_->say((status << report_->leftOutText()).join(' '), TextRole::Muted);

    headlines_->showReport(details.people, isFight);
    headlines_->showBeside(bot, details.bot);
    charts_->offerViews(*shown.rules, isFight);
    charts_->showReports({{bot, details.bot, shown.rules->project},
                          {tr("People"), details.people, shown.rules->project}});
    walks_->showWalks(details.walks, *shown.rules);
    decisions_->showVersion(shown, bot);
    QStringList files;
    for (const int run : details.runs) {
        files << request_.files[run];
    }
    likeness_->setFiles(files);
    choose({Measure::WinRate});
    body_->show();
}

void PlaytestPane::choose(const Figure& figure) {
    headlines_->markFigure(figure);
    charts_->markFigure(figure);
    moments_->showFigure(figure, version().details.people, version().rules->project);
}

} // namespace frostline
