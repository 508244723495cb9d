#include "editor/play/play_view.h"

#include "editor/io/seeds.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/panel/choice_screen.h"
#include "editor/play/panel/end_screen.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/panel/side_panel.h"
#include "editor/play/play_session.h"
#include "editor/play/stage_view.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QSettings>

namespace frostline {
namespace {

constexpr auto speedSetting = "play/animation";

/// By AnimationSpeed.
QStringList speedKeys() {
    return {"normal", "fast", "off"};
}

AnimationSpeed rememberedSpeed() {
    const qsizetype index = speedKeys().indexOf(QSettings().value(speedSetting).toString());
    return index < 0 ? AnimationSpeed::Normal : static_cast<AnimationSpeed>(index);
}

KeyList generalKeys(bool areCheatsAllowed) {
    KeyList keys{{"I", PlayView::tr("Your pack, deck and statuses")},
                 {PlayView::tr("? and F1"), PlayView::tr("The keys and the rules")},
                 {PlayView::tr("Shift+A"), PlayView::tr("Animation: normal, fast or off")},
                 {PlayView::tr("Shift+PgUp, PgDn"), PlayView::tr("Scroll the log")},
                 {PlayView::tr("Shift+Q"), PlayView::tr("Stop playing")}};
    if (areCheatsAllowed) {
        keys.append({PlayView::tr("Shift+C"), PlayView::tr("Cheats")});
    }
    return keys;
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), dungeon_(new DungeonStage(this)), battle_(new BattleStage(this)),
      view_(new StageView), panel_(new SidePanel), help_(new HelpScreen),
      pack_(new ChoiceScreen(tr("Pack"), Qt::Key_I)),
      cheats_(new ChoiceScreen(tr("Cheats"), Qt::SHIFT | Qt::Key_C)), end_(new EndScreen),
      session_(std::make_unique<PlaySession>(*dungeon_, *battle_)) {
    setStyleSheet(playStyleSheet());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 0, 0);
    layout->addWidget(end_, 0, 0);
    layout->addWidget(help_, 0, 0);
    layout->addWidget(pack_, 0, 0);
    layout->addWidget(cheats_, 0, 0);
    layout->addWidget(panel_, 0, 1);
    end_->hide();

