#include "editor/window/main_window.h"

#include "core/analysis/floor_survey.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_bar.h"
#include "editor/pages/entity_page.h"
#include "editor/play/play_view.h"
#include "editor/text/problem_text.h"
#include "editor/window/game_window.h"
#include "editor/window/page_stack.h"
#include "editor/window/play_dialog.h"
#include "editor/window/problem_list.h"
#include "editor/window/project_files.h"
#include "editor/window/theme.h"
#include "editor/window/viewpoint_bar.h"
#include "widgets/icons.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace frostline {
namespace {

void nameAfterStep(QAction* action, const QString& text) {
    action->setText(text);
    action->setToolTip(plainToolTip(action->iconText()));
}

} // namespace

MainWindow::MainWindow(const EditorContext& context)
    : document_(context.document), viewpoint_(context.viewpoint), modes_(new QStackedWidget),
      pages_(new PageStack(context)), playView_(new PlayView),
      problems_(new ProblemsDock(context)) {
    modes_->addWidget(pages_);
    modes_->addWidget(playView_);
    playView_->setCheatsAllowed(true);
    setCentralWidget(modes_);
    addDockWidget(Qt::BottomDockWidgetArea, problems_);
    setContextMenuPolicy(Qt::NoContextMenu);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_ = new ProjectFiles(document_, this, file);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addEditMenu();
    addViewMenu();
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    addPlayMenu(playMenu);
    addToolBar(new ViewpointBar(context, playMenu));
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Frostline"), this, &MainWindow::showAbout);

    connect(&document_.history(), &QUndoStack::indexChanged, this, &MainWindow::showState);
    connect(&document_, &Document::fileNameChanged, this, &MainWindow::showState);
    connect(&document_, &Document::placeRestored, this, &MainWindow::reveal);
    connect(&document_, &Document::replaced, this, [this] {
        hasPlayedThisProject_ = false;
        stop();
        showState();
    });
    connect(problems_->list(), &ProblemList::placeChosen, this, &MainWindow::reveal);
    connect(playView_, &PlayView::stopRequested, this, &MainWindow::stop);
    connect(playView_, &PlayView::retryRequested, this, &MainWindow::retryFight);
    showState();
    giveUsualSize(*this);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    pages_->currentPage()->setFocus();
}

