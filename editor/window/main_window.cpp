#include "editor/window/main_window.h"

#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_bar.h"
#include "editor/forms/form.h"
#include "editor/play/panel/test_bar.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_view.h"
#include "editor/screens/replays/replays_screen.h"
#include "editor/window/button_menu.h"
#include "editor/window/game_window.h"
#include "editor/window/jump_dialog.h"
#include "editor/window/manual_window.h"
#include "editor/window/play_menu.h"
#include "editor/window/play_place.h"
#include "editor/window/preference_menus.h"
#include "editor/window/problem_list.h"
#include "editor/window/project_files.h"
#include "editor/window/screen_stack.h"
#include "editor/window/tab_order.h"
#include "editor/window/viewpoint_bar.h"
#include "editor/window/welcome_strip.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace frostline {
namespace {

void nameAfterStep(QAction* action, const QString& text) {
    action->setText(text);
    action->setToolTip(plainToolTip(captionOf(text)));
}

QWidget* stacked(QWidget* strip, QWidget* body) {
    auto* both = new QWidget;
    layOutColumn(both, {strip, {body, 1}}, {noMargins, 0});
    return both;
}

/// One file or folder of any kind, or several replays and folders. Empty for anything else.
QStringList droppedPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        paths << url.toLocalFile();
    }
    const auto holdsRuns = [](const QString& path) {
        return isReplayFile(path) || QFileInfo(path).isDir();
    };
    const bool isTaken =
        paths.size() == 1 ? !paths.front().isEmpty() : std::ranges::all_of(paths, holdsRuns);
    return isTaken ? paths : QStringList();
}

} // namespace

MainWindow::MainWindow(const EditorContext& context)
    : document_(context.document), viewpoint_(context.viewpoint),
      screens_(new ScreenStack(context)), playMode_(new PlayMode(PlayMode::Host::Editor)),
      place_(new PlayPlace(screens_, playMode_)), problems_(new ProblemsDock(context)) {
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_ = new ProjectFiles(document_, this, file);
    setCentralWidget(stacked(files_->notices(), place_));
    addDockWidget(Qt::BottomDockWidgetArea, problems_);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addEditMenu();
    addViewMenu();
    screens_->addMenus(menuBar(), MenuPlace::BeforePlay);
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    playMenu_ = new PlayMenu(context, *playMode_, this, playMenu, screens_->trialActions());
    place_->addActionsTo(playMenu);
    place_->shareKeysOf(playMenu_->toolBarActions() + files_->toolBarActions() +
                        QList{undo_, redo_});
    playMenu->addSeparator();
    addToolBar(new ViewpointBar(context, playMenu));
    screens_->addMenus(menuBar(), MenuPlace::AfterPlay);
    addHelpMenu();
    connectReplays();
    connectPlay();

    connect(&document_.history(), &QUndoStack::indexChanged, this, &MainWindow::showState);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showState);
    connect(&document_, &Document::fileNameChanged, this, &MainWindow::showState);
    connect(&document_, &Document::placeRestored, this, &MainWindow::showRestored);
    connect(&document_, &Document::replaced, this, [this] {
        stop();
        showState();
    });
    connect(problems_->list(), &ProblemList::placeChosen, this, &MainWindow::reveal);
    connect(files_, &ProjectFiles::placeChosen, this, &MainWindow::reveal);
    connect(screens_, &ScreenStack::wanted, this, &MainWindow::showEditor);

    showState();
    giveUsualSize(*this);
    screens_->currentScreen()->setFocus();
}

MainWindow::~MainWindow() {
    // Otherwise a field that lost the focus later would report to a half-destroyed window.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
}