    setFocusProxy(view_);
    view_->installEventFilter(this);
    end_->installEventFilter(this);
    connectSession();
    connectControls();
    connectOverlays();
    setCheatsAllowed(false);
    session_->player().setSpeed(rememberedSpeed());
    panel_->showSpeed(animationSpeed());
}

PlayView::~PlayView() {
    view_->removeEventFilter(this);
    end_->removeEventFilter(this);
}

void PlayView::connectSession() {
    PlaySession* session = session_.get();
    connect(session, &PlaySession::started, this, &PlayView::showStart);
    connect(session, &PlaySession::settled, this, &PlayView::showState);
    connect(session, &PlaySession::interrupted, this, [this] {
        ignoresHeldKey_ = true;
        dungeon_->stopAiming();
    });
    connect(session, &PlaySession::noticed, this, [this](const QString& sentence) {
        panel_->log().addNotice(sentence);
        dungeon_->showNotice(sentence);
    });
    connect(&session->player(), &EventPlayer::eventShown, this,
            [this](const LoggedEvent& event) { panel_->follow(event, game()->rules()); });
    connect(&session->player(), &EventPlayer::stageChanged, view_, &StageView::setStage);
    connect(dungeon_, &DungeonStage::journeyChosen, session, &PlaySession::setOut);
    connect(dungeon_, &DungeonStage::haltRequested, session, &PlaySession::dropInput);
}

void PlayView::connectControls() {
    connect(panel_, &SidePanel::commandChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::journeyChosen, this, &PlayView::clearStage);
    connect(panel_, &SidePanel::throwRequested, this, [this] {
        clearStage();
        if (!game()->state().battle) {
            dungeon_->aimAmmunition();
        } else if (const auto ammunition = firstAmmunition(*game())) {
            use({*ammunition});
        }
    });
    connect(panel_, &SidePanel::commandChosen, session_.get(), &PlaySession::submit);
    connect(panel_, &SidePanel::journeyChosen, session_.get(), &PlaySession::setOut);
    connect(panel_, &SidePanel::speedClicked, this, &PlayView::cycleAnimationSpeed);
    connect(panel_, &SidePanel::stopRequested, this, &PlayView::stopRequested);
    connect(end_, &EndScreen::retryChosen, this, &PlayView::retryRequested);
    connect(end_, &EndScreen::playAgainChosen, this, [this] { restart(game()->state().seed); });
    connect(end_, &EndScreen::newRunChosen, this, [this] { restart(randomSeed()); });
    connect(end_, &EndScreen::stopChosen, this, &PlayView::stopRequested);
}

void PlayView::connectOverlays() {
    connect(panel_, &SidePanel::helpRequested, this, [this] { showHelp(HelpScreen::Topic::Keys); });
    connect(panel_, &SidePanel::packRequested, this, &PlayView::showPack);
    connect(panel_, &SidePanel::cheatsRequested, this, &PlayView::showCheats);
    connect(pack_, &ChoiceScreen::chosen, this,
            [this](const Command& command) { use(std::get<UseItem>(command)); });
    connect(cheats_, &ChoiceScreen::chosen, session_.get(), &PlaySession::submit);
    for (const Overlay* overlay : findChildren<Overlay*>()) {
        connect(overlay, &Overlay::dismissed, this, [this] {
            ignoresHeldKey_ = true;
            setFocus();
        });
    }
}

std::optional<Problem> PlayView::start(const Start& start, Seed seed) {
    std::optional<Problem> problem = session_->start(start, seed);
    if (!problem) {
        start_ = start;
    }
    return problem;
}

void PlayView::restart(Seed seed) {
    if (const std::optional<Problem> problem = session_->start(*start_, seed)) {
        panel_->log().addNotice(problemMessage(*problem));
    }
}

const Game* PlayView::game() const {
    return session_->game();
}

bool PlayView::isBusy() const {
    return session_->isBusy();
}

std::optional<StartOptions> PlayView::lastFight() const {
    return session_->lastFight();
}

void PlayView::setCheatsAllowed(bool allowed) {
    areCheatsAllowed_ = allowed;
    cheats_->dismiss();
    panel_->setCheatsAllowed(allowed);
    help_->setKeys(DungeonStage::keys(), BattleStage::keys(), generalKeys(allowed));
}

AnimationSpeed PlayView::animationSpeed() const {
    return session_->player().speed();
}

void PlayView::setAnimationSpeed(AnimationSpeed speed) {
    session_->player().setSpeed(speed);
    panel_->showSpeed(speed);
    QSettings().setValue(speedSetting, speedKeys()[static_cast<int>(speed)]);
}

void PlayView::cycleAnimationSpeed() {
    const qsizetype next = (static_cast<int>(animationSpeed()) + 1) % speedKeys().size();
    setAnimationSpeed(static_cast<AnimationSpeed>(next));
}

void PlayView::showStart() {
    setFocusProxy(view_);
    setFocus();
    end_->hide();
    clearStage();
    help_->setRules(game()->rules());
    panel_->log().startAfresh();
    panel_->hud().showIdentity(RunIdentity::of(*game()));
    panel_->showState(*game());
}

void PlayView::showState() {
    panel_->showState(*game());
    if (game()->state().isOver()) {
        clearStage();
        end_->showEnd(*game(),
                      areCheatsAllowed_ && lastFight() &&
                          isSignalConnected(QMetaMethod::fromSignal(&PlayView::retryRequested)));
        setFocusProxy(end_);
        setFocus();
    }
}

void PlayView::showHelp(HelpScreen::Topic topic) {
    session_->dropInput();
    pack_->dismiss();
    cheats_->dismiss();
    help_->toggle(topic);
}

void PlayView::showPack() {
    if (makesWayFor(*pack_)) {
        pack_->offer(belongingsIn(*game()), *game());
    }
}

void PlayView::showCheats() {
    if (areCheatsAllowed_ && makesWayFor(*cheats_)) {
        cheats_->offer(cheatsIn(*game()), *game());
    }
}

bool PlayView::makesWayFor(const ChoiceScreen& screen) {
    const bool wasHidden = screen.isHidden();
    session_->dropInput();
    clearStage();
    return wasHidden && game() != nullptr && !game()->state().isOver();
}

void PlayView::clearStage() {
    help_->dismiss();
    pack_->dismiss();
    cheats_->dismiss();
    dungeon_->stopAiming();
}

void PlayView::use(const UseItem& use) {
    if (game()->state().battle) {
        session_->submit(UseItem{use.item, battle_->target()});
    } else if (Aim::with(*game(), use.item)) {
        dungeon_->aim(use.item);
    } else {
        session_->submit(use);
    }
}

/// In play F1 is the rules, whatever it means in the window round it.
bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_F1) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlayView::hideEvent(QHideEvent*) {
    session_->dropInput();
}

bool PlayView::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::KeyPress && takesKey(*static_cast<QKeyEvent*>(event));
}

bool PlayView::takesKey(const QKeyEvent& key) {
    if (key.isAutoRepeat() && (ignoresHeldKey_ || isBusy())) {
        return true;
    }
    ignoresHeldKey_ = false;
    const QKeyCombination pressed = key.keyCombination();
    if (key.key() == Qt::Key_Question) {
        showHelp(HelpScreen::Topic::Keys);
    } else if (key.key() == Qt::Key_F1) {
        showHelp(HelpScreen::Topic::Rules);
    } else if (pressed == pack_->ownKey()) {
        showPack();
    } else if (pressed == cheats_->ownKey()) {
        showCheats();
    } else if (pressed == (Qt::SHIFT | Qt::Key_A)) {
        cycleAnimationSpeed();
    } else if (pressed == (Qt::SHIFT | Qt::Key_Q)) {
        emit stopRequested();
    } else if (pressed == (Qt::SHIFT | Qt::Key_PageUp)) {
        panel_->log().pageUp();
    } else if (pressed == (Qt::SHIFT | Qt::Key_PageDown)) {
        panel_->log().pageDown();
    } else {
        return false;
    }
    return true;
}

} // namespace frostline