MainWindow::~MainWindow() {
    // Otherwise a field that lost the focus later would report to a half-destroyed window.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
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
    menu->addSeparator();
    const QList<EntryBar*> bars = pages_->findChildren<EntryBar*>();
    for (const EntryBar* bar : bars) {
        QAction* entries = menu->addMenu(bar->menu());
        connect(menu, &QMenu::aboutToShow, bar,
                [entries, bar] { entries->setVisible(bar->isVisible()); });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(pages_->pageActions()->actions());
    showProblems_ = menu->addAction(tr("&Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                                    problems_->list(), qOverload<>(&QWidget::setFocus));
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [name, theme] :
         {std::pair{tr("&Dark"), Theme::Dark}, {tr("&Light"), Theme::Light}}) {
        QAction* action = themes->addAction(menu->addAction(name, this, [chosen = theme] {
            rememberTheme(chosen);
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(theme == rememberedTheme());
    }
}

void MainWindow::addPlayMenu(QMenu* menu) {
    play_ = menu->addAction(appIcon("play"), tr("&Play"), Qt::Key_F5, this, [this] { play({}); });
    play_->setToolTip(tr("Play a whole run with this seed (F5)"));
    QAction* atDepth = menu->addAction(appIcon("stairs"), tr("Play from This &Depth"), Qt::Key_F6,
                                       this, &MainWindow::playAtDepth);
    atDepth->setIconText(tr("From this depth"));
    atDepth->setToolTip(tr("Start at the tool bar's depth (F6)"));

    const QList<EntityPage*> entityPages = pages_->findChildren<EntityPage*>();
    for (const EntityPage* page : entityPages) {
        if (page->trialAction() != nullptr) {
            menu->addAction(page->trialAction());
            connect(page, &EntityPage::playRequested, this, &MainWindow::play);
        }
    }

    QAction* withOptions =
        menu->addAction(appIcon("rules"), tr("Play with &Options…"), Qt::CTRL | Qt::Key_F5, this,
                        &MainWindow::playWithOptions);
    withOptions->setIconText(tr("Options…"));
    withOptions->setToolTip(tr("Choose the depth, wave, HP, ice, kit or enemies (Ctrl+F5)"));
    retry_ = menu->addAction(appIcon("refresh"), tr("&Retry This Fight with My Edits"),
                             Qt::CTRL | Qt::Key_F7, this, &MainWindow::retryFight);
    retry_->setIconText(tr("Retry fight"));
    retry_->setToolTip(
        tr("Start the last battle again, on the project as it now stands (Ctrl+F7)"));
    stop_ = menu->addAction(appIcon("stop"), tr("S&top"), Qt::SHIFT | Qt::Key_F5, this,
                            &MainWindow::stop);
    stop_->setToolTip(tr("Return to the editor (Shift+F5)"));
    furtherStarts_ = {atDepth, withOptions, retry_, stop_};
    menu->addSeparator();
}

void MainWindow::addToolBar(QWidget* viewpointBar) {
    QToolBar* bar = QMainWindow::addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->addActions(files_->toolBarActions());
    bar->addSeparator();
    bar->addActions({undo_, redo_});
    bar->addSeparator();
    bar->addWidget(viewpointBar);
    bar->addSeparator();
    for (QAction* action : QList{play_} + furtherStarts_) {
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setObjectName(action == play_ ? "primary" : "");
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
    undo_->setEnabled(history.canUndo() && !isPlaying());
    redo_->setEnabled(history.canRedo() && !isPlaying());
    pages_->pageActions()->setEnabled(!isPlaying());
    showProblems_->setEnabled(!isPlaying());
    problems_->setVisible(!isPlaying());
    stop_->setEnabled(isPlaying());
    retry_->setEnabled(isPlaying() || (hasPlayedThisProject_ && playView_->lastFight()));
}

bool MainWindow::isPlaying() const {
    return modes_->currentWidget() == playView_;
}

void MainWindow::reveal(const Path& place) {
    stop();
    pages_->reveal(place);
}

void MainWindow::play(const StartOptions& options) {
    commitPendingEdit(this);
    playWithSeed(options, viewpoint_.seed());
}

void MainWindow::playWithSeed(const StartOptions& options, Seed seed) {
    if (!isPlaying()) {
        focusBeforePlay_ = focusWidget();
    }
    Problems problems = designErrors(*document_.rules(), options);
    if (problems.empty() && options.enemies.empty()) {
        problems = floorFailures(*document_.rules(), seed, options.depth);
    }
    if (problems.empty()) {
        const Result<Start> start = Start::prepare(document_.rules(), options);
        if (const auto problem = start ? playView_->start(*start, seed) : start.problem()) {
            problems = {*problem};
        }
    }
    if (!problems.empty()) {
        if (StartProblemsDialog dialog(document_.project(), problems, this);
            dialog.exec() == QDialog::Accepted) {
            reveal(dialog.place());
        }
        return;
    }

    hasPlayedThisProject_ = true;
    modes_->setCurrentWidget(playView_);
    playView_->setFocus();
    showState();
}

void MainWindow::playAtDepth() {
    commitPendingEdit(this);
    play({.depth = viewpoint_.depth()});
}

void MainWindow::retryFight() {
    commitPendingEdit(this);
    const std::optional<StartOptions> fight = playView_->lastFight();
    const Problems problems = fight ? optionProblems(*document_.rules(), *fight) : Problems();
    if (fight && problems.empty()) {
        playWithSeed(*fight, playView_->game()->state().seed);
        return;
    }
    QMessageBox box(QMessageBox::Information, tr("Retry This Fight"),
                    fight ? tr("The last fight no longer fits the project. %1")
                                .arg(problemMessage(problems.front()))
                          : tr("This run has had no battle yet."),
                    QMessageBox::Ok, this);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void MainWindow::playWithOptions() {
    commitPendingEdit(this);
    lastOptions_.depth = viewpoint_.depth();
    if (PlayDialog dialog(document_.rules(), lastOptions_, this);
        dialog.exec() == QDialog::Accepted) {
        lastOptions_ = dialog.options();
        viewpoint_.setDepth(lastOptions_.depth);
        play(lastOptions_);
    }
}

void MainWindow::stop() {
    if (isPlaying()) {
        modes_->setCurrentWidget(pages_);
        showState();
        if (!focusBeforePlay_.isNull()) {
            focusBeforePlay_->setFocus();
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace frostline
