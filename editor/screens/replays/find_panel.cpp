#include "editor/screens/replays/find_panel.h"

#include "core/content/differences.h"
#include "editor/forms/controls.h"
#include "editor/jobs/find_seeds.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/condition_guide.h"
#include "editor/screens/replays/condition_line.h"
#include "editor/screens/replays/findings_view.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QComboBox>
#include <QDeadlineTimer>
#include <QProgressBar>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int mostHits = 10'000;
constexpr int reportMilliseconds = 100;

} // namespace

FindPanel::FindPanel(const EditorContext& context)
    : context_(context), kinds_(enumChoice(SearchKind::Floors)), bots_(enumChoice(BotKind::Greedy)),
      seeds_(new QLineEdit("1..1000")), limit_(new WholeNumberBox(1, mostHits)),
      condition_(new ConditionLine(
          [&document = context.document]() -> const Ruleset& { return *document.rules(); })),
      button_(new QPushButton), fault_(new NoteLabel), status_(new NoteLabel),
      progress_(new QProgressBar), view_(new FindingsView), guide_(new ConditionGuide) {
    fault_->setObjectName("findFault");
    status_->setObjectName("findStatus");
    progress_->setRange(0, BackgroundTask::wholeProgress);
    guide_->setFixedWidth(430);
    setFocusProxy(condition_);

    auto* search = newColumn(
        {createSettingsRow(), createConditionRow(), fault_, {view_, 1}, progress_, status_});
    layOutRow(this, {{search, 1}, Space{6}, guide_});

    connectParts();
    showStatus();
}

QLayout* FindPanel::createSettingsRow() {
    limit_->setValue(100);
    auto* row = new ControlRow;
    row->add(tr("Search"), kinds_, "findKind",
             tr("The condition is tried on the floor of every depth, or on the end of a run."));
    row->add(tr("Bot"), bots_, "findBot", tr("Who plays the runs."));
    row->add(tr("Seeds"), seeds_, "findSeeds",
             tr("A range with both ends included, such as 1..1000, or one seed."));
    row->add(tr("Limit"), limit_, "findLimit", tr("The search stops when it has found this many."));
    return row;
}

QLayout* FindPanel::createConditionRow() {
    condition_->setPlaceholderText(tr("Ctrl+Space lists the names"));
    button_->setObjectName("findButton");
    button_->setMinimumWidth(96);
    auto* row = new ControlRow;
    row->add(tr("Where"), condition_, "findCondition",
             tr("The condition, written as after “if” in an effect. Enter starts the search."));
    row->addWidget(button_);
    return row;
}

void FindPanel::connectParts() {
    connect(&context_.document, &Document::replaced, this, &FindPanel::forget);
    connect(&context_.document, &Document::changed, this, &FindPanel::refresh);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
    for (QLineEdit* line : std::initializer_list<QLineEdit*>{condition_, seeds_}) {
        connect(line, &QLineEdit::textChanged, this, &FindPanel::showFault);
        connect(line, &QLineEdit::returnPressed, this, &FindPanel::start);
    }
    connect(button_, &QPushButton::clicked, this, [this] { task_.isBusy() ? stop() : start(); });
    connect(&task_, &BackgroundTask::progressed, progress_, &QProgressBar::setValue);
    connect(guide_, &ConditionGuide::exampleChosen, this, [this](const QString& example) {
        condition_->selectAll();
        condition_->insert(example);
        condition_->setFocus();
    });
    connect(guide_, &ConditionGuide::nameChosen, this, [this](const QString& name) {
        condition_->insertName(name);
        condition_->setFocus();
    });
    connect(view_, &FindingsView::hitChosen, this, &FindPanel::chooseHit);
    connect(view_, &FindingsView::failureChosen, this, &FindPanel::chooseFloor);
}

void FindPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

SearchKind FindPanel::kind() const {
    return static_cast<SearchKind>(kinds_->currentIndex());
}

void FindPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    bots_->setEnabled(kind() == SearchKind::Runs);
    condition_->setKind(kind());
    guide_->describe(*context_.document.rules(), kind());
    showFault();
    showStatus();
}

void FindPanel::showFault() {
    QString fault;
    if (!parseSeedRange(seeds_->text().toStdString())) {
        fault = tr("The seeds must be one seed, or a rising range such as 1..1000.");
    } else if (const auto read = condition_->condition(); !read && !condition_->text().isEmpty()) {
        fault = problemMessage(read.problem());
    }
    fault_->say(fault, TextRole::Error);
}

