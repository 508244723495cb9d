#pragma once

#include "core/run/start.h"
#include "editor/document/viewpoint.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace frostline {

class PageStack;
class PlayView;
class ProblemsDock;
class ProjectFiles;

/// The editor's window. It shows either the pages or play mode.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What the context refers to must outlive the window.
    explicit MainWindow(const EditorContext& context);
    ~MainWindow() override;

    ProjectFiles& files() const { return *files_; }
    bool isPlaying() const;

    /// Leaves play mode, and goes to the page, the entity and the field.
    void reveal(const Path& place);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addEditMenu();
    void addViewMenu();
    void addPlayMenu(QMenu* menu);
    void addToolBar(QWidget* viewpointBar);
    void showAbout();
    void showState();

    /// Plays the project as it stands, with the tool bar's seed, or says what stops it.
    void play(const StartOptions& options);
    void playWithSeed(const StartOptions& options, Seed seed);
    void playAtDepth();
    void retryFight();
    void playWithOptions();
    void stop();

    Document& document_;
    Viewpoint& viewpoint_;
    QStackedWidget* modes_;
    PageStack* pages_;
    PlayView* playView_;
    ProblemsDock* problems_;
    ProjectFiles* files_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* showProblems_ = nullptr;
    QAction* play_ = nullptr;
    QAction* retry_ = nullptr;
    QAction* stop_ = nullptr;
    QList<QAction*> furtherStarts_;
    StartOptions lastOptions_;
    bool hasPlayedThisProject_ = false;
    QPointer<QWidget> focusBeforePlay_;
};

} // namespace frostline
