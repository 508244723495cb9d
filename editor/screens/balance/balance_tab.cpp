#include "editor/screens/balance/balance_tab.h"

#include "core/content/differences.h"
#include "editor/document/document.h"
#include "editor/forms/controls.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/screens/balance/captioned_picture.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QGraphicsOpacityEffect>
#include <QStackedWidget>
#include <QToolButton>

namespace frostline {

Result<Start> BalanceTab::Job::start() const {
    const Result<StartOptions> options = optionsOn(rules);
    return options ? Start::prepare(rules, *options) : options.problem();
}

Result<StartOptions>
BalanceTab::Job::optionsOn(const std::shared_ptr<const Ruleset>& version) const {
    return scenario.optionsOn(version, [this] { return progress.goesOn(); });
}

void BalanceTab::Job::showNowAndThen(const std::function<Finish()>& partial) const {
    constexpr int milliseconds = 400;
    if (!sinceShown.isValid() || sinceShown.hasExpired(milliseconds)) {
        progress.showMeanwhile(partial());
        sinceShown.start();
    }
}

Lab BalanceTab::Job::lab(std::uint64_t experiments) const {
    return threadedLab(scenario.bot, QThread::idealThreadCount(),
                       progress.through(experiments * scenario.seeds.size()),
                       scenario.isFight() ? nullptr : scenario.runs);
}

BalanceTab::BalanceTab(Document& document, const ScenarioStrip& strip, QString invitation)
    : document_(document), strip_(strip), invitation_(std::move(invitation)),
      task_(new TaskBar(Priority::Long)), status_(sentenceLabel("balanceStatus")),
      showFault_(new QToolButton), placeholder_(textLabel(invitation_, TextRole::Muted)),
      body_(new QStackedWidget), seeds_(new SeedPanel) {
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    placeholder_->setContentsMargins(120, 0, 120, 0);
    body_->addWidget(placeholder_);

    connect(task_, &TaskBar::cancelled, this, &BalanceTab::cancel);
    connect(showFault_, &QToolButton::clicked, this,
            [this] { emit placeChosen(Path(faultPlace_)); });
    connect(seeds_, &SeedPanel::seedChosen, this, [this](const Variant& played, Seed seed) {
        emit botRunRequested(played.start, seed, played.bot.value_or(scenario_.bot));
    });
}

void BalanceTab::setParts(QWidget* controls, QWidget* result) {
    auto* withSeeds = new QWidget;
    layOutRow(withSeeds, {{result, 1}, seeds_}, {noMargins, 10});
    body_->addWidget(withSeeds);

    layOutColumn(this, {controls, {body_, 1}, createStatusRow()}, {QMargins(10, 4, 10, 4)});
}

QBoxLayout* BalanceTab::createStatusRow() {
    status_->setMinimumSize(1, task_->sizeHint().height());
    showFault_->setObjectName("showFault");
    showFault_->setText(tr("Go to the error"));
    offerInMenu(showFault_, tr("Go to the Error"));
    task_->setFixedWidth(260);
    return newRow({{status_, 1}, showFault_, task_});
}

void BalanceTab::run() {
    const std::optional<Scenario> scenario = strip_.scenario();
    if (!scenario) {
        refuse(tr("The seeds must be a rising range such as 1..1000, of at most %L1 seeds.")
                   .arg(mostSimulatedSeeds));
    } else if (Work work = createWork()) {
        forget();
        rules_ = document_.rules();
        scenario_ = *scenario;
        start(std::move(work));
    }
}

void BalanceTab::start(Work work) {
    task_->start(tr("Playing… %p%"), [work = std::move(work), rules = rules_, scenario = scenario_](
                                         const BackgroundTask::Progress& progress) {
        QElapsedTimer sinceShown;
        return work({rules, scenario, progress, sinceShown});
    });
    showState();
}

void BalanceTab::cancel() {
    task_->cancel();
    wasCancelled_ = true;
    showState();
}

void BalanceTab::forget() {
    task_->cancel();
    rules_.reset();
    explainedRules_.reset();
    hasResult_ = false;
    wasCancelled_ = false;
    seeds_->clear();
    followInputs();
}

void BalanceTab::refresh() {
    followInputs();
}

void BalanceTab::followInputs() {
    refuse({});
}

void BalanceTab::setFaded(QWidget* widget, bool isFaded) {
    if (isFaded != (widget->graphicsEffect() != nullptr)) {
        auto* effect = isFaded ? new QGraphicsOpacityEffect(widget) : nullptr;
        if (isFaded) {
            effect->setOpacity(0.45);
        }
        widget->setGraphicsEffect(effect);
        // Qt paints nothing behind a viewport that fills itself, so old pixels would show through.
        for (QWidget* viewport : widget->findChildren<QWidget*>("qt_scrollarea_viewport")) {
            viewport->setAutoFillBackground(!isFaded);
        }
    }
}

void BalanceTab::present(const QString& caption) {
    hasResult_ = true;
    caption_ = caption;
    showState();
}

void BalanceTab::refuse(const QString& sentence, const Path& place) {
    refusal_ = sentence;
    faultPlace_ = place;
    showState();
}

BalanceTab::Finish BalanceTab::stoppedBy(const Problem& problem) {
    return [this, problem] {
        const QString place = placeName(rules_->project, problem.path);
        refuse(place.isEmpty() ? tr("This cannot be played. %1").arg(problemLine(problem))
                               : tr("A design error in %1 stops the simulation. %2")
                                     .arg(place, problemMessage(problem)),
               problem.path);
    };
}

BalanceTab::Finish BalanceTab::stoppedBy(const Problem& problem, const QString& version) {
    return [this, problem, version] {
        refuse(tr("%1 cannot be played. %2").arg(version, problemLine(problem)));
    };
}

void BalanceTab::explainStaleness(const QString& sentence) {
    explanation_ = sentence;
    explainedRules_ = document_.rules();
    showState();
}

QString BalanceTab::staleness() const {
    if (explainedRules_ && playAlike(Node(explainedRules_->project), Node(document_.project()))) {
        return explanation_;
    }
    if (!playAlike(Node(rules_->project), Node(document_.project()))) {
        return tr("Out of date: the design has changed since this was played. Run it again.");
    }
    if (strip_.scenario() != scenario_ || !hasSameInputs()) {
        return tr("Out of date: this was played with other settings. Run it again.");
    }
    return {};
}

void BalanceTab::showState() {
    const bool isRefused = !refusal_.isEmpty();
    const bool isOutOfDate = isStale();
    QString status = hasResult_ ? caption_ : QString();
    if (isOutOfDate) {
        status = staleness();
    } else if (wasCancelled_) {
        status = tr("Cancelled.") + ' ' + status;
    }
    status_->setText(isRefused ? refusal_ : status);
    setTextRole(status_, isRefused     ? TextRole::Error
                         : isOutOfDate ? TextRole::Warning
                                       : TextRole::Muted);
    showFault_->setVisible(!faultPlace_.empty());
    placeholder_->setText(isBusy() ? tr("The bot is playing…") : invitation_);
    body_->setCurrentIndex(hasResult_ ? 1 : 0);
    setFaded(seeds_, isOutOfDate);
    showStale(isOutOfDate);
    emit stateChanged();
}

// The caption says if it is out of date, so nothing is faded.
QImage BalanceTab::picture() {
    showStale(false);
    QImage image = captionedPicture(
        *this, isStale() ? tr("Out of date.") + ' ' + caption_ : caption_, pictured());
    showStale(isStale());
    return image;
}

} // namespace frostline
