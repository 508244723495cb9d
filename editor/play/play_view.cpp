#include "editor/play/play_view.h"

#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/panel/end_screen.h"
#include "editor/play/panel/help_screen.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/panel/side_panel.h"
#include "editor/play/play_session.h"
#include "editor/play/stage_view.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QRandomGenerator>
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

/// Short enough to read out.
Seed randomSeed() {
    return {QRandomGenerator::global()->bounded(1'000'000'000U)};
}

KeyList generalKeys() {
    return {{"?", PlayView::tr("Show or hide the keys")},
            {PlayView::tr("Shift+A"), PlayView::tr("Animation: normal, fast or off")},
            {PlayView::tr("Shift+PgUp, PgDn"), PlayView::tr("Scroll the log")},
            {PlayView::tr("Shift+Q"), PlayView::tr("Stop playing")}};
}

} // namespace

PlayView::PlayView(QWidget* parent)
    : QWidget(parent), dungeon_(new DungeonStage(this)), battle_(new BattleStage(this)),
      view_(new StageView), panel_(new SidePanel),
      help_(new HelpScreen(DungeonStage::keys(), BattleStage::keys(), generalKeys())),
      end_(new EndScreen), session_(std::make_unique<PlaySession>(*dungeon_, *battle_)) {
    setStyleSheet(playStyleSheet());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 0, 0);
    layout->addWidget(end_, 0, 0);
    layout->addWidget(help_, 0, 0);
    layout->addWidget(panel_, 0, 1);
    end_->hide();
    help_->hide();

    setFocusProxy(view_);
    view_->installEventFilter(this);
    end_->installEventFilter(this);
    connectSession();
    connectControls();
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
    connect(session, &PlaySession::interrupted, this, [this] { ignoresHeldKey_ = true; });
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
    connect(panel_, &SidePanel::commandChosen, session_.get(), &PlaySession::submit);
    connect(panel_, &SidePanel::journeyChosen, session_.get(), &PlaySession::setOut);
    connect(panel_, &SidePanel::helpRequested, this, &PlayView::showHelp);
    connect(panel_, &SidePanel::speedClicked, this, &PlayView::cycleAnimationSpeed);
    connect(panel_, &SidePanel::stopRequested, this, &PlayView::stopRequested);
    connect(help_, &HelpScreen::dismissed, this, [this] { setFocus(); });
    connect(end_, &EndScreen::playAgainChosen, this, [this] { restart(game()->state().seed); });
    connect(end_, &EndScreen::newRunChosen, this, [this] { restart(randomSeed()); });
    connect(end_, &EndScreen::stopChosen, this, &PlayView::stopRequested);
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
    help_->hide();
    panel_->log().clear();
    panel_->hud().showIdentity(RunIdentity::of(*game()));
    panel_->showState(*game());
}

void PlayView::showState() {
    panel_->showState(*game());
    if (game()->state().isOver()) {
        end_->showEnd(*game());
        setFocusProxy(end_);
        setFocus();
    }
}

void PlayView::showHelp() {
    session_->dropInput();
    help_->toggle();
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
        showHelp();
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