void FindPanel::showStatus() {
    const bool isSearching = task_.isBusy();
    const bool isStale =
        job_ && !playAlike(Node(job_->search.rules()->project), Node(context_.document.project()));
    button_->setText(isSearching ? tr("Cancel") : tr("Find"));
    offerInMenu(button_, isSearching ? tr("Cancel the Search") : tr("Start the Search"));
    button_->setShortcut(isSearching ? QKeySequence(Qt::Key_Escape) : QKeySequence());
    button_->setIcon(appIcon(isSearching ? "stop" : "search"));
    progress_->setVisible(isSearching);
    view_->setStale(isStale);
    if (isStale) {
        status_->say(tr("The design has changed since this search began, so its results may no "
                        "longer hold. Find again."),
                     TextRole::Warning);
    } else if (!job_) {
        status_->say(tr("Type a condition or click an example, then press Enter."),
                     TextRole::Muted);
    } else {
        status_->say(summary(), findings_.survey.failed > 0 ? TextRole::Warning : TextRole::Plain);
    }
}

QString FindPanel::summary() const {
    const std::optional<BotSettings> bot = job_->search.bot();
    QStringList sentences = {(bot ? tr("Runs found: %L1. Seeds searched: %L2.")
                                  : tr("Floors found: %L1. Seeds searched: %L2."))
                                 .arg(findings_.hits.size())
                                 .arg(findings_.seeds)};
    if (task_.isBusy()) {
        return sentences.front();
    }
    if (findings_.hits.size() == job_->limit) {
        sentences << tr("The limit was reached.");
    } else if (findings_.seeds < job_->seeds.size()) {
        sentences << tr("The search was cancelled.");
    }
    if (findings_.survey.failed > 0) {
        sentences << tr("Floors that could not be generated: %L1.").arg(findings_.survey.failed);
    }
    if (!findings_.hits.empty()) {
        sentences << tr("Double-click one to see it.");
    }
    return sentences.join(' ');
}

Result<SeedSearch> FindPanel::requestedSearch() const {
    const std::shared_ptr<const Ruleset>& rules = context_.document.rules();
    const Result<SeedCondition> condition = condition_->condition();
    if (!condition) {
        return condition.problem();
    }
    if (kind() == SearchKind::Floors) {
        const Problems errors = floorSearchErrors(*rules);
        return errors.empty() ? Result(SeedSearch(*condition, rules)) : errors.front();
    }
    const Result<Start> start = Start::prepare(rules, {});
    const auto bot = static_cast<BotKind>(bots_->currentIndex());
    return start ? Result(SeedSearch(*condition, *start, bot)) : start.problem();
}

void FindPanel::start() {
    const std::optional<SeedRange> seeds = parseSeedRange(seeds_->text().toStdString());
    if (!seeds) {
        seeds_->setFocus();
        return;
    }
    const Result<SeedSearch> requested = requestedSearch();
    if (!requested) {
        fault_->say(problemLine(requested.problem()), TextRole::Error);
        condition_->setFocus();
        return;
    }
    forget();
    job_.emplace(Job{*requested, *seeds, static_cast<std::size_t>(limit_->value())});
    task_.start([this, job = *job_](const BackgroundTask::Progress& progress) {
        return [this, findings = search(job, progress)] {
            findings_ = findings;
            stop();
        };
    });
    showStatus();
}

// What has been found is handed over as it goes, so that Cancel need not wait for the thread.
Findings FindPanel::search(const Job& job, const BackgroundTask::Progress& progress) {
    Findings findings;
    QDeadlineTimer nextReport;
    const auto take = [&](const Findings& more) {
        findings.append(more);
        if (nextReport.hasExpired()) {
            nextReport.setRemainingTime(reportMilliseconds);
            progress.showMeanwhile([this, findings] {
                findings_ = findings;
                showStatus();
            });
        }
    };
    findSeeds(job.search, job.seeds, job.limit, QThread::idealThreadCount(),
              progress.through(job.seeds.size()), take);
    return findings;
}

void FindPanel::stop() {
    task_.cancel();
    view_->setFindings(findings_, job_->search.condition().names());
    showStatus();
}

void FindPanel::forget() {
    task_.cancel();
    job_.reset();
    findings_ = {};
    view_->clear();
}

void FindPanel::chooseHit(Seed seed, int depth) {
    if (const std::optional<BotSettings> bot = job_->search.bot()) {
        emit runChosen(seed, *bot);
    } else {
        chooseFloor(seed, depth);
    }
}

void FindPanel::chooseFloor(Seed seed, int depth) {
    context_.viewpoint.set(seed, depth);
    emit floorChosen();
}

} // namespace frostline