void MainWindow::connectPlay() {
    connect(screens_, &ScreenStack::playRequested, playMenu_, &PlayMenu::tryOut);
    connect(playMenu_, &PlayMenu::placeChosen, this, &MainWindow::reveal);
    connect(playMenu_, &PlayMenu::stopChosen, this, &MainWindow::stop);
    connect(playMode_, &PlayMode::aboutToShow, this, &MainWindow::showPlay);
    connect(playMode_, &PlayMode::leaveRequested, this, &MainWindow::stop);
    connect(screens_, &ScreenStack::widthNeeded, place_, &PlayPlace::setEditorNeed,
            Qt::QueuedConnection);
    for (QAction* action : screens_->screenActions()->actions() + QList{screens_->tableAction()}) {
        connect(action, &QAction::triggered, place_, &PlayPlace::makeRoomForEditor);
    }
    connect(place_, &PlayPlace::closed, this, &MainWindow::stop);
    connect(place_, &PlayPlace::changed, this, &MainWindow::showState);
    connect(playMode_, &PlayMode::viewMade, this, [this] {
        playMode_->view().testBar().addPlacing(place_->fillAction());
        // Later, since the press that asks for it would take the focus back.
        connect(&playMode_->view(), &PlayView::definitionChosen, this, [this](const Path& place) {
            QTimer::singleShot(0, this, [this, place] { reveal(place); });
        });
    });
    connect(&document_, &Document::changed, this, [this] {
        if (isPlaying() && playMode_->showsTest()) {
            playMode_->view().testBar().changeRules(document_.rules());
        }
    });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    undo_ = menu->addAction(appIcon("undo"), {}, this, [this] {
        commitPendingEdit(this);
        document_.undo();
    });
    redo_ = menu->addAction(appIcon("redo"), {}, this, [this] {
        commitPendingEdit(this);
        document_.redo();
    });
    undo_->setShortcuts(QKeySequence::Undo);
    redo_->setShortcuts(QKeySequence::Redo);
    menu->addAction(problems_->fixAction());
    menu->addSeparator();
    adoptEntryBars(*screens_, menu);
    for (const Form* form : screens_->findChildren<Form*>()) {
        connect(form, &Form::built, menu, [this, form, menu] { adoptEntryBars(*form, menu); });
    }
}

