#pragma once

#include "editor/play/event_player.h"
#include "editor/play/panel/help_screen.h"

#include <QWidget>

class QKeyEvent;

namespace frostline {

class BattleStage;
class ChoiceScreen;
class DungeonStage;
class EndScreen;
class PlaySession;
class SidePanel;
class StageView;

/// Play mode: the dungeon or the battle, with the HUD, the minimap and the message log beside it.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(QWidget* parent = nullptr);
    ~PlayView() override;

    /// Begins a run in place of any other and takes the focus, or else changes nothing.
    std::optional<Problem> start(const Start& start, Seed seed);
    /// Null before a start.
    const Game* game() const;
    /// Whether events are being shown, or input waits.
    bool isBusy() const;

    /// What starts this run's latest battle again, as a single fight; nothing before its first.
    std::optional<StartOptions> lastFight() const;
    /// Whether the designer's shortcuts are offered. At first they are not.
    void setCheatsAllowed(bool allowed);

    AnimationSpeed animationSpeed() const;
    /// Remembered in the user's settings.
    void setAnimationSpeed(AnimationSpeed speed);

signals:
    void stopRequested();
    /// From the end screen, which offers it if cheats are allowed and this is connected.
    void retryRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectSession();
    void connectControls();
    void showStart();
    void showState();
    void connectOverlays();
    void showHelp(HelpScreen::Topic topic);
    void showPack();
    void showCheats();
    /// Closes the screen if it is open, and tells whether to open it otherwise.
    bool makesWayFor(const ChoiceScreen& screen);
    /// Puts away whatever covers the stage, but for the end screen, and stops any aiming.
    void clearStage();
    void use(const UseItem& use);
    void restart(Seed seed);
    void cycleAnimationSpeed();
    /// Whether the key is used up before it reaches the stage.
    bool takesKey(const QKeyEvent& key);

    DungeonStage* dungeon_;
    BattleStage* battle_;
    StageView* view_;
    SidePanel* panel_;
    HelpScreen* help_;
    ChoiceScreen* pack_;
    ChoiceScreen* cheats_;
    EndScreen* end_;
    /// Not a child, so that its animations go before the stages that they move.
    std::unique_ptr<PlaySession> session_;
    std::optional<Start> start_;
    bool areCheatsAllowed_ = false;
    /// After an interruption, a key that is still held down counts no more.
    bool ignoresHeldKey_ = false;
};

} // namespace frostline
