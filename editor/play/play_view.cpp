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
#include "editor/play/panel/test_bar.h"
#include "editor/play/panel/victory_card.h"
#include "editor/play/play_session.h"
#include "editor/play/stage_view.h"
#include "editor/play/test_run.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>

namespace frostline {

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), dungeon_(new DungeonStage(this)), battle_(new BattleStage(this)),
      view_(new StageView), panel_(new SidePanel), help_(new HelpScreen),
      pack_(new MenuScreen(tr("Pack"), Qt::Key_I)),
      cheats_(new MenuScreen(tr("Cheats"), Qt::SHIFT | Qt::Key_C)), offer_(new OfferScreen),
      end_(new EndScreen), victory_(new VictoryCard), alarm_(plainLabel("alarm")),
      report_(new QAction(this)), session_(std::make_unique<PlaySession>(*dungeon_, *battle_)),
      bar_(new TestBar(*session_)) {
    setStyleSheet(playStyleSheet());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_, 0, 0, 1, 2);
    layout->addWidget(view_, 1, 0);
    layout->addWidget(victory_, 1, 0, Qt::AlignTop | Qt::AlignHCenter);
    for (QWidget* curtain : std::initializer_list<QWidget*>{offer_, end_, help_, pack_, cheats_}) {
        layout->addWidget(curtain, 1, 0);
    }
    layout->addWidget(alarm_, 2, 0);
    layout->addWidget(panel_, 1, 1, 2, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    end_->hide();
    alarm_->setWordWrap(true);
    alarm_->setMinimumWidth(1);
    alarm_->hide();
    report_->setShortcut(Qt::Key_F8);
    report_->setEnabled(false);
    addAction(report_);

    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(view_);
    view_->installEventFilter(this);
    offer_->installEventFilter(this);
    end_->installEventFilter(this);
    connectSession();
    connectControls();
    connectOverlays();
    showToolsAndKeys();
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
    connect(session, &PlaySession::recorded, this, [this] {
        showFault();
        if (!victory_->isHidden()) {
            victory_->putAway();
        }
        // A bot may have answered it.
        giveKeysTo(view_);
        offer_->hide();
    });
    connect(session, &PlaySession::jumped, this, [this] {
        victory_->putAway();
        clearStage();
    });
    connect(session, &PlaySession::landed, this, &PlayView::showPast);
    connect(session, &PlaySession::settled, this, &PlayView::showState);
    connect(session, &PlaySession::interrupted, this, [this] {
        ignoresHeldKey_ = true;
        dungeon_->stopAiming();
    });
    connect(session, &PlaySession::noticed, this, [this](const QString& sentence) {
        panel_->log().addNotice(sentence);
        dungeon_->showNotice(sentence);
        battle_->showNotice(sentence);
    });
    connect(&session->player(), &EventPlayer::eventShown, victory_, &VictoryCard::follow);
    connect(battle_, &BattleStage::takeBackRequested, session, &PlaySession::takeBack);
    connect(&session->player(), &EventPlayer::eventShown, panel_, &SidePanel::follow);
    connect(&session->player(), &EventPlayer::stageChanged, view_, &StageView::setStage);
    connect(dungeon_, &DungeonStage::travelChosen, session, &PlaySession::startTravelling);
    connect(dungeon_, &DungeonStage::haltRequested, session, &PlaySession::dropInput);
}

void PlayView::connectControls() {
    connect(panel_, &SidePanel::commandChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::travelChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::throwRequested, this, &PlayView::throwAmmunition);
    connect(battle_, &BattleStage::throwRequested, this, &PlayView::throwAmmunition);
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
    const auto openDefinition = [this](const Path& place) {
        if (offersTools() && !place.empty()) {
            emit definitionChosen(place);
        }
    };
    connect(dungeon_, &Stage::definitionChosen, this, [this, openDefinition](const Path& place) {
        const std::string level = run()->live().trialLevel();
        const bool isFloor = place[0] == "zones" || place[0] == "levels";
        openDefinition(isFloor && !level.empty() ? Path{"levels", level} : place);
    });
    connect(battle_, &Stage::definitionChosen, this, openDefinition);
    connect(pack_, &MenuScreen::definitionChosen, this, openDefinition);
    connect(offer_, &OfferScreen::definitionChosen, this, openDefinition);
    connect(bar_, &TestBar::placeChosen, this, openDefinition);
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
    const LiveRun& live = run()->live();
    if (TestRun again = TestRun::begin(live.rules(), live.options(), seed); again.run) {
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

bool PlayView::mayRetry() const {
    return run() != nullptr && (run()->isTest() || game()->state().isOver()) &&
           run()->live().lastOpening();
}

void PlayView::showStart() {
    setFocusProxy(view_);
    setFocus();
    offer_->hide();
    end_->hide();
    clearStage();
    victory_->putAway();
    panel_->log().startAfresh();
    panel_->hud().showIdentity(RunIdentity::of(run()->replay()));
    panel_->showState(*game());
    showToolsAndKeys();
    alarm_->hide();
    showFault();
}

void PlayView::showPast(bool isOther) {
    if (isOther) {
        panel_->log().startAfresh();
        run()->live().forRecentEvents([this](const LoggedEvent& event, const Ruleset& rules) {
            panel_->log().follow(event, rules);
        });
    }
    panel_->hud().showIdentity(RunIdentity::of(run()->replay()));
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
    const GameState& state = game()->state();
    panel_->showState(*game());
    victory_->showState(state);
    battle_->setMayTakeBack(run()->isOpen() && run()->live().mayTakeBack());
    if (state.offer) {
        clearStage();
        offer_->showOffer(*game());
        giveKeysTo(offer_);
    } else if (state.isOver()) {
        clearStage();
        end_->showEnd(*run(), isInEditor_ && mayRetry());
        giveKeysTo(end_);
        emit endShown();
    } else if (focusProxy() != view_) {
        giveKeysTo(view_);
    }
    offer_->setVisible(state.offer.has_value());
    end_->setVisible(state.isOver() && !state.offer);
}

void PlayView::giveKeysTo(QWidget* part) {
    const QWidget* focused = window()->focusWidget();
    const bool movesFocus =
        isAncestorOf(focused) &&
        (part != view_ || offer_->isAncestorOf(focused) || end_->isAncestorOf(focused));
    setFocusProxy(part);
    if (movesFocus) {
        setFocus();
    }
}

/// Beside the editor there may be no room for the panel's column.
void PlayView::resizeEvent(QResizeEvent*) {
    const bool isNarrow = width() < std::max(height() * 1.35, 860.0);
    const double scale = playScale({isNarrow ? width() : qRound(width() / 1.27), height()});
    if (std::exchange(scale_, scale) != scale) {
        setStyleSheet(playStyleSheet(scale));
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->removeWidget(panel_);
    isNarrow ? grid->addWidget(panel_, 3, 0) : grid->addWidget(panel_, 1, 1, 2, 1);
    panel_->setShape(isNarrow, scale);
}

} // namespace frostline
