#include "editor/play/play_mode.h"

#include "editor/files/recorded_run.h"
#include "editor/files/run_folders.h"
#include "editor/files/seeds.h"
#include "editor/play/panel/export_dialog.h"
#include "editor/play/panel/title_screen.h"
#include "editor/play/play_view.h"
#include "editor/play/test_run.h"
#include "editor/text/problem_text.h"

#include <QEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace frostline {

PlayMode::PlayMode(Host host) : host_(host) {}

PlayView& PlayMode::view() {
    if (view_ == nullptr) {
        view_ = new PlayView;
        addWidget(view_);
        view_->setInEditor(host_ == Host::Editor);
        connect(view_, &PlayView::endShown, this, &PlayMode::screenChanged);
        connect(view_, &PlayView::stopRequested, this, &PlayMode::stop);
        connect(view_, &PlayView::retryRequested, this, &PlayMode::retryRequested);
        connect(view_, &PlayView::newRunRequested, this,
                [this] { beginRun(RunKind::Regular, randomSeed()); });
        emit viewMade();
    }
    return *view_;
}

void PlayMode::makeTitle() {
    title_ = new TitleScreen(host_ == Host::Editor ? tr("Back to the editor") : tr("Quit"));
    // While it is out of view it must not keep a test run from being narrow.
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(title_);
    connect(title_, &TitleScreen::runChosen, this, &PlayMode::beginRun);
    connect(title_, &TitleScreen::continueChosen, this, &PlayMode::continueRun);
    connect(title_, &TitleScreen::exportChosen, this,
            [this] { ExportDialog(rules_->project, saveFolder_, this).exec(); });
    connect(title_, &TitleScreen::leaveChosen, this, &PlayMode::leaveRequested);
}

bool PlayMode::showsRun() const {
    return view_ != nullptr && currentWidget() == view_;
}

bool PlayMode::showsTest() const {
    return showsRun() && view_->run() != nullptr && view_->run()->isTest();
}

void PlayMode::showTitle(std::shared_ptr<const Ruleset> rules, const QString& fileName) {
    rules_ = std::move(rules);
    saveFolder_ = saveFolderOf(rules_->project, fileName);
    news_.clear();
    refusal_.clear();
    returnToTitle();
}

Problems PlayMode::startTest(const std::shared_ptr<const Ruleset>& rules,
                             const StartOptions& options, Seed seed) {
    TestRun test = TestRun::begin(rules, options, seed);
    if (test.run) {
        play(std::move(test.run), std::move(test.opening), Origin::Host);
    }
    return test.problems;
}

std::optional<Problem> PlayMode::takeOver(const Replay& upToHere) {
    RecordedRun::Started run = RecordedRun::takeOver(upToHere);
    if (!run) {
        return run.problem();
    }
    play(*std::move(run), {}, Origin::Host);
    return std::nullopt;
}

void PlayMode::suspend() {
    if (view_ != nullptr) {
        view_->suspend();
    }
}

void PlayMode::play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening,
                    Origin origin) {
    origin_ = origin;
    news_.clear();
    refusal_.clear();
    emit aboutToShow(run->isTest());
    setCurrentWidget(&view());
    setFocusProxy(view_);
    view_->play(std::move(run), std::move(opening));
    emit screenChanged();
}

void PlayMode::stop() {
    if (origin_ == Origin::Title) {
        returnToTitle();
    } else {
        emit leaveRequested();
    }
}

void PlayMode::returnToTitle() {
    suspend();
    if (title_ == nullptr) {
        makeTitle();
    }
    emit aboutToShow(false);
    setCurrentWidget(title_);
    setFocusProxy(nullptr);
    refreshTitle();
    title_->focusFirstChoice();
    emit screenChanged();
}

void PlayMode::refreshTitle() {
    const Result<RunSlot> slot = RunSlot::claim(saveFolder_, news_);
    QStringList news = news_;
    if (slot) {
        title_->showProfile(rules_->project, slot->profile());
        title_->offerRuns(*slot);
    } else {
        const Result<Profile> profile = RunSlot::peek(saveFolder_);
        title_->showProfile(rules_->project, profile ? *profile : Profile());
        title_->offerTestOnly();
        news << problemLine(slot.problem());
    }
    if (!refusal_.isEmpty()) {
        news << refusal_;
    }
    title_->tell(news);
}

/// Another window may have played meanwhile.
bool PlayMode::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate && title_ != nullptr && title_->isVisible() &&
        !isAsking_) {
        refreshTitle();
    }
    return QStackedWidget::event(event);
}

void PlayMode::refuse(const QString& sentence, const Problem& problem) {
    refusal_ = sentence.arg(problemLine(problem));
    returnToTitle();
}

void PlayMode::beginRun(RunKind kind, Seed seed) {
    if (kind == RunKind::Test) {
        if (const Problems problems = startTest(rules_, {}, seed); !problems.empty()) {
            refuse(tr("The run cannot start. %1"), problems.front());
        }
        origin_ = Origin::Title;
        return;
    }
    Result<RunSlot> slot = RunSlot::claim(saveFolder_, news_);
    if (!slot) {
        returnToTitle();
        return;
    }
    if (!mayAbandon(*slot)) {
        return;
    }
    EventLog log = EventLog::withDetails();
    RecordedRun::Started run = RecordedRun::beginReal(*std::move(slot), rules_, kind, seed, log);
    if (run) {
        play(*std::move(run), log.take(), Origin::Title);
    } else {
        refuse(tr("The run cannot start. %1"), run.problem());
    }
}

void PlayMode::continueRun() {
    Result<RunSlot> slot = RunSlot::claim(saveFolder_, news_);
    if (!slot) {
        returnToTitle();
        return;
    }
    RecordedRun::Started run = RecordedRun::continueIn(*std::move(slot));
    if (run) {
        play(*std::move(run), {}, Origin::Title);
    } else {
        refuse(tr("The run cannot continue. %1"), run.problem());
    }
}

bool PlayMode::mayAbandon(const RunSlot& slot) {
    if (!slot.save() || !slot.profile().currentRun) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Abandon the Run?"),
                    tr("A run is suspended. Starting another abandons it: it scores nothing, and "
                       "can never be continued."),
                    QMessageBox::Cancel, window());
    const QPushButton* abandon = box.addButton(tr("&Abandon It"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    const QScopedValueRollback asking(isAsking_, true);
    box.exec();
    return box.clickedButton() == abandon;
}

} // namespace frostline
