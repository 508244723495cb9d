#include "editor/pages/replays/replays_page.h"

#include "core/analysis/bot_recording.h"
#include "core/content/differences.h"
#include "editor/forms/controls.h"
#include "editor/io/run_file.h"
#include "editor/pages/page_controls.h"
#include "editor/pages/replays/find_panel.h"
#include "editor/pages/replays/replay_viewer.h"
#include "editor/pages/replays/run_list.h"
#include "editor/pages/task_bar.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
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
    return ReplaysPage::tr("Frostline replays (*%1)").arg(runSuffix);
}

QString botRunName(Seed seed, BotKind bot) {
    return ReplaysPage::tr("Seed %1, %2 bot").arg(toQt(seed.toString()), toQt(keyOf(bot)));
}

Result<ReplayFile> botRun(const Result<Start>& start, Seed seed, BotKind bot) {
    Result<Replay> replay = start ? recordBotRun(*start, seed, bot) : start.problem();
    if (!replay) {
        return replay.problem();
    }
    return ReplayFile{.replay = *std::move(replay)};
}

} // namespace

PageInfo ReplaysPage::description() {
    return {tr("Replays"), "replays"};
}

QList<QKeySequence> ReplaysPage::keysFromOtherPages() {
    return {openKeys};
}

ReplaysPage::ReplaysPage(const EditorContext& context)
    : EditorPage(context, description()), tabs_(new QTabBar), panes_(new QStackedWidget),
      viewer_(new ReplayViewer(context.document)), title_(textLabel({}, TextRole::Muted)),
      task_(new TaskBar(Priority::Preview)), failure_(new NoteLabel), faults_(new NoteLabel) {
    createActions();
    createTabs();
    addActions(QList{open_, save_, takeOver_, editProject_, filter_} + tabActions_ +
               viewer_->commands());

    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createHeader());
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

    connect(tabs_, &QTabBar::currentChanged, this, &ReplaysPage::showTab);
    connect(&viewer_->playhead(), &Playhead::opened, this, &ReplaysPage::showTitle);
    connect(&viewer_->playhead(), &Playhead::opened, this, &ReplaysPage::showFaults);
    connect(&viewer_->playhead(), &Playhead::moved, this, &ReplaysPage::enableActions);
}