void MainWindow::adoptEntryBars(const QWidget& holder, QMenu* menu) {
    for (const EntryBar* bar : holder.findChildren<EntryBar*>()) {
        connect(bar, &EntryBar::placeChosen, this, &MainWindow::reveal);
        QAction* entries = menu->addMenu(bar->menu());
        connect(menu, &QMenu::aboutToShow, bar,
                [entries, bar] { entries->setVisible(bar->isVisible()); });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(jumpAction(document_, this, [this](const Path& place) { reveal(place); }));
    menu->addSeparator();
    menu->addActions(screens_->screenActions()->actions());
    showProblems_ = menu->addAction(tr("&Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                                    problems_->list(), qOverload<>(&QWidget::setFocus));
    menu->addAction(problems_->goalsAction());
    menu->addMenu(new ButtonMenu(this));
    menu->addActions(screens_->paneActions());
    menu->addSeparator();
    addThemeChoices(menu);
    addLanguageChoices(menu);
}

void MainWindow::connectReplays() {
    connect(files_, &ProjectFiles::replayChosen, this,
            [this](const QString& path) { screens_->replaysScreen()->openFile(path); });
    connect(screens_, &ScreenStack::replaysScreenMade, this, [this] {
        const ReplaysScreen* screen = screens_->replaysScreen();
        connect(screen, &ReplaysScreen::projectChosen, files_, &ProjectFiles::startWith);
        connect(screen, &ReplaysScreen::takeOverRequested, this, &MainWindow::takeOver);
    });
}

void MainWindow::addHelpMenu() {
    const auto showTutorial = [this] { ManualWindow::showPage(this, "docs/tutorial.md"); };
    welcome_ = new WelcomeStrip(document_, files_->notices());
    connect(welcome_, &WelcomeStrip::placeChosen, this, &MainWindow::reveal);
    connect(welcome_, &WelcomeStrip::fightChosen, this,
            [this](const std::string& enemy) { playMenu_->play({.enemies = {enemy}}); });
    connect(welcome_, &WelcomeStrip::tutorialChosen, this, showTutorial);
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Welcome"), this, &MainWindow::welcome);
    menu->addAction(tr("&Tutorial"), this, showTutorial);
    menu->addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, this,
                    [this] { ManualWindow::showPage(this); });
    menu->addSeparator();
    menu->addAction(tr("&About Frostline"), this, &MainWindow::showAbout);
}

void MainWindow::welcome() {
    showEditor();
    welcome_->show();
}

void MainWindow::restoreLayout() {
    restoreGeometry(QSettings().value("geometry").toByteArray());
    // Selecting a zone goes to its first depth.
    const int depth = viewpoint_.depth();
    screens_->restoreLayout();
    viewpoint_.setDepth(depth);
    screens_->currentScreen()->refresh();
}

void MainWindow::addToolBar(QWidget* viewpointBar) {
    QToolBar* bar = QMainWindow::addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    for (QAction* action : files_->toolBarActions()) {
        dropAppendedMnemonic(*action);
        bar->addAction(action);
    }
    bar->addSeparator();
    bar->addActions({undo_, redo_});
    bar->addSeparator();
    bar->addAction(screens_->tableAction());
    bar->addActions(screens_->paneActions());
    bar->addSeparator();
    bar->addWidget(viewpointBar);
    bar->addSeparator();
    const QList<QAction*> actions = playMenu_->toolBarActions();
    for (QAction* action : actions) {
        QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        button->setObjectName(action == actions.front() ? "primary" : "");
        bar->addWidget(button);
    }
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About Frostline"),
                       tr("<h3>Frostline %1</h3><p>A design and level editor for a turn-based "
                          "roguelike, with the game inside it.</p><p>It runs on Qt %2.</p>")
                           .arg(QCoreApplication::applicationVersion(), qVersion()));
}

void MainWindow::showState() {
    const QString file = QFileInfo(document_.fileName()).fileName();
    setWindowTitle(
        tr("%1[*] – Frostline")
            .arg(file.isEmpty() ? tr("Untitled") : QString(file).replace("[*]", "[*][*]")));
    setWindowModified(document_.isModified());

    const QUndoStack& history = document_.history();
    nameAfterStep(undo_, tr("&Undo %1").arg(withoutMnemonics(history.undoText())).trimmed());
    nameAfterStep(redo_, tr("&Redo %1").arg(withoutMnemonics(history.redoText())).trimmed());
    undo_->setEnabled(history.canUndo() && !isLocked_);
    redo_->setEnabled(history.canRedo() && !isLocked_);
    const bool showsEditor = place_->showsEditor();
    screens_->screenActions()->setEnabled(showsEditor);
    screens_->tableAction()->setEnabled(showsEditor);
    showProblems_->setEnabled(showsEditor);
    problems_->setVisible(showsEditor);
    playMenu_->setPlaying(isPlaying());
    files_->setPlaying(isLocked_);
}

bool MainWindow::isPlaying() const {
    return place_->isPlaying();
}

void MainWindow::showEditor() {
    isLocked_ ? stop() : place_->makeRoomForEditor();
}

void MainWindow::reveal(const Path& place) {
    showEditor();
    screens_->reveal(place);
}

/// Whoever undoes with their hands on the game goes on playing.
void MainWindow::showRestored(const Path& place) {
    const bool wasInGame = playMode_->isAncestorOf(QApplication::focusWidget());
    reveal(place);
    if (wasInGame && isPlaying()) {
        place_->focusPlay();
    }
}

void MainWindow::takeOver(const Replay& upToHere) {
    playMenu_->takeOver(upToHere);
}

void MainWindow::showPlay(bool isTest) {
    if (!isPlaying()) {
        focusBeforePlay_ = focusWidget();
    }
    isLocked_ = !isTest;
    place_->showPlay(isTest);
}

void MainWindow::stop() {
    if (isPlaying()) {
        playMode_->suspend();
        // The designer may have moved on to another field meanwhile.
        QWidget* last = screens_->focusWidget();
        isLocked_ = false;
        place_->hidePlay();
        if (last != nullptr && last->isVisible()) {
            focusBeforePlay_ = last;
        }
        if (!focusBeforePlay_.isNull()) {
            focusBeforePlay_->setFocus();
        }
    }
}

bool MainWindow::focusNextPrevChild(bool isForward) {
    return tabInReadingOrder(*this, isForward);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since a dialog here would hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, paths = droppedPaths(*event->mimeData())] {
        showEditor();
        commitPendingEdit(this);
        if (paths.size() > 1) {
            screens_->replaysScreen()->openFolder(paths);
        } else if (!paths.empty() && !screens_->importFile(paths.front())) {
            files_->open(paths.front());
        }
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayClose());
    if (event->isAccepted()) {
        playMode_->suspend();
    }
    QSettings().setValue("geometry", saveGeometry());
    viewpoint_.remember();
    screens_->rememberLayout();
}

} // namespace frostline
