#include "editor/screens/replays/condition_panel.h"

#include "editor/document/document.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/condition_line.h"
#include "editor/screens/replays/playhead.h"
#include "editor/text/problem_text.h"
#include "editor/text/replay_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace frostline {

ConditionPanel::ConditionPanel(const Document& document, Playhead& playhead)
    : playhead_(playhead), line_(new ConditionLine([&]() -> const Ruleset& {
          return playhead.replay() ? playhead.playback().rules() : *document.rules();
      })),
      previous_(keyedAction(this, "previous", tr("Where the Condition Last Came to Hold"),
                            Qt::SHIFT | Qt::Key_C)),
      next_(keyedAction(this, "next", tr("Where the Condition Next Comes to Hold"), Qt::Key_C)),
      task_(new TaskBar(Priority::Preview)), answer_(new NoteLabel), list_(new QListWidget) {
    line_->setKind(SearchKind::Runs);
    line_->setObjectName("seekCondition");
    line_->setAccessibleName(tr("Condition"));
    line_->setPlaceholderText(tr("Such as hp < 20. Ctrl+Space lists the names"));
    previous_->setIconText(tr("Previous"));
    next_->setIconText(tr("Next"));
    answer_->setObjectName("seekAnswer");
    list_->setObjectName("expectations");
    list_->setAccessibleName(tr("Expectations"));
    QLabel* help = sentenceLabel("expectationsHelp", TextRole::Muted);
    help->setText(tr("A suite checks these in place of every event and state. They are saved in "
                     "the replay's file."));
    QPushButton* shrink =
        createButton(tr("Shrink…"), tr("Shrink the Replay to the Condition…"), [this] {
            if (checkedCondition()) {
                emit shrinkRequested(line_->text().toStdString());
            }
        });
    shrink->setToolTip(
        tr("Saves a small replay and project in which the condition still comes to hold."));
    remove_ = createButton(tr("Remove"), tr("Remove the Expectation"), [this] {
        emit expectationEdited(ReplayExpectation(expectations_[std::max(list_->currentRow(), 0)]),
                               false);
    });
    setFocusProxy(line_);
    layOutColumn(this,
                 {line_,
                  newRow({captionedButton(previous_), captionedButton(next_), Stretch(), shrink}),
                  task_,
                  answer_,
                  Space{6},
                  textLabel(tr("Expectations"), TextRole::Heading),
                  help,
                  newRow({createButton(tr("Must hold"), tr("Expect the Condition to Hold"),
                                       [this] { expect(Demand::Must); }),
                          createButton(tr("Must never"), tr("Expect the Condition Never to Hold"),
                                       [this] { expect(Demand::Never); }),
                          Stretch(), remove_}),
                  {list_, 1}},
                 {QMargins(0, 6, 0, 0)});

    connect(previous_, &QAction::triggered, this, [this] { seek(false); });
    connect(next_, &QAction::triggered, this, [this] { seek(true); });
    connect(line_, &QLineEdit::returnPressed, this, [this] { seek(true); });
    connect(line_, &QLineEdit::textChanged, this, &ConditionPanel::forgetStretches);
    connect(&playhead, &Playhead::opened, this, &ConditionPanel::forgetStretches);
    connect(&playhead, &Playhead::opened, line_, &CodeLine::highlight);
}

QPushButton* ConditionPanel::createButton(const QString& text, const QString& menuText,
                                          const std::function<void()>& slot) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, slot);
    offerInMenu(button, menuText);
    return button;
}

void ConditionPanel::showExpectations(std::vector<ReplayExpectation> expectations) {
    expectations_ = std::move(expectations);
    list_->clear();
    for (const ReplayExpectation& expectation : expectations_) {
        list_->addItem(expectationText(expectation));
    }
    list_->setCurrentRow(list_->count() - 1);
    remove_->setEnabled(list_->count() > 0);
}

std::optional<SeedCondition> ConditionPanel::checkedCondition() {
    const Result<SeedCondition> condition = line_->condition();
    if (condition) {
        return *condition;
    }
    answer_->say(line_->text().trimmed().isEmpty() ? tr("Type a condition first.")
                                                   : problemMessage(condition.problem()),
                 TextRole::Error);
    emit wanted();
    line_->setFocus();
    return std::nullopt;
}

void ConditionPanel::forgetStretches() {
    task_->cancel();
    isSought_ = false;
    stretches_.clear();
    answer_->say({}, TextRole::Muted);
    emit stretchesChanged();
}

void ConditionPanel::seek(bool isForward) {
    if (isSought_) {
        jump(isForward);
    } else if (const std::optional<SeedCondition> condition = checkedCondition()) {
        task_->start(tr("Seeking…"), [this, isForward, condition, shown = playhead_.replay()](
                                         const BackgroundTask::Progress& progress) {
            const Playback& playback = shown->playback();
            return [this, isForward,
                    found = stretchesWhere(playback.replay(), *condition,
                                           progress.throughCommands(playback.length()))] {
                isSought_ = true;
                stretches_ = found;
                emit stretchesChanged();
                jump(isForward);
            };
        });
    }
}

/// Past the last it goes round to the first.
void ConditionPanel::jump(bool isForward) {
    if (stretches_.empty()) {
        answer_->say(tr("The condition never holds in this replay."), TextRole::Warning);
        return;
    }
    const int position = playhead_.position();
    const auto count = std::ssize(stretches_);
    const auto before = std::ranges::count_if(stretches_, [&](PositionRange stretch) {
        return stretch.first < position + (isForward ? 1 : 0);
    });
    const auto index = (isForward ? before : before + count - 1) % count;
    answer_->say(tr("Stretch %1 of %2: it holds from command %3 to %4.")
                     .arg(index + 1)
                     .arg(count)
                     .arg(stretches_[index].first)
                     .arg(stretches_[index].last),
                 TextRole::Plain);
    playhead_.seek(stretches_[index].first);
}

void ConditionPanel::expect(Demand demand) {
    if (checkedCondition()) {
        emit expectationEdited({demand, line_->text().trimmed().toStdString()}, true);
    }
}

} // namespace frostline
