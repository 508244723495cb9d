#include "editor/screens/replays/replay_viewer.h"

#include "editor/play/stage_view.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/condition_panel.h"
#include "editor/screens/replays/event_list.h"
#include "editor/screens/replays/notes_panel.h"
#include "editor/screens/replays/review_panel.h"
#include "editor/screens/replays/state_inspector.h"
#include "editor/screens/replays/state_strip.h"
#include "editor/screens/replays/transport_bar.h"
#include "editor/screens/replays/trial_panel.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"
#include "widgets/timeline.h"

#include <QActionGroup>
#include <QMenu>
#include <QTabWidget>

namespace frostline {
namespace {

constexpr int stageWidth = 760;
constexpr int panelWidth = 420;

/// The colours show on light and dark alike. Food is left out where there is no hunger.
std::vector<Timeline::Curve> curvesOf(const Vitals& vitals) {
    std::vector<Timeline::Curve> curves{
        {ReplayViewer::tr("HP"), QColor(0xe0, 0x52, 0x5a), vitals.hp}};
    if (std::ranges::max(vitals.food) > 0) {
        curves.push_back({ReplayViewer::tr("Food"), QColor(0x4c, 0xa0, 0x50), vitals.food});
    }
    curves.push_back({ReplayViewer::tr("Ice"), QColor(0x2e, 0x9c, 0xd8), vitals.icedCells});
    return curves;
}

Timeline::Stretch floorStretch(const Playback::Chapter& floor) {
    return {floor.first, floor.last, ReplayViewer::tr("Depth %1").arg(floor.depth),
            QString::number(floor.depth),
            ReplayViewer::tr("Depth %1: commands %2 to %3")
                .arg(floor.depth)
                .arg(floor.first)
                .arg(floor.last)};
}

Timeline::Stretch battleStretch(const Playback::Chapter& battle, const Ruleset& rules) {
    QStringList names;
    for (const EnemyId enemy : battle.enemies) {
        names << displayName(rules.enemies[enemy]);
    }
    const QString enemies = names.join(ReplayViewer::tr(", ", "between the names of a list"));
    const QString wave = QString::number(battle.wave);
    return {battle.first, battle.last, ReplayViewer::tr("Wave %1").arg(wave), wave,
            ReplayViewer::tr("Wave %1 against %2: commands %3 to %4")
                .arg(wave, enemies, QString::number(battle.first), QString::number(battle.last))};
}

} // namespace

ReplayViewer::ReplayViewer(const Document& document)
    : view_(new StageView), timeline_(new Timeline), transport_(new TransportBar(playhead_)),
      panels_(new QTabWidget), notes_(new NotesPanel(playhead_)),
      trial_(new TrialPanel(document, playhead_)), review_(new ReviewPanel(playhead_)),
      conditions_(new ConditionPanel(document, playhead_)), commands_(new QActionGroup(this)) {
    setChildrenCollapsible(false);
    setHandleWidth(1);
    addWidget(createStagePane());
    auto* side = new QWidget;
    layOutColumn(side, {panels_}, {QMargins(8, 0, 8, 6)});
    addWidget(side);
    setStretchFactor(0, 1);
    setSizes({stageWidth, panelWidth});
    setFocusProxy(view_);

    commands_->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction* action : transport_->playbackActions() + transport_->seekActions() +
                               conditions_->commands() + trial_->commands()) {
        commands_->addAction(action);
    }
    commands_->addAction(notes_->screenshotAction());

    panels_->setDocumentMode(true);
    panels_->setStyleSheet("QTabBar::tab { padding-left: 7px; padding-right: 7px; }");
    addPanel(new EventList(playhead_), tr("Events"), tr("Show the Events"));
    addPanel(new StateInspector(playhead_), tr("State"), tr("Show the State"));
    addPanel(notes_, tr("Notes"), tr("Show the Notes"));
    addPanel(trial_, tr("This project"), tr("Show the Trial"));
    addPanel(review_, tr("Review"), tr("Show the Review"));
    addPanel(conditions_, tr("Where"), tr("Type a Condition"));
    commands_->setEnabled(false);

    connect(&playhead_.player(), &EventPlayer::stageChanged, view_, &StageView::setStage);
    connect(&playhead_, &Playhead::opened, this, &ReplayViewer::showTimeline);
    connect(&playhead_, &Playhead::moved, this,
            [this] { timeline_->setPosition(playhead_.position()); });
    connect(timeline_, &Timeline::positionChosen, &playhead_, &Playhead::seek);
    connect(timeline_, &Timeline::positionChosen, this, [this] { setFocus(); });
    connect(transport_, &TransportBar::finished, this, [this] { setFocus(); });
    connect(trial_, &TrialPanel::wanted, this, [this] { panels_->setCurrentWidget(trial_); });
    connect(conditions_, &ConditionPanel::wanted, this,
            [this] { panels_->setCurrentWidget(conditions_); });
    connect(conditions_, &ConditionPanel::stretchesChanged, this, &ReplayViewer::showHighlights);
    connect(review_, &ReviewPanel::roundsChanged, this, &ReplayViewer::showMarks);
    connect(trial_, &TrialPanel::differencesChanged, this, &ReplayViewer::showMarks);
}

