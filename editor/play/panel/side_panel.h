#pragma once

#include "editor/play/animation_speed.h"
#include "editor/play/auto_travel.h"
#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

class Hud;
class MessageLog;
class Minimap;

/// The HUD, minimap, log and buttons, beside the stage or below it. Nothing in it takes the focus,
/// so that the keys always reach the stage.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    Hud& hud() { return *hud_; }
    MessageLog& log() { return *log_; }

    void showState(const Game& game);
    void follow(const LoggedEvent& logged, const Game& shown);
    void showSpeed(AnimationSpeed speed);
    void setCheatsAllowed(bool allowed);
    /// Below the stage it is a low strip, which leaves out what the stage shows anyway.
    void setShape(bool isBelow, double scale);

signals:
    void commandChosen(const frostline::Command& command);
    void travelChosen(const frostline::AutoTravel& travel);
    void packRequested();
    void throwRequested();
    void cheatsRequested();
    void helpRequested();
    void reportRequested();
    void speedClicked();
    void stopRequested();

private:
    QLayout* createButtons();
    void setCompact(bool isCompact);
    void arrange();
    void enableDungeonButtons(bool enabled);

    Hud* hud_;
    Minimap* minimap_;
    MessageLog* log_;
    QWidget* buttons_;
    QList<QToolButton*> dungeonButtons_;
    QToolButton* explore_ = nullptr;
    QToolButton* fight_ = nullptr;
    QToolButton* pack_ = nullptr;
    QToolButton* throw_ = nullptr;
    QToolButton* stairs_ = nullptr;
    QToolButton* use_ = nullptr;
    QToolButton* cheats_ = nullptr;
    QToolButton* report_ = nullptr;
    QToolButton* speed_ = nullptr;
    bool isBelow_ = false;
    bool isCompact_ = false;
    double scale_ = 1;
};

} // namespace frostline
