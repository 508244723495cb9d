#pragma once

#include "editor/play/event_player.h"
#include "editor/play/panel/help_screen.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class BattleStage;
class MenuScreen;
class DungeonStage;
class EndScreen;
class OfferScreen;
class PlaySession;
class RecordedRun;
class SidePanel;
class StageView;
class TestBar;
class VictoryCard;

/// A run on screen: the dungeon or the battle, with the HUD, the minimap and the message log beside
/// it.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(QWidget* parent = nullptr);
    ~PlayView() override;

    /// Shows the run in place of any other, with its opening events if it has just begun, and takes
    /// the focus.
    void play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening = {});
    /// Closes the run. If that leaves a real run unsaved, it says so in a box.
    void suspend();
    /// Both null before a start.
    const RecordedRun* run() const;
    const Game* game() const;
    /// Whether events are being shown, or input waits.
    bool isBusy() const;

    /// Whether it has had a battle, and is no real run that is still at stake.
    bool mayRetry() const;

    /// Whether test runs offer cheats and the test bar, and open definitions. At first they do not.
    void setInEditor(bool isInEditor);
    TestBar& testBar() { return *bar_; }
    AnimationSpeed animationSpeed() const;
    /// Remembered in the user's settings.
    void setAnimationSpeed(AnimationSpeed speed);

    /// As F8 does while the view is shown.
    void reportBug();

signals:
    void endShown();
    void stopRequested();
    /// From the end screen of a real run.
    void newRunRequested();
    /// From the end screen, which offers it in the editor.
    void retryRequested();
    void definitionChosen(const frostline::Path& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectSession();
    void connectControls();
    void showStart();
    void showState();
    void showFault();
    void showPast(bool isOther);
    void showToolsAndKeys();
    bool offersTools() const;
    /// The part gets the keys from now on. It takes the focus only from another part.
    void giveKeysTo(QWidget* part);
    void connectOverlays();
    void showHelp(HelpScreen::Topic topic);
    void showPack();
    void showCheats();
    /// Closes the screen if it is open, and tells whether to open it otherwise.
    bool makesWayFor(const MenuScreen& screen);
    /// Puts away whatever covers the stage, but for the end screen, and stops any aiming.
    void clearStage();
    void use(const UseItem& use);
    void throwAmmunition();
    void restart(Seed seed);
    void useSpeed(AnimationSpeed speed);
    void cycleAnimationSpeed();
    /// Whether the key is used up before it reaches the stage.
    bool takesKey(const QKeyEvent& key);

    DungeonStage* dungeon_;
    BattleStage* battle_;
    StageView* view_;
    SidePanel* panel_;
    HelpScreen* help_;
    MenuScreen* pack_;
    MenuScreen* cheats_;
    OfferScreen* offer_;
    EndScreen* end_;
    VictoryCard* victory_;
    /// Says that the run is not being saved.
    QLabel* alarm_;
    QAction* report_;
    /// Not a child, so that its animations go before the stages that they move.
    std::unique_ptr<PlaySession> session_;
    TestBar* bar_;
    bool isInEditor_ = false;
    double scale_ = 1;
    /// After an interruption, auto-repeats of the key that is still held down are ignored.
    bool ignoresHeldKey_ = false;
};

} // namespace frostline
