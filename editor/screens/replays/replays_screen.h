#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay_reader.h"
#include "editor/screens/common/screen.h"

namespace frostline {

class NoteLabel;
class ReplayViewer;
class TaskBar;

/// Where runs are found, watched and tried on the open project. It edits nothing.
class ReplaysScreen : public Screen {
    Q_OBJECT

public:
    static QList<QKeySequence> keysFromOtherScreens();

    explicit ReplaysScreen(const EditorContext& context);

    // All load off the GUI thread. A failure is shown on the screen, and the open replay stays.
    void openFile(const QString& path);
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
    void createActions();
    void createTabs();
    QBoxLayout* createHeader();
    void addTab(QWidget* pane, const QString& title, QAction* action);
    void showViewer();
    void showTab();
    void enableActions();
    void showTitle();
    /// `read` runs off the GUI thread.
    void load(const QString& name, const std::function<Result<ReplayFile>()>& read);
    void showFaults();
    void showFaultsWithViewer();
    void showFailure(const QString& sentence);
    void chooseFile();
    void saveCopy();
    void takeOver();
    void chooseProject();
    void focusFilter();

    QTabBar* tabs_;
    QStackedWidget* panes_;
    ReplayViewer* viewer_;
    QLabel* title_;
    TaskBar* task_;
    /// What went wrong with the last request, and what is wrong with the open replay.
    NoteLabel* failure_;
    NoteLabel* faults_;
    QString name_;
    /// Why the open replay's file was not read to its end.
    std::optional<Problem> unread_;
    QAction* open_ = nullptr;
    QAction* save_ = nullptr;
    QAction* takeOver_ = nullptr;
    QAction* editProject_ = nullptr;
    QAction* filter_ = nullptr;
    QList<QAction*> tabActions_;
};

} // namespace frostline
