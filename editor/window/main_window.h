#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QMainWindow>
#include <QPointer>

namespace frostline {

class ScreenStack;
class PlayMenu;
class PlayMode;
class PlayPlace;
class ProblemsDock;
class ProjectFiles;
class WelcomeStrip;
struct Replay;

/// The editor's window: the screens, play mode, or both. A test run follows every edit.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What the context refers to must outlive the window.
    explicit MainWindow(const EditorContext& context);
    ~MainWindow() override;

    ProjectFiles& files() const { return *files_; }
    bool isPlaying() const;

    /// Goes to the screen, the entity and the field. A test run goes on beside it.
    void reveal(const Path& place);
    /// Plays on from the replay's end, as a test run with a new id, or says why it cannot. Stop
    /// returns to the screen that is showing now.
    void takeOver(const Replay& upToHere);

    /// Shows the strip that leads a newcomer to a first edit and a first fight.
    void welcome();
    /// Gives the window the size, the screen, the panes, the selections and the tabs that it had
    /// when it was last closed. It also makes the current screen's fields, which costs less before
    /// a style sheet is set.
    void restoreLayout();

protected:
    bool focusNextPrevChild(bool isForward) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addEditMenu();
    void adoptEntryBars(const QWidget& holder, QMenu* menu);
    void addViewMenu();
    void connectReplays();
    void addHelpMenu();
    void addToolBar(QWidget* viewpointBar);
    void showAbout();
    void showState();
    void connectPlay();
    void showPlay(bool isTest);
    void showEditor();
    void showRestored(const Path& place);
    void stop();

    Document& document_;
    Viewpoint& viewpoint_;
    ScreenStack* screens_;
    PlayMode* playMode_;
    PlayPlace* place_;
    ProblemsDock* problems_;
    ProjectFiles* files_ = nullptr;
    PlayMenu* playMenu_ = nullptr;
    WelcomeStrip* welcome_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* showProblems_ = nullptr;
    QPointer<QWidget> focusBeforePlay_;
    /// Play mode shows a real run or the title screen, which no edit may disturb.
    bool isLocked_ = false;
};

} // namespace frostline
