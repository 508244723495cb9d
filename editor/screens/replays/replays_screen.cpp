#include "editor/screens/replays/replays_screen.h"

#include "core/bots/bot_recording.h"
#include "core/content/differences.h"
#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/find_panel.h"
#include "editor/screens/replays/playtests/playtest_pane.h"
#include "editor/screens/replays/replay_saver.h"
#include "editor/screens/replays/replay_viewer.h"
#include "editor/screens/replays/run_list.h"
#include "editor/screens/replays/suite_pane.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace frostline {
namespace {

constexpr QKeyCombination openKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_O;

QString fileFilter() {
    return ReplaysScreen::tr("Frostline replays (*%1)").arg(runSuffix);
}

QString botRunName(Seed seed, const BotSettings& bot) {
    return ReplaysScreen::tr("Seed %1, %2 bot").arg(toQt(seed.toString()), botName(bot));
}

QString folderNames(const RunSource& source) {
    QStringList names;
    for (const QString& path : source.paths) {
        names << QDir(path).dirName();
    }
    return names.empty() ? QString() : ReplaysScreen::tr("Folder: %1").arg(names.join(", "));
}

Result<ReplayFile> botRun(const Result<Start>& start, Seed seed, const BotSettings& bot) {
    Result<Replay> replay = start ? recordBotRun(*start, seed, bot) : start.problem();
    if (!replay) {
        return replay.problem();
    }
    return ReplayFile{.replay = *std::move(replay)};
}

} // namespace

QList<QKeySequence> ReplaysScreen::keysFromOtherScreens() {
    return {openKeys};
}

ReplaysScreen::ReplaysScreen(const EditorContext& context)
    : Screen(context), tabs_(new QTabBar), panes_(new QStackedWidget),
      viewer_(new ReplayViewer(context.document)), title_(textLabel({}, TextRole::Muted)),
      task_(new TaskBar(Priority::Preview)), runs_(new RunList), playtests_(new PlaytestPane),
      suite_(new SuitePane(context.document)), saver_(new ReplaySaver(*viewer_)),
      failure_(new NoteLabel), faults_(new NoteLabel) {
    createActions();
    createTabs();
    addActions(QList{open_, openFolder_, ownRuns_, takeOver_, editProject_, filter_} +
               saver_->commands() + tabActions_ + viewer_->commands());

    auto* whole = new QWidget;
    auto* layout = layOutColumn(whole, {createHeader()}, {noMargins, 0});
    failure_->setObjectName("failure");
    faults_->setObjectName("faults");
    for (NoteLabel* banner : {failure_, faults_}) {
        banner->setContentsMargins(10, 2, 10, 6);
        banner->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(banner);
    }
    layout->addWidget(panes_, 1);
    addPane(whole, 1, 1);
    showTab();

    connect(saver_, &ReplaySaver::noticed, failure_, &NoteLabel::say);
    connect(saver_, &ReplaySaver::fileChanged, this, [this](const QString& path) {
        openMoment(path,
                   [position = viewer_->playhead().position()](const Replay&) { return position; });
    });
    connect(tabs_, &QTabBar::currentChanged, this, &ReplaysScreen::showTab);
    connect(&viewer_->playhead(), &Playhead::opened, this, &ReplaysScreen::showTitle);
    connect(&viewer_->playhead(), &Playhead::opened, this, &ReplaysScreen::showFaults);
    connect(&viewer_->playhead(), &Playhead::moved, this, &ReplaysScreen::enableActions);
}

