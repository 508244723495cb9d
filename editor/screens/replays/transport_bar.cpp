#include "editor/screens/replays/transport_bar.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/playhead.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int longStep = 10;
constexpr int groupGap = 8;

std::vector<int> startsOf(const std::vector<Playback::Chapter>& chapters) {
    std::vector<int> starts;
    starts.reserve(chapters.size());
    for (const Playback::Chapter& chapter : chapters) {
        starts.push_back(chapter.first);
    }
    return starts;
}

/// It leaves the focus where it is.
QToolButton* transportButton(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

TransportBar::TransportBar(Playhead& playhead)
    : playhead_(playhead), row_(layOutRow(this, {}, {QMargins(6, 0, 8, 4), 0})),
      pace_(new QComboBox), position_(new WholeNumberBox(0, 0)) {
    addSteps();
    addPace();
    addJumps(floors_, tr("Previous Floor"), tr("Next Floor"), Qt::Key_F);
    addJumps(battles_, tr("Previous Battle"), tr("Next Battle"), Qt::Key_B);
    addJumps(notes_, tr("Previous Note"), tr("Next Note"), Qt::Key_N);
    addJumpButtons(battles_, tr("Battle"));
    addJumpButtons(notes_, tr("Note"));
    row_->addStretch();
    addPosition();

    QAction* reveal = offer(playbackActions_, "eye", tr("Reveal All"), Qt::Key_R, [] {});
    reveal->setIconText(tr("Reveal all"));
    reveal->setCheckable(true);
    connect(reveal, &QAction::toggled, &playhead, &Playhead::setRevealed);
    QToolButton* button = transportButton(reveal);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addParts(row_, {Space{groupGap}, button});

    connect(&playhead, &Playhead::opened, this, &TransportBar::showReplay);
    connect(&playhead, &Playhead::moved, this, &TransportBar::showPosition);
}

QAction* TransportBar::offer(QList<QAction*>& list, const QString& icon, const QString& text,
                             const QKeySequence& keys, const std::function<void()>& slot) {
    list << keyedAction(this, icon, text, keys);
    connect(list.back(), &QAction::triggered, this, slot);
    return list.back();
}

void TransportBar::addSteps() {
    const auto by = [this](int commands) {
        return [this, commands] { playhead_.seek(playhead_.position() + commands); };
    };
    QAction* play = offer(playbackActions_, "play", tr("Play or Pause"), Qt::Key_Space,
                          [this] { playhead_.setPlaying(!playhead_.isPlaying()); });
    connect(&playhead_, &Playhead::playingChanged, play,
            [play](bool playing) { play->setIcon(appIcon(playing ? "pause" : "play")); });
    QAction* back = offer(playbackActions_, "step_back", tr("Step Back"), Qt::Key_Left, by(-1));
    QAction* forward = offer(playbackActions_, "step_forward", tr("Step Forward"), Qt::Key_Right,
                             [this] { playhead_.stepForward(); });
    backward_ << offer(playbackActions_, {}, tr("Ten Commands Back"), Qt::SHIFT | Qt::Key_Left,
                       by(-longStep));
    forward_ << offer(playbackActions_, {}, tr("Ten Commands Forward"), Qt::SHIFT | Qt::Key_Right,
                      by(longStep));
    QAction* start = offer(seekActions_, "to_start", tr("Go to the Start"), Qt::Key_Home,
                           [this] { playhead_.seek(0); });
    QAction* end = offer(seekActions_, "to_end", tr("Go to the End"), Qt::Key_End,
                         [this] { playhead_.seek(playhead_.playback().length()); });
    backward_ << back << start;
    forward_ << forward << end;
    for (QAction* action : {start, back, play, forward, end}) {
        QToolButton* button = transportButton(action);
        button->setIconSize({20, 20});
        row_->addWidget(button);
    }
}

void TransportBar::addPace() {
    for (const double pace : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0}) {
        pace_->addItem(tr("%L1×").arg(pace), pace);
    }
    pace_->setCurrentIndex(pace_->findData(1.0));
    pace_->setObjectName("pace");
    pace_->setAccessibleName(tr("Speed"));
    pace_->setToolTip(tr("Speed ([ and ])"));
    guardInput(pace_);
    connect(pace_, &QComboBox::currentIndexChanged, this,
            [this] { playhead_.setPace(pace_->currentData().toDouble()); });
    const auto by = [this](int step) {
        return [this, step] {
            pace_->setCurrentIndex(std::clamp(pace_->currentIndex() + step, 0, pace_->count() - 1));
        };
    };
    offer(playbackActions_, {}, tr("Slower"), Qt::Key_BracketLeft, by(-1));
    offer(playbackActions_, {}, tr("Faster"), Qt::Key_BracketRight, by(1));
    addParts(row_, {Space{groupGap}, pace_});
}

void TransportBar::addJumps(Jumps& jumps, const QString& previous, const QString& next,
                            Qt::Key key) {
    jumps.previous = offer(seekActions_, "previous", previous, Qt::SHIFT | key, [this, &jumps] {
        playhead_.seek(*std::prev(std::ranges::lower_bound(jumps.stops, playhead_.position())));
    });
    jumps.next = offer(seekActions_, "next", next, key, [this, &jumps] {
        playhead_.seek(*std::ranges::upper_bound(jumps.stops, playhead_.position()));
    });
}

void TransportBar::addJumpButtons(const Jumps& jumps, const QString& caption) {
    addParts(row_, {Space{groupGap}, transportButton(jumps.previous), textLabel(caption),
                    transportButton(jumps.next)});
}

void TransportBar::addPosition() {
    position_->setObjectName("position");
    position_->setAccessibleName(tr("Command"));
    position_->setToolTip(tr("How many commands have been played (Ctrl+G)"));
    position_->setButtonSymbols(QSpinBox::NoButtons);
    position_->setAlignment(Qt::AlignRight);
    connect(position_, &QSpinBox::valueChanged, &playhead_, &Playhead::seek);
    connect(position_, &QSpinBox::editingFinished, this, [this] {
        if (position_->hasFocus()) {
            emit finished();
        }
    });
    offer(seekActions_, {}, tr("Go to Command"), Qt::CTRL | Qt::Key_G, [this] {
        playhead_.setPlaying(false);
        position_->setFocus();
        position_->selectAll();
    });
    addParts(row_,
             {Space{groupGap}, textLabel(tr("Command"), TextRole::Muted), Space{4}, position_});
}

void TransportBar::showReplay() {
    const Playback& playback = playhead_.playback();
    floors_.stops = startsOf(playback.floors());
    battles_.stops = startsOf(playback.battles());
    notes_.stops.clear();
    for (const ReplayNote& note : playback.replay().notes) {
        notes_.stops.push_back(std::min(note.position, playback.length()));
    }
    const QSignalBlocker blocker(position_);
    position_->setMaximum(playback.length());
    position_->setSuffix(tr(" of %1", "after a command's number").arg(playback.length()));
}

void TransportBar::showPosition() {
    const int position = playhead_.position();
    for (QAction* action : std::as_const(backward_)) {
        action->setEnabled(position > 0);
    }
    for (QAction* action : std::as_const(forward_)) {
        action->setEnabled(position < playhead_.playback().length());
    }
    for (const Jumps* jumps : {&floors_, &battles_, &notes_}) {
        jumps->previous->setEnabled(!jumps->stops.empty() && jumps->stops.front() < position);
        jumps->next->setEnabled(!jumps->stops.empty() && jumps->stops.back() > position);
    }
    const QSignalBlocker blocker(position_);
    position_->setValue(position);
}

} // namespace frostline
