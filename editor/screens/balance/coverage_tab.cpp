#include "editor/screens/balance/coverage_tab.h"

#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/study_json.h"
#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/balance/study_table.h"
#include "editor/screens/common/control_row.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/study_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

namespace frostline {

CoverageTab::CoverageTab(Document& document, const ScenarioStrip& strip)
    : BalanceTab(document, strip,
                 tr("Press Run to list the Intents, traits, conditions and other content that no "
                    "run exercises, and what looks broken.")),
      sources_(narrowChoice(24)), skipped_(new NoteLabel), table_(new StudyTable) {
    sources_->addItem(tr("The bot’s runs"), QString());
    auto* browse = new QPushButton(tr("Recorded runs…"));
    offerInMenu(browse, tr("Cover a Folder of Recorded Runs…"));
    auto* row = new ControlRow(new QWidget);
    row->add(tr("Runs"), sources_, "coveredRuns", tr("Whose runs are counted."));
    row->add({}, browse, "browseRuns", tr("Counts the replays in a folder instead."));
    row->addStretch();
    setParts(row->parentWidget(),
             layOutColumn(new QWidget, {skipped_, {table_, 1}}, {noMargins})->parentWidget());

    connect(sources_, &QComboBox::currentIndexChanged, this, &CoverageTab::followInputs);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Recorded Runs"), recentRunsFolder());
            !folder.isEmpty()) {
            chooseFolder(folder);
        }
    });
    connect(table_, &StudyTable::lineChosen, this, &CoverageTab::showCurrent);
    connect(table_, &StudyTable::itemActivated, this, [this] {
        const Figure& figure = figures_[table_->currentLine()];
        const Path place = figure.measure == Measure::Exercised ? Path::parse(figure.id)
                                                                : Path{"enemies", figure.id};
        if (!figure.id.empty()) {
            emit placeChosen(nearestPlace(this->document().project(), place));
        }
    });
}

void CoverageTab::chooseFolder(const QString& folder) {
    if (sources_->findData(folder) < 0) {
        sources_->addItem(QDir(folder).dirName(), folder);
    }
    sources_->setCurrentIndex(sources_->findData(folder));
    run();
}

bool CoverageTab::hasSameInputs() const {
    return sources_->currentData().toString() == playedFolder_;
}

BalanceTab::Work CoverageTab::createWork() {
    playedFolder_ = sources_->currentData().toString();
    return [this, folder = playedFolder_](const Job& job) {
        return folder.isEmpty() ? coverBot(job) : coverFolder(job, folder);
    };
}

BalanceTab::Finish CoverageTab::coverBot(const Job& job) {
    const Result<Start> start = job.start();
    if (!start) {
        return stoppedBy(start.problem());
    }
    const std::vector<std::string> unlosable = unlosableFights(job.rules);
    const auto showing = [&](const Lab::Reports& reports) -> Finish {
        return
            [this, start = *start, covered = RecordedCoverage{{reports.front().after, unlosable}}] {
                take(covered, start);
            };
    };
    const std::optional<Lab::Reports> reports = job.lab().play(
        {.variants = {*start}, .seeds = job.scenario.seeds, .measures = coverageMeasures()},
        [&](const Lab::Reports& soFar) { job.showNowAndThen([&] { return showing(soFar); }); });
    return reports ? showing(*reports) : Finish();
}

BalanceTab::Finish CoverageTab::coverFolder(const Job& job, const QString& folder) {
    const QStringList files = replayFilesIn({folder});
    if (files.empty()) {
        return [this] { refuse(tr("There are no replays in that folder.")); };
    }
    return [this, covered = coverageOfFiles(job.rules, files, QThread::idealThreadCount(),
                                            job.progress.through(files.size()))] {
        take(covered, {});
    };
}

void CoverageTab::take(const RecordedCoverage& covered, const std::optional<Start>& start) {
    coverage_ = covered.coverage;
    start_ = start;
    const Project& project = playedRules()->project;
    const Report& report = coverage_.report;
    std::vector<StudyLine> lines;
    figures_.clear();
    for (const CoverageFlag& flag : flagsOf(coverage_)) {
        const bool isPeak = flag.kind == CoverageFlag::Kind::PeakDamageDealt ||
                            flag.kind == CoverageFlag::Kind::PeakDamageTaken;
        lines.push_back({.key = toQt(figures_.emplace_back(flag.figure).key()),
                         .cells = {flagSentence(flag, project)},
                         .standsOut = !isPeak});
    }
    std::vector<Figure> parts = report.figuresOf(Measure::Exercised);
    std::ranges::stable_sort(
        parts, {}, [&](const Figure& part) { return report.figures.at(part).tally.amount; });
    for (const Figure& part : parts) {
        const std::int64_t runs = report.figures.at(part).tally.amount;
        lines.push_back({.key = toQt(figures_.emplace_back(part).key()),
                         .cells = {subjectName(part, project),
                                   runs == 0 ? tr("never") : QLocale().toString(qlonglong{runs})},
                         .standsOut = runs == 0});
    }
    table_->showLines({tr("Never exercised: %L1 of %L2 parts of the content")
                           .arg(coverage_.unused().size())
                           .arg(parts.size()),
                       tr("Runs, of %L1").arg(report.runs)},
                      lines);

    constexpr std::size_t mostNamed = 3;
    QStringList notes;
    for (const auto& [path, problem] :
         std::span(covered.skipped).first(std::min(covered.skipped.size(), mostNamed))) {
        notes << QFileInfo(path).fileName() + ": " + problemLine(problem);
    }
    skipped_->say(notes.empty() ? QString()
                                : tr("Files skipped: %L1.").arg(covered.skipped.size()) + ' ' +
                                      notes.join(' '),
                  TextRole::Warning);
    present(start ? playedScenario().caption(*playedRules(), report.stalledRuns())
                  : tr("The recorded runs in %1.").arg(playedFolder_));
    showCurrent();
}

void CoverageTab::showCurrent() {
    if (table_->currentLine() >= 0 && start_) {
        const Figure& figure = figures_[table_->currentLine()];
        seedPanel().showSeeds(figure, coverage_.report.summary(figure), *start_);
    }
    seedPanel().setVisible(start_.has_value());
}

void CoverageTab::showStale(bool isStale) {
    setFaded(table_, isStale);
}

QList<QWidget*> CoverageTab::pictured() const {
    return {table_};
}

std::string CoverageTab::csv() const {
    return reportCsv(coverage_.report);
}

std::string CoverageTab::json() const {
    const Scenario& played = playedScenario();
    return coverageJson(start_ ? std::optional(Setting::of(start_->rules(), start_->options(),
                                                           played.bot, played.seeds))
                               : std::nullopt,
                        coverage_);
}

} // namespace frostline
