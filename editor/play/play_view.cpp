#include "editor/play/play_view.h"

#include "editor/files/seeds.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/panel/end_screen.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/menu_screen.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/panel/offer_screen.h"
#include "editor/play/panel/side_panel.h"
#include "editor/play/play_session.h"
#include "editor/play/stage_view.h"
#include "editor/play/test_run.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QMetaMethod>

namespace frostline {

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), dungeon_(new DungeonStage(this)), battle_(new BattleStage(this)),
      view_(new StageView), panel_(new SidePanel), help_(new HelpScreen),
      pack_(new MenuScreen(tr("Pack"), Qt::Key_I)),
      cheats_(new MenuScreen(tr("Cheats"), Qt::SHIFT | Qt::Key_C)), offer_(new OfferScreen),
      end_(new EndScreen), alarm_(plainLabel("alarm")), report_(new QAction(this)),
      session_(std::make_unique<PlaySession>(*dungeon_, *battle_)) {
    setStyleSheet(playStyleSheet());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 0, 0);
    layout->addWidget(offer_, 0, 0);
    layout->addWidget(end_, 0, 0);
    layout->addWidget(help_, 0, 0);
    layout->addWidget(pack_, 0, 0);
    layout->addWidget(cheats_, 0, 0);
    layout->addWidget(alarm_, 1, 0);
    layout->addWidget(panel_, 0, 1, 2, 1);
    layout->setRowStretch(0, 1);
    end_->hide();
    alarm_->setWordWrap(true);
    alarm_->setMinimumWidth(1);
    alarm_->hide();
    report_->setShortcut(Qt::Key_F8);
    report_->setEnabled(false);
    addAction(report_);

    setFocusProxy(view_);
    view_->installEventFilter(this);
    offer_->installEventFilter(this);
    end_->installEventFilter(this);
    connectSession();
    connectControls();
    connectOverlays();
    showCheatsAndKeys();
    useSpeed(rememberedSpeed());
}

PlayView::~PlayView() {
    view_->removeEventFilter(this);
    offer_->removeEventFilter(this);
    end_->removeEventFilter(this);
}

void PlayView::connectSession() {
    PlaySession* session = session_.get();
    connect(session, &PlaySession::started, this, &PlayView::showStart);
    connect(session, &PlaySession::recorded, this, &PlayView::showFault);
    connect(session, &PlaySession::recalled, this,
            [this](const LoggedEvent& event) { panel_->log().follow(event, game()->rules()); });
    connect(session, &PlaySession::settled, this, &PlayView::showState);
    connect(session, &PlaySession::interrupted, this, [this] {
        ignoresHeldKey_ = true;
        dungeon_->stopAiming();
    });
    connect(session, &PlaySession::noticed, this, [this](const QString& sentence) {
        panel_->log().addNotice(sentence);
        dungeon_->showNotice(sentence);
    });
    connect(&session->player(), &EventPlayer::eventShown, panel_, &SidePanel::follow);
    connect(&session->player(), &EventPlayer::stageChanged, view_, &StageView::setStage);
    connect(dungeon_, &DungeonStage::travelChosen, session, &PlaySession::startTravelling);
    connect(dungeon_, &DungeonStage::haltRequested, session, &PlaySession::dropInput);
}