void ReplaysPage::createActions() {
    const auto offer = [this](const QString& icon, const QString& text, const QString& caption,
                              const QKeySequence& keys, void (ReplaysPage::*slot)()) {
        QAction* action = keyedAction(this, icon, text, keys);
        action->setIconText(caption);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    open_ =
        offer("open", tr("Open a Replay…"), tr("Open file…"), openKeys, &ReplaysPage::chooseFile);
    open_->setShortcutContext(Qt::WindowShortcut);
    save_ = offer("save", tr("Save a Copy of the Replay…"), tr("Save a copy…"),
                  Qt::CTRL | Qt::Key_E, &ReplaysPage::saveCopy);
    takeOver_ = offer("fight", tr("Take Over from Here"), tr("Take over from here"),
                      Qt::CTRL | Qt::Key_Return, &ReplaysPage::takeOver);
    editProject_ = offer({}, tr("Edit Its Project"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                         &ReplaysPage::chooseProject);
    filter_ =
        offer("search", tr("Filter the List"), {}, Qt::CTRL | Qt::Key_F, &ReplaysPage::focusFilter);
}

void ReplaysPage::createTabs() {
    auto* runs = new RunList;
    auto* find = new FindPanel(context());
    addTab(runs, tr("Runs"), keyedAction(this, {}, tr("List the Runs"), Qt::ALT | Qt::Key_Left));
    addTab(find, tr("Find"),
           keyedAction(this, {}, tr("Find Seeds"), Qt::CTRL | Qt::SHIFT | Qt::Key_F));
    addTab(viewer_, tr("Replay"),
           keyedAction(this, {}, tr("Show the Replay"), Qt::ALT | Qt::Key_Right));
    tabs_->setTabVisible(panes_->indexOf(viewer_), false);
    connect(runs, &RunList::fileChosen, this, &ReplaysPage::openFile);
    connect(find, &FindPanel::runChosen, this, &ReplaysPage::openBotRun);
    connect(find, &FindPanel::floorChosen, this, [this] { emit placeChosen({"zones"}); });
}

QBoxLayout* ReplaysPage::createHeader() {
    title_->setObjectName("replayTitle");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    task_->setFixedWidth(260);
    tabs_->setObjectName("replaysTabs");
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 2, 8, 0);
    row->setSpacing(4);
    row->addWidget(tabs_);
    row->addSpacing(10);
    row->addWidget(title_, 1);
    row->addWidget(task_);
    for (QAction* action : {open_, save_, takeOver_}) {
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    return row;
}

void ReplaysPage::addTab(QWidget* pane, const QString& title, QAction* action) {
    const int index = panes_->addWidget(pane);
    tabs_->setTabToolTip(tabs_->addTab(title), action->toolTip());
    connect(action, &QAction::triggered, this, [this, index] { tabs_->setCurrentIndex(index); });
    tabActions_ << action;
}

void ReplaysPage::fillMenu(QMenu* menu) const {
    menu->addActions({open_, save_, takeOver_, editProject_});
    menu->addSeparator();
    menu->addActions(tabActions_ + QList{filter_});
    menu->addSeparator();
    viewer_->fillMenu(menu);
}

void ReplaysPage::refreshPanes() {
    viewer_->followProject();
    enableActions();
}

void ReplaysPage::showViewer() {
    const int index = panes_->indexOf(viewer_);
    tabs_->setTabVisible(index, true);

    // A tab bar does not ask for more room when a hidden tab appears.
    tabs_->updateGeometry();
    tabs_->setCurrentIndex(index);
    showTab();
}

void ReplaysPage::showTab() {
    panes_->setCurrentIndex(tabs_->currentIndex());
    setFocusProxy(panes_->currentWidget());
    if (isVisible()) {
        setFocus();
    }
    failure_->hide();
    showFaultsWithViewer();
    enableActions();
}

void ReplaysPage::enableActions() {
    const Playhead& playhead = viewer_->playhead();
    const bool isViewing = isVisible() && panes_->currentWidget() == viewer_ && playhead.replay();
    save_->setEnabled(isViewing);
    editProject_->setEnabled(isViewing);
    takeOver_->setEnabled(isViewing && !playhead.game().state().isOver());
    filter_->setEnabled(isVisible());
    for (int index = 0; index < tabActions_.size(); ++index) {
        tabActions_[index]->setEnabled(isVisible() && tabs_->isTabVisible(index));
    }
}

void ReplaysPage::showTitle() {
    const bool isWatching = viewer_->playhead().replay() != viewer_->recording();
    title_->setText(isWatching ? tr("On this project, not as recorded: %1").arg(name_) : name_);
    title_->setToolTip(plainToolTip(title_->text()));
    setTextRole(title_, isWatching ? TextRole::Warning : TextRole::Muted);
}

void ReplaysPage::openFile(const QString& path) {
    load(QFileInfo(path).fileName(), [path] { return loadReplay(path); });
}

void ReplaysPage::openBotRun(Seed seed, BotKind bot) {
    load(botRunName(seed, bot), [rules = context().document.rules(), seed, bot] {
        return botRun(Start::prepare(rules, {}), seed, bot);
    });
}

void ReplaysPage::openBotRunFrom(const Start& start, Seed seed, BotKind bot) {
    const Document& document = context().document;
    QString name = botRunName(seed, bot);
    if (const Project& played = start.rules().project;
        !areEqual(Node(played), Node(document.project()))) {
        name = areEqual(Node(played), Node(document.savedRules()->project))
                   ? tr("%1, saved version").arg(name)
                   : tr("%1, another version").arg(name);
    }
    load(name, [start, seed, bot] { return botRun(start, seed, bot); });
}

void ReplaysPage::load(const QString& name, const std::function<Result<ReplayFile>()>& read) {
    emit wanted();
    failure_->hide();
    task_->start(tr("Opening…"), [this, name, read](const BackgroundTask::Progress& progress) {
        Result<ReplayFile> file = read();
        const PositionWatcher watch = progress.throughCommands(file ? file->replay.length() : 0);
        return [this, name, fault = file ? file->fault : std::nullopt,
                loaded = file ? LoadedReplay::load(std::move(file->replay), watch)
                              : Result<LoadedReplay::Pointer>(file.problem())] {
            if (!loaded) {
                showFailure(tr("%1 cannot be opened. %2").arg(name, problemLine(loaded.problem())));
                return;
            }
            name_ = name;
            unread_ = fault;
            viewer_->open(*loaded);
            showViewer();
        };
    });
}

/// Says why the run on show ends before the file does, if it does.
void ReplaysPage::showFaults() {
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

void ReplaysPage::showFaultsWithViewer() {
    faults_->setVisible(panes_->currentWidget() == viewer_ && !faults_->text().isEmpty());
}

void ReplaysPage::chooseProject() {
    emit projectChosen(viewer_->recording()->playback().rules().project);
}

void ReplaysPage::showFailure(const QString& sentence) {
    failure_->say(sentence, TextRole::Error);
}

void ReplaysPage::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a Replay"), {}, fileFilter());
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void ReplaysPage::saveCopy() {
    const LoadedReplay::Pointer shown = viewer_->playhead().replay();
    const Replay& replay = shown->playback().replay();
    QFileDialog dialog(this, tr("Save a Copy of the Replay"), {}, fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(runSuffix);
    dialog.selectFile("seed-" + toQt(replay.seed.toString()) + runSuffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    failure_->hide();
    if (const auto problem = saveReplay(dialog.selectedFiles().constFirst(), replay)) {
        showFailure(tr("The copy was not saved. %1").arg(problemLine(*problem)));
    }
}

void ReplaysPage::takeOver() {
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

void ReplaysPage::focusFilter() {
    const QList<QLineEdit*> boxes = findChildren<QLineEdit*>("filter");
    if (const auto box = std::ranges::find_if(boxes, &QWidget::isVisible); box != boxes.end()) {
        (*box)->setFocus();
        (*box)->selectAll();
    }
}

} // namespace frostline
