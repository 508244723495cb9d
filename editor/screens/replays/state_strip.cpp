#include "editor/screens/replays/state_strip.h"

#include "editor/play/theme.h"
#include "editor/screens/replays/playhead.h"
#include "editor/text/core_text.h"
#include "editor/text/replay_text.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QProgressBar>

namespace frostline {

StateStrip::StateStrip(const Playhead& playhead)
    : playhead_(playhead), hp_(new QProgressBar), facts_(plainLabel("facts")),
      command_(plainLabel("quiet")) {
    setObjectName("stateStrip");
    setStyleSheet(playStyleSheet() + "#stateStrip { background: #161a25; }");
    hp_->setObjectName("hp");
    hp_->setFormat(tr("HP %v / %m"));
    hp_->setFixedSize(120, 20);
    facts_->setMinimumWidth(1);
    command_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layOutRow(this, {hp_, facts_, {command_, 1}}, {QMargins(10, 4, 10, 4), 12});

    connect(&playhead, &Playhead::moved, this, &StateStrip::showCommand);
    connect(&playhead.player(), &EventPlayer::finished, this, &StateStrip::showState);
    connect(&playhead.player(), &EventPlayer::eventShown, this,
            [this](const LoggedEvent&, const Game& shown) {
                hp_->setValue(shown.state().hero.actor.hp);
            });
}

void StateStrip::showState() {
    const Game& game = playhead_.game();
    const GameState& state = game.state();
    hp_->setMaximum(state.hero.actor.maxHp);
    hp_->setValue(state.hero.actor.hp);
    QStringList facts;
    if (game.rules().project.hunger) {
        facts << tr("Food %1").arg(state.food);
    }
    facts << tr("Depth %1").arg(state.depth)
          << (state.battle ? tr("Wave %1") : tr("Next wave %1")).arg(state.wave)
          << tr("Seed %1").arg(toQt(state.seed.toString()));
    if (state.cheated) {
        facts << tr("Cheats used");
    }
    if (state.isOver()) {
        facts << labelText(state.outcome);
    }
    facts_->setText(facts.join(" · "));
}

void StateStrip::showCommand() {
    const Playback& playback = playhead_.playback();
    const int position = playhead_.position();
    command_->setText(position == 0 ? tr("The run starts.")
                                    : commandText(playback.replay().commands[position - 1].command,
                                                  playback.rules())
                                          .simplified());
}

} // namespace frostline