/// The panes go before the playhead that they follow.
ReplayViewer::~ReplayViewer() {
    while (count() > 0) {
        delete widget(0);
    }
}

QWidget* ReplayViewer::createStagePane() {
    view_->setAccessibleName(tr("Stage"));
    auto* pane = new QWidget;
    layOutColumn(pane, {new StateStrip(playhead_), {view_, 1}, timeline_, transport_},
                 {noMargins, 0});
    return pane;
}

void ReplayViewer::addPanel(QWidget* panel, const QString& title, const QString& actionText) {
    const int index = panels_->addTab(panel, title);
    QAction* action = commands_->addAction(keyedAction(this, {}, actionText, Qt::Key_1 + index));
    panelActions_ << action;
    panels_->setTabToolTip(index, action->toolTip());
    connect(action, &QAction::triggered, this, [this, panel] {
        panels_->setCurrentWidget(panel);
        panel->setFocus();
    });
}

void ReplayViewer::open(const LoadedReplay::Pointer& replay) {
    const std::vector<ReplayNote>& notes = replay->playback().replay().notes;
    const bool isByBot = !replay->playback().replay().label.bot.empty();
    openAt(replay, !notes.empty() ? notes.back().position
                   : isByBot      ? replay->playback().length()
                                  : 0);
    panels_->setCurrentIndex(notes.empty() ? 0 : panels_->indexOf(notes_));
}

void ReplayViewer::openAt(const LoadedReplay::Pointer& replay, int position) {
    trial_->setRecording(replay);
    conditions_->showExpectations(replay->playback().replay().expectations);
    playhead_.open(replay, position);
}

void ReplayViewer::tryOnProject() {
    panels_->setCurrentWidget(trial_);
    trial_->start();
}

void ReplayViewer::followProject() {
    trial_->followProject();
}

const LoadedReplay::Pointer& ReplayViewer::recording() const {
    return trial_->recording();
}

QList<QAction*> ReplayViewer::commands() const {
    return commands_->actions();
}

void ReplayViewer::fillMenu(QMenu* menu) const {
    menu->addMenu(tr("&Playback"))->addActions(transport_->playbackActions());
    menu->addMenu(tr("&Go To"))->addActions(transport_->seekActions() + conditions_->commands());
    menu->addMenu(tr("Pa&nels"))->addActions(panelActions_ + QList{notes_->screenshotAction()});
    menu->addSeparator();
    menu->addActions(trial_->commands());
}

void ReplayViewer::showEvent(QShowEvent* event) {
    commands_->setEnabled(playhead_.replay() != nullptr);
    QSplitter::showEvent(event);
}

void ReplayViewer::hideEvent(QHideEvent*) {
    commands_->setEnabled(false);
    playhead_.setPlaying(false);
}

void ReplayViewer::showTimeline() {
    const Playback& playback = playhead_.playback();
    std::vector<Timeline::Stretch> floors;
    std::ranges::transform(playback.floors(), std::back_inserter(floors), floorStretch);
    std::vector<Timeline::Stretch> battles;
    for (const Playback::Chapter& battle : playback.battles()) {
        battles.push_back(battleStretch(battle, playback.rules()));
    }
    timeline_->setRun(playback.length(), std::move(floors), std::move(battles));
    timeline_->setCurves(curvesOf(playhead_.replay()->vitals()));
    const std::size_t notes = playback.replay().notes.size();
    panels_->setTabText(panels_->indexOf(notes_),
                        notes == 0 ? tr("Notes") : tr("Notes (%1)").arg(notes));
    showMarks();
}

void ReplayViewer::showMarks() {
    if (!playhead_.replay()) {
        return;
    }
    std::vector<Timeline::Mark> marks;
    for (const CostlyRound& round : review_->rounds()) {
        marks.push_back(
            {round.position, Timeline::MarkKind::CostlyRound, ReviewPanel::summaryOf(round)});
    }

    for (const ReplayNote& note : playhead_.playback().replay().notes) {
        marks.push_back({note.position, Timeline::MarkKind::Note, summaryOf(note)});
    }
    for (const int position : trial_->differences()) {
        marks.push_back({position, Timeline::MarkKind::Difference,
                         tr("This project differs at command %1").arg(position)});
    }
    timeline_->setMarks(std::move(marks));
}

void ReplayViewer::showHighlights() {
    std::vector<Timeline::Stretch> highlights;
    for (const PositionRange stretch : conditions_->stretches()) {
        highlights.push_back({stretch.first, stretch.last});
    }
    timeline_->setHighlights(std::move(highlights));
}

} // namespace frostline