void ReplaysScreen::createActions() {
    const auto offer = [this](const QString& icon, const QString& text, const QString& caption,
                              const QKeySequence& keys, void (ReplaysScreen::*slot)()) {
        QAction* action = keyedAction(this, icon, text, keys);
        action->setIconText(caption);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    open_ =
        offer("open", tr("Open a Replay…"), tr("Open file…"), openKeys, &ReplaysScreen::chooseFile);
    open_->setShortcutContext(Qt::WindowShortcut);
    openFolder_ = offer("open", tr("Open a Folder of Runs…"), tr("Open folder…"),
                        Qt::CTRL | Qt::SHIFT | Qt::Key_L, &ReplaysScreen::chooseFolder);
    ownRuns_ = keyedAction(this, "replays", tr("Back to My Runs"), {});
    ownRuns_->setIconText(tr("My runs"));
    connect(ownRuns_, &QAction::triggered, this, [this] { openFolder({}); });
    takeOver_ = offer("fight", tr("Take Over from Here"), tr("Take over from here"),
                      Qt::CTRL | Qt::Key_Return, &ReplaysScreen::takeOver);
    editProject_ = offer({}, tr("Edit Its Project"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                         &ReplaysScreen::chooseProject);
    filter_ = offer("search", tr("Filter the List"), {}, Qt::CTRL | Qt::Key_F,
                    &ReplaysScreen::focusFilter);
}

void ReplaysScreen::createTabs() {

    auto* find = new FindPanel(context());
    addTab(runs_, tr("Runs"), keyedAction(this, {}, tr("List the Runs"), Qt::ALT | Qt::Key_Left));
    addTab(playtests_, tr("Playtests"),
           keyedAction(this, {}, tr("Report on the Playtests"), Qt::CTRL | Qt::SHIFT | Qt::Key_P));
    addTab(suite_, tr("Suite"),
           keyedAction(this, {}, tr("Run the Suite"), Qt::CTRL | Qt::SHIFT | Qt::Key_R));
    addTab(find, tr("Find"),
           keyedAction(this, {}, tr("Find Seeds"), Qt::CTRL | Qt::SHIFT | Qt::Key_F));
    addTab(viewer_, tr("Replay"),
           keyedAction(this, {}, tr("Show the Replay"), Qt::ALT | Qt::Key_Right));
    tabs_->setTabVisible(panes_->indexOf(viewer_), false);
    connect(runs_, &RunList::fileChosen, this, &ReplaysScreen::openFile);
    connect(playtests_, &PlaytestPane::momentChosen, this,
            [this](const QString& path, const MomentFinder& where) { openMoment(path, where); });
    connect(suite_, &SuitePane::replayChosen, this, [this](const QString& path, int position) {
        openMoment(
            path, [position](const Replay&) { return position; }, true);
    });
    connect(find, &FindPanel::runChosen, this, &ReplaysScreen::openBotRun);
    connect(find, &FindPanel::floorChosen, this, [this] { emit placeChosen({"zones"}); });
}

QBoxLayout* ReplaysScreen::createHeader() {
    title_->setObjectName("replayTitle");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    task_->setFixedWidth(220);
    saver_->taskBar()->setFixedWidth(220);
    tabs_->setObjectName("replaysTabs");
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    const auto button = [](QAction* action) {
        return actionButton(action, Qt::ToolButtonTextBesideIcon);
    };
    auto* save = new QToolButton;
    save->setText(tr("Save"));
    save->setIcon(appIcon("save"));
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    save->setAutoRaise(true);
    save->setPopupMode(QToolButton::InstantPopup);
    save->setMenu(new QMenu(save));
    save->menu()->addActions(saver_->commands());
    ownRunsButton_ = button(ownRuns_);
    folderButtons_ = layOutRow(new QWidget, {button(openFolder_), ownRunsButton_}, {noMargins, 4})
                         ->parentWidget();
    replayButtons_ =
        layOutRow(new QWidget, {save, button(takeOver_)}, {noMargins, 4})->parentWidget();
    return newRow({tabs_,
                   Space{10},
                   {title_, 1},
                   saver_->taskBar(),
                   task_,
                   button(open_),
                   folderButtons_,
                   replayButtons_},
                  {QMargins(10, 2, 8, 0), 4});
}

void ReplaysScreen::addTab(QWidget* pane, const QString& title, QAction* action) {
    const int index = panes_->addWidget(pane);
    tabs_->setTabToolTip(tabs_->addTab(title), action->toolTip());
    connect(action, &QAction::triggered, this, [this, index] { tabs_->setCurrentIndex(index); });
    tabActions_ << action;
}

void ReplaysScreen::fillMenu(QMenu* menu) const {
    menu->addActions(QList{open_, openFolder_, ownRuns_} + saver_->commands() +
                     QList{takeOver_, editProject_});
    menu->addSeparator();
    menu->addActions(tabActions_ + QList{filter_});
    menu->addSeparator();
    viewer_->fillMenu(menu);
}

void ReplaysScreen::refreshPanes() {
    viewer_->followProject();
    suite_->followProject();
    enableActions();
}

void ReplaysScreen::showViewer() {
    const int index = panes_->indexOf(viewer_);
    tabs_->setTabVisible(index, true);

    // A tab bar does not ask for more room when a hidden tab appears.
    tabs_->updateGeometry();
    tabs_->setCurrentIndex(index);
    showTab();
}

void ReplaysScreen::showTab() {
    panes_->setCurrentIndex(tabs_->currentIndex());
    setFocusProxy(panes_->currentWidget());
    if (isVisible()) {
        setFocus();
    }
    failure_->hide();
    replayButtons_->setVisible(panes_->currentWidget() == viewer_);
    folderButtons_->setVisible(panes_->currentWidget() != viewer_);
    ownRunsButton_->setVisible(!source_.paths.empty());
    showTitle();
    showFaultsWithViewer();
    enableActions();
}

void ReplaysScreen::enableActions() {
    const Playhead& playhead = viewer_->playhead();
    const bool isViewing = isVisible() && panes_->currentWidget() == viewer_ && playhead.replay();
    saver_->enableCommands(isViewing);
    openFolder_->setEnabled(isVisible());
    ownRuns_->setEnabled(isVisible() && !source_.paths.empty());
    editProject_->setEnabled(isViewing);
    takeOver_->setEnabled(isViewing && !playhead.game().state().isOver());
    filter_->setEnabled(isVisible());
    for (int index = 0; index < tabActions_.size(); ++index) {
        tabActions_[index]->setEnabled(isVisible() && tabs_->isTabVisible(index));
    }
}

void ReplaysScreen::showTitle() {
    const bool isViewing = panes_->currentWidget() == viewer_;
    const bool isWatching = isViewing && viewer_->playhead().replay() != viewer_->recording();
    title_->setText(isWatching  ? tr("On this project, not as recorded: %1").arg(name_)
                    : isViewing ? name_
                                : folderNames(source_));
    title_->setToolTip(plainToolTip(title_->text()));
    setTextRole(title_, isWatching ? TextRole::Warning : TextRole::Muted);
}

void ReplaysScreen::openFile(const QString& path) {
    QFileInfo(path).isDir() ? openFolder({path}) : openMoment(path, {});
}

void ReplaysScreen::openFolder(const QStringList& paths) {
    emit wanted();
    source_ = {};
    for (const QString& path : paths) {
        source_.paths << QDir(path).absolutePath();
    }
    runs_->setSource(source_);
    playtests_->setSource(source_);
    suite_->setSource(source_);
    if (const QWidget* shown = panes_->currentWidget(); shown != playtests_ && shown != suite_) {
        tabs_->setCurrentIndex(panes_->indexOf(runs_));
    }
    showTab();
}

void ReplaysScreen::openMoment(const QString& path, const MomentFinder& where, bool isTried) {
    load({QFileInfo(path).fileName(), path, [path] { return loadReplay(path); }, where, isTried});
}

void ReplaysScreen::openBotRun(Seed seed, const BotSettings& bot) {
    load({.name = botRunName(seed, bot), .read = [rules = context().document.rules(), seed, bot] {
              return botRun(Start::prepare(rules, {}), seed, bot);
          }});
}

void ReplaysScreen::openBotRunFrom(const Start& start, Seed seed, const BotSettings& bot) {
    const Document& document = context().document;
    QString name = botRunName(seed, bot);
    if (const Project& played = start.rules().project;
        !areEqual(Node(played), Node(document.project()))) {
        name = areEqual(Node(played), Node(document.savedRules()->project))
                   ? tr("%1, saved version").arg(name)
                   : tr("%1, another version").arg(name);
    }
    load({.name = name, .read = [start, seed, bot] { return botRun(start, seed, bot); }});
}

void ReplaysScreen::load(const Opening& opening) {
    emit wanted();
    failure_->hide();
    task_->start(tr("Opening…"), [this, opening](const BackgroundTask::Progress& progress) {
        Result<ReplayFile> file = opening.read();
        const std::optional<int> position =
            file && opening.where ? std::optional(opening.where(file->replay)) : std::nullopt;
        const PositionWatcher watch = progress.throughCommands(file ? file->replay.length() : 0);
        return [this, opening, position, fault = file ? file->fault : std::nullopt,
                loaded = file ? LoadedReplay::load(std::move(file->replay), watch)
                              : Result<LoadedReplay::Pointer>(file.problem())] {
            if (loaded) {
                unread_ = fault;
                showLoaded(opening, *loaded, position);
            } else {
                showFailure(
                    tr("%1 cannot be opened. %2").arg(opening.name, problemLine(loaded.problem())));
            }
        };
    });
}

void ReplaysScreen::showLoaded(const Opening& opening, const LoadedReplay::Pointer& replay,
                               std::optional<int> position) {
    name_ = opening.name;
    saver_->setFile(opening.path, !unread_);
    position ? viewer_->openAt(replay, *position) : viewer_->open(replay);
    showViewer();
    if (opening.isTried) {
        viewer_->tryOnProject();
    }
}

/// Says why the run on show ends before the file does, if it does.
void ReplaysScreen::showFaults() {
    const Playback& shown = viewer_->playhead().playback();
    const QString length = QString::number(shown.length());
    // A divergence lies before any line that could not be read.
    const std::optional<Problem> fault = shown.divergence() ? shown.divergence()->problem : unread_;
    if (shown.replay().length() < viewer_->recording()->playback().replay().length()) {
        faults_->say(tr("On this project the run ends at command %1, because the next recorded "
                        "command is refused.")
                         .arg(length),
                     TextRole::Warning);
    } else if (fault) {
        faults_->say(tr("The replay ends early, at command %1 (%2). %3")
                         .arg(length, problemPlace(*fault), problemMessage(*fault)),
                     textRoleOf(*fault));
    } else {
        faults_->say({}, TextRole::Plain);
    }
    showFaultsWithViewer();
}

void ReplaysScreen::showFaultsWithViewer() {
    faults_->setVisible(panes_->currentWidget() == viewer_ && !faults_->text().isEmpty());
}

void ReplaysScreen::chooseProject() {
    emit projectChosen(viewer_->recording()->playback().rules().project);
}

void ReplaysScreen::showFailure(const QString& sentence) {
    failure_->say(sentence, TextRole::Error);
}

void ReplaysScreen::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Replay"), {}, fileFilter());
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void ReplaysScreen::chooseFolder() {
    const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Folder of Runs"));
    if (!path.isEmpty()) {
        openFolder({path});
    }
}

void ReplaysScreen::takeOver() {
    const Playhead& playhead = viewer_->playhead();
    task_->start(
        tr("Taking over…"), [this, shown = playhead.replay(),
                             position = playhead.position()](const BackgroundTask::Progress&) {
            const Replay& replay = shown->playback().replay();
            return [this, upToHere = rerecord(replay, position, replay.start.sharedRules())] {
                if (upToHere) {
                    emit takeOverRequested(*upToHere);
                } else {
                    showFailure(problemLine(upToHere.problem()));
                }
            };
        });
}

void ReplaysScreen::focusFilter() {
    const QList<QLineEdit*> boxes = findChildren<QLineEdit*>("filter");
    if (const auto box = std::ranges::find_if(boxes, &QWidget::isVisible); box != boxes.end()) {
        (*box)->setFocus();
        (*box)->selectAll();
    }
}

} // namespace frostline
