#include "editor/pages/previews/seed_check.h"

#include "editor/io/seed_batches.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace frostline {
namespace {

/// A check can be cancelled between batches.
constexpr std::uint64_t floorsInABatch = 100;

void surveySeeds(QPromise<FloorSurvey>& promise, const std::shared_ptr<const Ruleset>& rules,
                 const std::vector<int>& depths) {
    promise.setProgressRange(0, SeedCheck::seedCount);
    const Batching batching{.seedsPerBatch =
                                std::max<std::uint64_t>(floorsInABatch / depths.size(), 1),
                            .progress = [&](std::uint64_t done) {
                                promise.setProgressValue(static_cast<int>(done));
                                return !promise.isCanceled();
                            }};
    FloorSurvey all;
    runSeedBatches(
        {{1}, {SeedCheck::seedCount}}, batching,
        [&](SeedRange seeds) { return surveyFloors(*rules, seeds, depths); },
        [&](const FloorSurvey& later) { all.append(later); });
    promise.addResult(all);
}

} // namespace

SeedCheck::SeedCheck(QWidget* parent)
    : QWidget(parent), button_(new QPushButton), progress_(new QProgressBar), summary_(new QLabel),
      list_(new QListWidget) {
    button_->setObjectName("checkSeeds");
    button_->setToolTip(tr("Generates every depth for seeds 1 to %L1, and checks that each floor "
                           "can be walked from end to end.")
                            .arg(seedCount));
    summary_->setObjectName("checkSummary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    list_->setFixedHeight(5 * fontMetrics().height());
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAccessibleName(tr("Floors that failed"));

    auto* row = new QHBoxLayout;
    row->addWidget(button_);
    row->addWidget(progress_, 1);
    row->addWidget(summary_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(list_);

    connect(button_, &QPushButton::clicked, this,
            [this] { watcher_ == nullptr ? start() : reset(tr("The check was cancelled.")); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(list_, signal, this, [this](const QModelIndex& index) { choose(index.row()); });
    }
    button_->setEnabled(false);
    reset({});
}

SeedCheck::~SeedCheck() {
    if (watcher_ != nullptr) {
        watcher_->cancel();
    }
}

void SeedCheck::setRules(std::shared_ptr<const Ruleset> rules) {
    if (rules == rules_) {
        return;
    }
    rules_ = std::move(rules);
    button_->setEnabled(true);
    const bool hadCheck = watcher_ != nullptr || !summary_->text().isEmpty();
    reset(hadCheck ? tr("The design has changed since the last check.") : QString());
}

void SeedCheck::reset(const QString& sentence) {
    if (watcher_ != nullptr) {
        watcher_->disconnect();
        watcher_->cancel();
        std::exchange(watcher_, nullptr)->deleteLater();
    }
    button_->setText(tr("Check %L1 seeds").arg(seedCount));
    button_->setIcon(appIcon("check"));
    progress_->hide();
    summary_->setText(sentence);
    summary_->show();
    failures_.clear();
    list_->clear();
    list_->hide();
}

void SeedCheck::start() {
    const std::vector<int> depths = soundDepths(*rules_);
    reset(depths.empty() ? tr("No depth can be generated until its errors are mended.")
                         : QString());
    if (depths.empty()) {
        return;
    }
    button_->setText(tr("Cancel"));
    button_->setIcon(appIcon("stop"));
    summary_->hide();
    progress_->reset();
    progress_->show();

    using Watcher = QFutureWatcher<FloorSurvey>;
    watcher_ = new Watcher(this);
    connect(watcher_, &Watcher::progressRangeChanged, progress_, &QProgressBar::setRange);
    connect(watcher_, &Watcher::progressValueChanged, progress_, &QProgressBar::setValue);
    connect(watcher_, &Watcher::finished, this, &SeedCheck::showSurvey);
    watcher_->setFuture(QtConcurrent::run(surveySeeds, rules_, depths));
}

void SeedCheck::showSurvey() {
    const FloorSurvey survey = watcher_->result();
    reset(summaryOf(survey));
    failures_ = survey.failures;
    for (const FloorFailure& failure : failures_) {
        const QString message = problemMessage(failure.problem);
        auto* item = new QListWidgetItem(appIcon("error"), message, list_);
        item->setToolTip("<p>" + message.toHtmlEscaped() + "</p>");
    }
    list_->setVisible(!failures_.empty());
}

QString SeedCheck::summaryOf(const FloorSurvey& survey) const {
    QStringList sentences;
    if (survey.failed == 0) {
        sentences << tr("All %L1 floors are connected.").arg(survey.floors);
    } else {
        sentences << tr("%L1 of %L2 floors failed.").arg(survey.failed).arg(survey.floors);
    }
    if (survey.failed > survey.failures.size()) {
        sentences << tr("The first %1 are listed.").arg(survey.failures.size());
    }
    if (std::ssize(soundDepths(*rules_)) < rules_->lastDepth()) {
        sentences << tr("Depths with errors were left out.");
    }
    return sentences.join(' ');
}

void SeedCheck::choose(int row) {
    if (row >= 0 && row < std::ssize(failures_)) {
        emit floorChosen(failures_[row].seed, failures_[row].depth);
    }
}

} // namespace frostline
