#include "editor/screens/replays/trial_panel.h"

#include "core/diff/project_diff.h"
#include "core/lab/replays/smallest.h"
#include "editor/document/document.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/playhead.h"
#include "editor/text/change_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/text/replay_text.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeWidget>

namespace frostline {
namespace {

QToolButton* wideButton(QAction* action) {
    QToolButton* button = captionedButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

/// What the timeline shows: a damaged replay is tried as far as it plays.
Replay validPartOf(const Playback& playback) {
    Replay replay = playback.replay();
    if (playback.divergence()) {
        replay.commands.erase(replay.commands.begin() + playback.length(), replay.commands.end());
        replay.checkpoints.clear();
        replay.outcome = playback.gameAt(playback.length()).state().outcome;
    }
    return replay;
}

/// With its two values, where those are short.
QString culpritText(const ProjectDiff& diff, const Path& culprit) {
    constexpr int longest = 60;
    const auto change = std::ranges::find(diff.changes, culprit, &Change::path);
    const auto rename = std::ranges::find(diff.renames, culprit, &Rename::from);
    const ChangeText text = rename != diff.renames.end() ? changeText(diff, *rename)
                            : change != diff.changes.end()
                                ? changeText(diff, *change)
                                : ChangeText{placeName(diff.after, culprit)};
    const qsizetype length = text.before.size() + text.after.size();
    return length == 0 || length > longest
               ? text.place
               : QString("%1: %2 → %3").arg(text.place, text.before, text.after).simplified();
}

/// Null if the run cannot start on the rules, which the comparison then explains.
LoadedReplay::Pointer playedOn(const Replay& replay, const std::shared_ptr<const Ruleset>& rules,
                               const PositionWatcher& watch) {
    Result<Replay> again = rerecord(replay, replay.length(), rules);
    if (!again) {
        return nullptr;
    }
    const Result<LoadedReplay::Pointer> loaded = LoadedReplay::load(*std::move(again), watch);
    return loaded ? *loaded : nullptr;
}

} // namespace

TrialPanel::TrialPanel(const Document& document, Playhead& playhead)
    : document_(document), playhead_(playhead),
      try_(keyedAction(this, "check", tr("Try on This Project"), Qt::Key_T)),
      watch_(keyedAction(this, "eye", tr("Watch on This Project"), Qt::Key_W)),
      jump_(keyedAction(this, {}, tr("Go to the Difference"), Qt::Key_D)),
      blame_(keyedAction(this, "search", tr("Find the Edits Behind the Difference"),
                         Qt::SHIFT | Qt::Key_D)),
      task_(new TaskBar(Priority::Preview)), expectations_(new NoteLabel), verdict_(new NoteLabel),
      blameButton_(wideButton(blame_)), culprits_(new NoteLabel), fields_(new QTreeWidget),
      sentences_(new NoteLabel) {
    try_->setIconText(tr("Try on this project"));
    watch_->setIconText(tr("Watch on this project"));
    blame_->setIconText(tr("Which edits did this?"));
    expectations_->setObjectName("expectationFindings");
    culprits_->setObjectName("culprits");
    culprits_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    watch_->setCheckable(true);
    verdict_->setObjectName("verdict");
    sentences_->setObjectName("eventDifference");
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setUpFields();
    setUpFinding(state_, "state");
    setUpFinding(events_, "events");

    auto* sheet = new QWidget;
    layOutColumn(sheet,
                 {expectations_,
                  verdict_,
                  blameButton_,
                  culprits_,
                  events_.row,
                  sentences_,
                  state_.row,
                  {fields_, 1},
                  Stretch()},
                 {noMargins});
    layOutColumn(this,
                 {newRow({wideButton(try_), wideButton(watch_)}), task_, {scrolling(sheet), 1}},
                 {noMargins});

    connect(blame_, &QAction::triggered, this, &TrialPanel::wanted);
    connect(blame_, &QAction::triggered, this, &TrialPanel::blame);
    connect(try_, &QAction::triggered, this, &TrialPanel::start);
    connect(watch_, &QAction::triggered, this,
            [this](bool watches) { watches ? start() : showRun(recording_); });
    connect(try_, &QAction::triggered, this, &TrialPanel::wanted);
    connect(watch_, &QAction::triggered, this, &TrialPanel::wanted);
    connect(jump_, &QAction::triggered, this, &TrialPanel::jumpToNextDifference);
    connect(task_, &TaskBar::cancelled, this, [this] {
        tried_.reset();
        showRun(recording_);
        clear(tr("The trial was cancelled."));
    });
}

void TrialPanel::setUpFields() {
    fields_->setHeaderLabels({tr("Field"), tr("Recorded"), tr("Now")});
    fields_->setMinimumHeight(110);
    fields_->setRootIsDecorated(false);
    fields_->setUniformRowHeights(true);
    fields_->setTextElideMode(Qt::ElideMiddle);
    fields_->header()->setStretchLastSection(false);
    fields_->header()->setDefaultSectionSize(72);
    fields_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void TrialPanel::setUpFinding(Finding& finding, const QString& name) {
    finding.row = new QWidget;
    finding.heading = sentenceLabel(name + "Heading", TextRole::Heading);
    auto* button = new QPushButton(tr("Go there"));
    button->setObjectName(name + "Jump");
    connect(button, &QPushButton::clicked, this,
            [this, &finding] { playhead_.seek(finding.position); });
    layOutRow(finding.row, {{finding.heading, 1}, button}, {QMargins(0, 6, 0, 0)});
}

void TrialPanel::setRecording(LoadedReplay::Pointer recording) {
    task_->cancel();
    recording_ = std::move(recording);
    tried_.reset();
    watch_->setChecked(false);
    clear(tr("A replay holds the project as it was. Try its commands on the project as it now "
             "stands, saved or not, to see whether your edits change the run, and where.\n\nThis "
             "project is the one in the window's title. To work on the replay's own instead, "
             "choose Replay → Edit Its Project."));
}

void TrialPanel::followProject() {
    if (tried_ && tried_ != document_.rules()) {
        start();
    }
}

void TrialPanel::clear(const QString& sentence) {
    verdict_->say(sentence, TextRole::Muted);
    for (QWidget* part :
         std::initializer_list<QWidget*>{expectations_, blameButton_, culprits_, state_.row,
                                         fields_, events_.row, sentences_}) {
        part->hide();
    }
    differences_.clear();
    jump_->setEnabled(false);
    blame_->setEnabled(false);
    emit differencesChanged();
}

void TrialPanel::start() {
    tried_ = document_.rules();
    clear({});
    task_->start(tr("Trying…"),
                 [this, recording = recording_, rules = tried_,
                  watches = watch_->isChecked()](const BackgroundTask::Progress& progress) {
                     const Replay replay = validPartOf(recording->playback());
                     const PositionWatcher watch = progress.throughCommands(replay.length());
                     return [this, comparison = tryOn(replay, rules, watch),
                             check = replay.expectations.empty()
                                         ? std::nullopt
                                         : std::optional(checkExpectations(replay, rules)),
                             run = watches ? playedOn(replay, rules, watch) : nullptr] {
                         showRun(run && watch_->isChecked() ? run : recording_);
                         showComparison(comparison);
                         if (check && *check) {
                             showExpectations(**check);
                         }
                     };
                 });
}

void TrialPanel::showExpectations(const ExpectationCheck& check) {
    expectations_->say(expectationLines(recording_->playback().replay(), check).join('\n'),
                       check.isMet() ? TextRole::Plain : TextRole::Error);
}

void TrialPanel::blame() {
    task_->start(tr("Trying the edits…"), [this, recording = recording_,
                                           rules = tried_](const BackgroundTask::Progress&) {
        const ProjectDiff diff =
            diffProjects(recording->playback().rules().project, rules->project);
        return [this, diff, culprits = culpritsOf(validPartOf(recording->playback()), diff)] {
            showCulprits(culprits, diff);
        };
    });
}

void TrialPanel::showCulprits(const Result<std::vector<Path>>& culprits, const ProjectDiff& diff) {
    if (!culprits) {
        culprits_->say(problemLine(culprits.problem()), TextRole::Error);
        return;
    }
    QStringList lines{tr("These edits are enough, and none of them can be left out:")};
    for (const Path& culprit : *culprits) {
        lines << "• " + culpritText(diff, culprit);
    }
    blameButton_->hide();
    culprits_->say(lines.join('\n'), TextRole::Plain);
}

void TrialPanel::showRun(const LoadedReplay::Pointer& run) {
    watch_->setChecked(run != recording_);
    if (run != playhead_.replay()) {
        playhead_.open(run, playhead_.position());
    }
}

void TrialPanel::showComparison(const Result<Comparison>& comparison) {
    if (!comparison) {
        verdict_->say(tr("The replay cannot be tried on this project. %1")
                          .arg(problemLine(comparison.problem())),
                      TextRole::Error);
        return;
    }
    if (comparison->isSame()) {
        verdict_->say(tr("No difference. The %L1 commands on the timeline give the same events and "
                         "the same state on this project.")
                          .arg(recording_->playback().length()),
                      TextRole::Heading);
        return;
    }
    const QString end = triedEndText(comparison->game, recording_->playback().replay());
    verdict_->say(comparison->events ? tr("On this project the run goes differently. %1").arg(end)
                                     : tr("On this project the state differs, but every event is "
                                          "the same."),
                  TextRole::Warning);
    if (comparison->state) {
        showState(*comparison->state);
    }
    if (comparison->events) {
        showEvents(*comparison);
    }
    std::ranges::sort(differences_);
    jump_->setEnabled(true);
    blame_->setEnabled(true);
    blameButton_->show();
    emit differencesChanged();
}

void TrialPanel::showState(const StateDifference& difference) {
    differences_.push_back(state_.position = difference.position);
    state_.heading->setText(
        difference.position == 0
            ? tr("The state differs from the start")
            : tr("The state differs after command %1").arg(difference.position));
    fields_->clear();
    for (const FieldDifference& field : difference.fields) {
        const FieldText text = fieldText(field, recording_->playback().rules().project);
        auto* item = new QTreeWidgetItem(fields_, {text.name, text.recorded, text.now});
        for (int column = 0; column < item->columnCount(); ++column) {
            item->setToolTip(column, plainToolTip(item->text(column)));
        }
    }
    state_.row->show();
    fields_->show();
}

void TrialPanel::showEvents(const Comparison& comparison) {
    const EventDifference& difference = *comparison.events;
    const Replay& replay = recording_->playback().replay();
    differences_.push_back(events_.position = difference.position);
    const QString heading =
        difference.refusal ? tr("Command %1 is refused") : tr("The events differ at command %1");
    events_.heading->setText(difference.position == 0 ? tr("The events differ from the start")
                                                      : heading.arg(difference.position));
    QStringList sentences = difference.refusal
                                ? QStringList()
                                : differenceText(difference, replay, comparison.game.rules());
    if (comparison.refusal) {
        sentences << refusalText(replay, comparison.game, *comparison.refusal);
    }
    sentences_->say(sentences.join('\n'), TextRole::Plain);
    events_.row->show();
}

void TrialPanel::jumpToNextDifference() {
    const auto next = std::ranges::upper_bound(differences_, playhead_.position());
    const bool isLast = next == differences_.end() || *next > playhead_.playback().length();
    playhead_.seek(isLast ? differences_.front() : *next);
}

} // namespace frostline
