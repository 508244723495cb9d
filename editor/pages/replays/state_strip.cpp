#include "editor/pages/replays/state_strip.h"

#include "editor/pages/replays/playhead.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/replay_text.h"

#include <QBoxLayout>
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
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->setSpacing(12);
    layout->addWidget(hp_);
    layout->addWidget(facts_);
    layout->addWidget(command_, 1);

    connect(&playhead, &Playhead::moved, this, &StateStrip::showCommand);
    connect(&playhead.player(), &EventPlayer::finished, this, &StateStrip::showState);
    connect(&playhead.player(), &EventPlayer::eventShown, this, &StateStrip::follow);
}

void StateStrip::showState() {
    const Game& game = playhead_.game();
    const GameState& state = game.state();
    hp_->setMaximum(state.hero.actor.maxHp);
    hp_->setValue(std::max(state.hero.actor.hp, 0));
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

void StateStrip::follow(const LoggedEvent& logged) {
    if (const auto* hit = std::get_if<event::Damaged>(&logged.event); hit && hit->who.isPlayer()) {
        hp_->setValue(std::max(hit->hp, 0));
    }
    if (const auto* cure = std::get_if<event::Healed>(&logged.event);
        cure && cure->who.isPlayer()) {
        hp_->setValue(cure->hp);
    }
}

} // namespace frostline
