#include "editor/pages/replays/find_panel.h"

#include "editor/forms/controls.h"
#include "editor/io/find_seeds.h"
#include "editor/pages/replays/condition_guide.h"
#include "editor/pages/replays/condition_line.h"
#include "editor/pages/replays/findings_view.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace frostline {
namespace {

constexpr int mostHits = 10'000;
constexpr int progressSteps = 1000;

template <class Enum>
QComboBox* choiceOf(Enum chosen) {
    auto* box = new QComboBox;
    for (const EnumName& name : namesOf(chosen)) {
        box->addItem(translated(name.label));
    }
    box->setCurrentIndex(static_cast<int>(chosen));
    guardInput(box);
    return box;
}

void addField(QBoxLayout* row, const QString& title, QWidget* input, const QString& name,
              const QString& help) {
    QLabel* label = textLabel(title);
    label->setBuddy(input);
    input->setObjectName(name);
    input->setToolTip(plainToolTip(help));
    row->addSpacing(row->isEmpty() ? 0 : 8);
    row->addWidget(label);
    row->addWidget(input);
}

} // namespace

FindPanel::FindPanel(const EditorContext& context)
    : context_(context), kinds_(choiceOf(SearchKind::Floors)), bots_(choiceOf(BotKind::Greedy)),
      seeds_(new QLineEdit("1..1000")), limit_(new WholeNumberBox(1, mostHits)),
      condition_(new ConditionLine(context.document)), button_(new QPushButton),
      fault_(new NoteLabel), status_(new NoteLabel), progress_(new QProgressBar),
      view_(new FindingsView), guide_(new ConditionGuide) {
    fault_->setObjectName("findFault");
    status_->setObjectName("findStatus");
    progress_->setRange(0, progressSteps);
    guide_->setFixedWidth(430);
    setFocusProxy(condition_);

    auto* search = new QVBoxLayout;
    search->addLayout(createSettingsRow());
    search->addLayout(createConditionRow());
    search->addWidget(fault_);
    search->addWidget(view_, 1);
    search->addWidget(progress_);
    search->addWidget(status_);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(search, 1);
    layout->addSpacing(6);
    layout->addWidget(guide_);

    connectParts();
    showStatus();
}

FindPanel::~FindPanel() {
    if (job_) {
        job_->isCancelled = true;
    }
}

QLayout* FindPanel::createSettingsRow() {
    limit_->setValue(100);
    guardInput(seeds_);
    auto* row = new QHBoxLayout;
    addField(row, tr("Search"), kinds_, "findKind",
             tr("The condition is tried on the floor of every depth, or on the end of a run."));
    addField(row, tr("Bot"), bots_, "findBot", tr("Who plays the runs."));
    addField(row, tr("Seeds"), seeds_, "findSeeds",
             tr("A range with both ends included, such as 1..1000, or one seed."));
    addField(row, tr("Limit"), limit_, "findLimit",
             tr("The search stops when it has found this many."));
    return row;
}

QLayout* FindPanel::createConditionRow() {
    guardInput(condition_);
    condition_->setPlaceholderText(tr("Ctrl+Space lists the names"));
    button_->setObjectName("findButton");
    button_->setMinimumWidth(96);
    auto* row = new QHBoxLayout;
    addField(row, tr("Where"), condition_, "findCondition",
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
    connect(button_, &QPushButton::clicked, this, [this] {
        if (watcher_ != nullptr) {
            job_->isCancelled = true;
        } else {
            start();
        }
    });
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
    const bool isSearching = watcher_ != nullptr;
    const bool isStale = job_ && job_->search.rules() != context_.document.rules();
    button_->setText(isSearching ? tr("Cancel") : tr("Find"));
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
        status_->say(isSearching ? QString() : summary(),
                     findings_.failed > 0 ? TextRole::Warning : TextRole::Plain);
    }
}

QString FindPanel::summary() const {
    const std::optional<BotKind> bot = job_->search.bot();
    QStringList sentences = {(bot ? tr("Runs found: %L1. Seeds searched: %L2.")
                                  : tr("Floors found: %L1. Seeds searched: %L2."))
                                 .arg(findings_.hits.size())
                                 .arg(findings_.seeds)};
    if (findings_.hits.size() == job_->limit) {
        sentences << tr("The limit was reached.");
    } else if (findings_.seeds < job_->seeds.size()) {
        sentences << tr("The search was cancelled.");
    }
    if (findings_.failed > 0) {
        sentences << tr("Floors that could not be generated: %L1.").arg(findings_.failed);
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
    const Result<SeedSearch> search = requestedSearch();
    if (!search) {
        fault_->say(problemLine(search.problem()), TextRole::Error);
        condition_->setFocus();
        return;
    }
    forget();
    job_.reset(new Job{*search, *seeds, static_cast<std::size_t>(limit_->value())});
    watcher_ = new QFutureWatcher<Findings>(this);
    connect(watcher_, &QFutureWatcherBase::progressValueChanged, progress_,
            &QProgressBar::setValue);
    connect(watcher_, &QFutureWatcherBase::finished, this, &FindPanel::finish);
    watcher_->setFuture(QtConcurrent::run([job = job_](QPromise<Findings>& promise) {
        promise.setProgressRange(0, progressSteps);
        const auto progress = [&](std::uint64_t done) {
            promise.setProgressValue(static_cast<int>(done * progressSteps / job->seeds.size()));
            return !job->isCancelled;
        };
        promise.addResult(
            findSeeds(job->search, job->seeds, job->limit, QThread::idealThreadCount(), progress));
    }));
    progress_->setValue(0);
    showStatus();
}

void FindPanel::finish() {
    findings_ = watcher_->result();
    std::exchange(watcher_, nullptr)->deleteLater();
    view_->setFindings(findings_, job_->search.condition().names());
    showStatus();
}

void FindPanel::forget() {
    if (watcher_ != nullptr) {
        job_->isCancelled = true;
        delete std::exchange(watcher_, nullptr);
    }
    job_.reset();
    findings_ = {};
    view_->clear();
}

void FindPanel::chooseHit(Seed seed, int depth) {
    if (const std::optional<BotKind> bot = job_->search.bot()) {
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
