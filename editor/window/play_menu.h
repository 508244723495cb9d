#pragma once

#include "core/run/start.h"
#include "editor/document/viewpoint.h"
#include "editor/window/arrival_task.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class PlayMode;
struct Replay;

/// The Play menu: the ways into play mode, with the questions and messages that go with them.
class PlayMenu : public QObject {
    Q_OBJECT

public:
    /// It also offers `trials`, which are the screens' own ways into play.
    PlayMenu(const EditorContext& context, PlayMode& mode, QWidget* window, QMenu* menu,
             const QList<QAction*>& trials);

    /// The first is Play.
    QList<QAction*> toolBarActions() const { return toolBarActions_; }
    void setPlaying(bool isPlaying);
    /// Plays the project as it stands, with the tool bar's seed, or says what stops it.
    void play(const StartOptions& options);
    /// Likewise, but a fight below the first depth starts from the arrival that is measured there.
    void tryOut(const StartOptions& options);
    void takeOver(const Replay& upToHere);

signals:
    void stopChosen();
    /// Of a problem that stopped a start.
    void placeChosen(const frostline::Path& place);

private:
    void addTestStarts(QMenu* menu, const QList<QAction*>& trials);
    void addRunActions(QMenu* menu);

    void playWithSeed(const StartOptions& options, Seed seed);
    void playAtDepth();
    void playWithOptions();
    void retryFight();
    void showTitle();

    Document& document_;
    Viewpoint& viewpoint_;
    PlayMode& mode_;
    QWidget* window_;
    QAction* retry_ = nullptr;
    QAction* report_ = nullptr;
    QAction* stop_ = nullptr;
    QList<QAction*> toolBarActions_;
    ArrivalTask arrival_;
    StartOptions lastOptions_;
    bool hasPlayedThisProject_ = false;
    bool isTesting_ = false;
};

} // namespace frostline