void PlayView::connectControls() {
    connect(panel_, &SidePanel::commandChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::travelChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::throwRequested, this, [this] {
        clearStage();
        if (!game()->state().battle) {
            dungeon_->aimAmmunition();
        } else if (const auto ammunition = firstAmmunition(*game())) {
            use({*ammunition});
        }
    });
    connect(panel_, &SidePanel::commandChosen, session_.get(), &PlaySession::submit);
    connect(panel_, &SidePanel::travelChosen, session_.get(), &PlaySession::startTravelling);
    connect(panel_, &SidePanel::speedClicked, this, &PlayView::cycleAnimationSpeed);
    connect(panel_, &SidePanel::stopRequested, this, &PlayView::stopRequested);
    connect(panel_, &SidePanel::reportRequested, this, &PlayView::reportBug);
    connect(offer_, &OfferScreen::chosen, this, [this](const Command& command) {
        setFocusProxy(view_);
        setFocus();
        ignoresHeldKey_ = true;
        session_->submit(command);
    });
    connect(report_, &QAction::triggered, this, &PlayView::reportBug);
    connect(end_, &EndScreen::retryChosen, this, &PlayView::retryRequested);
    connect(end_, &EndScreen::playAgainChosen, this, [this] { restart(game()->state().seed); });
    connect(end_, &EndScreen::newRunChosen, this, [this] {
        if (run()->isTest()) {
            restart(randomSeed());
        } else {
            emit newRunRequested();
        }
    });
    connect(end_, &EndScreen::stopChosen, this, &PlayView::stopRequested);
}

void PlayView::play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening) {
    suspend();
    const QString welcome =
        run->isTest() ? tr("You take over here, in a test run.") : tr("You continue here.");
    const bool isBeginning = !opening.empty();
    session_->play(std::move(run), std::move(opening));
    if (!isBeginning) {
        panel_->log().addNotice(welcome);
    }
}

void PlayView::suspend() {
    const bool isRealAndOpen = run() != nullptr && !run()->isTest() && run()->isOpen();
    session_->suspend();
    if (isRealAndOpen && !run()->fault().isEmpty()) {
        QMessageBox box(QMessageBox::Warning, tr("Run Not Saved"),
                        tr("The run could not be saved in full. It will continue from the last "
                           "command that was.\n\n%1")
                            .arg(run()->fault()),
                        QMessageBox::Close, window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void PlayView::restart(Seed seed) {
    const Start& start = run()->replay().start;
    if (TestRun again = TestRun::begin(start.sharedRules(), start.options(), seed); again.run) {
        play(std::move(again.run), std::move(again.opening));
    } else {
        panel_->log().addNotice(problemMessage(again.problems.front()));
    }
}

const RecordedRun* PlayView::run() const {
    return session_->run();
}

const Game* PlayView::game() const {
    return session_->game();
}

bool PlayView::isBusy() const {
    return session_->isBusy();
}

std::optional<StartOptions> PlayView::lastFight() const {
    const bool isAtStake = run() != nullptr && !run()->isTest() && !game()->state().isOver();
    return isAtStake ? std::nullopt : session_->lastFight();
}

void PlayView::showStart() {
    setFocusProxy(view_);
    setFocus();
    offer_->hide();
    end_->hide();
    clearStage();
    help_->setRules(game()->rules());
    panel_->log().startAfresh();
    panel_->hud().showIdentity(RunIdentity::of(run()->replay()));
    panel_->showState(*game());
    showCheatsAndKeys();
    alarm_->hide();
    showFault();
}

void PlayView::showFault() {
    const bool isFaulty = !run()->fault().isEmpty();
    if (isFaulty) {
        alarm_->setText(tr("This run is not being saved. %1").arg(run()->fault()));
    }
    if (isFaulty == alarm_->isHidden()) {
        alarm_->setVisible(isFaulty);
        panel_->log().add(isFaulty ? Message{alarm_->text(), Tone::Bad}
                                   : Message{tr("The run is saved again, in full."), Tone::Good});
    }
}

void PlayView::showState() {
    panel_->showState(*game());
    if (game()->state().offer) {
        clearStage();
        offer_->showOffer(*game());
        setFocusProxy(offer_);
        setFocus();
    } else if (game()->state().isOver()) {
        clearStage();
        end_->showEnd(*run(),
                      areCheatsAllowed_ && lastFight() &&
                          isSignalConnected(QMetaMethod::fromSignal(&PlayView::retryRequested)));
        setFocusProxy(end_);
        setFocus();
        emit endShown();
    }
}

} // namespace frostline
