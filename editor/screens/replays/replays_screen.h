#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay_reader.h"
#include "editor/screens/common/screen.h"
#include "editor/screens/replays/loaded_replay.h"
#include "editor/screens/replays/playtests/moment_list.h"

namespace frostline {

class NoteLabel;
class PlaytestPane;
class ReplaySaver;
class ReplayViewer;
class RunList;
class SuitePane;
class TaskBar;

/// Where runs are found, reported on, watched and tried on the open project. It edits nothing.
class ReplaysScreen : public Screen {
    Q_OBJECT

public:
    static QList<QKeySequence> keysFromOtherScreens();

    explicit ReplaysScreen(const EditorContext& context);

    // All load off the GUI thread. A failure is shown on the screen, and the open replay stays.
    /// Or a folder.
    void openFile(const QString& path);
    /// Makes these folders and files the runs of the list, the report and the suite. With none,
    /// those are the user's own.
    void openFolder(const QStringList& paths);
    /// On the open project.
    void openBotRun(Seed seed, const BotSettings& bot);
    /// On the start's own version of the design.
    void openBotRunFrom(const Start& start, Seed seed, const BotSettings& bot);

    /// But for the first, which opens a file, its actions are enabled only while it is in view.
    void fillMenu(QMenu* menu) const override;

signals:
    void takeOverRequested(const frostline::Replay& upToHere);
    /// The user wants to edit the open replay's own project.
    void projectChosen(const frostline::Project& project);

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent*) override { enableActions(); }

private:
    /// A replay to load, and what to show of it.
    struct Opening {
        QString name;
        /// Empty for a bot's run.
        QString path;
        /// Both run off the GUI thread. Without `where`, the viewer chooses.
        std::function<Result<ReplayFile>()> read;
        MomentFinder where;
        bool isTried = false;
    };

    void createActions();
    void createTabs();
    QBoxLayout* createHeader();
    void addTab(QWidget* pane, const QString& title, QAction* action);
    void showViewer();
    void showTab();
    void enableActions();
    void showTitle();
    void openMoment(const QString& path, const MomentFinder& where, bool isTried = false);
    void load(const Opening& opening);
    void showLoaded(const Opening& opening, const LoadedReplay::Pointer& replay,
                    std::optional<int> position);
    void showFaults();
    void showFaultsWithViewer();
    void showFailure(const QString& sentence);
    void chooseFile();
    void chooseFolder();
    void takeOver();
    void chooseProject();
    void focusFilter();

    QTabBar* tabs_;
    QStackedWidget* panes_;
    ReplayViewer* viewer_;
    QLabel* title_;
    TaskBar* task_;
    RunList* runs_;
    PlaytestPane* playtests_;
    SuitePane* suite_;
    ReplaySaver* saver_;
    RunSource source_;
    /// The header's buttons for the open replay, and those for the other tabs.
    QWidget* replayButtons_ = nullptr;
    QWidget* folderButtons_ = nullptr;
    QToolButton* ownRunsButton_ = nullptr;
    /// What came of the last request, and what is wrong with the open replay.
    NoteLabel* failure_;
    NoteLabel* faults_;
    QString name_;
    /// Why the open replay's file was not read to its end.
    std::optional<Problem> unread_;
    QAction* open_ = nullptr;
    QAction* openFolder_ = nullptr;
    QAction* ownRuns_ = nullptr;
    QAction* takeOver_ = nullptr;
    QAction* editProject_ = nullptr;
    QAction* filter_ = nullptr;
    QList<QAction*> tabActions_;
};

} // namespace frostline
