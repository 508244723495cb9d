#include "editor/play/panel/end_screen.h"

#include "editor/play/run_identity.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace frostline {
namespace {

QString causeOfEnd(const Game& game) {
    const GameState& state = game.state();
    if (state.outcome == Outcome::Victory) {
        return state.floor
                   ? EndScreen::tr("You took the last stairs, at depth %1.").arg(state.depth)
                   : EndScreen::tr("You won the fight.");
    }
    const Moment moment{.depth = state.depth, .round = state.battle ? state.battle->round : 0};
    return messageOf({moment, event::RunEnded{state.outcome, state.hero.killer}}, game.rules())
        ->text;
}

} // namespace

EndScreen::EndScreen(QWidget* parent)
    : Curtain(parent), outcome_(plainLabel("title")), cause_(plainLabel("cause")),
      facts_(new QFormLayout) {
    outcome_->setAlignment(Qt::AlignCenter);
    cause_->setAlignment(Qt::AlignCenter);
    cause_->setWordWrap(true);
    facts_->setFormAlignment(Qt::AlignHCenter);
    facts_->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    facts_->setHorizontalSpacing(24);
    facts_->setVerticalSpacing(5);
    card().addWidget(outcome_);
    card().addWidget(cause_);
    card().addLayout(facts_);
    addButtons();
    card().addWidget(plainLabel("quiet", tr("The arrows choose; Enter confirms.")), 0,
                     Qt::AlignHCenter);
}

void EndScreen::addButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [&](const QString& icon, const QString& text, const QString& tip,
                         void (EndScreen::*chosen)()) {
        auto* button = new QPushButton(playIcon(icon), text);
        button->setObjectName(icon);
        button->setToolTip(tip);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, chosen);
        row->addWidget(button);
        buttons_ << button;
    };
    add("fight", tr("Retry the last fight"), tr("With the project as it stands now"),
        &EndScreen::retryChosen);
    add("refresh", tr("Play again"), tr("With the same seed"), &EndScreen::playAgainChosen);
    add("dice", tr("New run"), tr("With a random seed"), &EndScreen::newRunChosen);
    add("stop", tr("Stop"), tr("Stop playing"), &EndScreen::stopChosen);
    card().addLayout(row);
}

void EndScreen::showEnd(const Game& game, bool offersRetry) {
    buttons_.first()->setVisible(offersRetry);
    const Outcome outcome = game.state().outcome;
    outcome_->setText(labelText(outcome));
    outcome_->setStyleSheet("color: " +
                            colourOf(outcome == Outcome::Victory ? Tone::Good : Tone::Bad).name());
    cause_->setText(causeOfEnd(game));
    showFacts(game);
    show();
}

void EndScreen::showFacts(const Game& game) {
    while (facts_->rowCount() > 0) {
        facts_->removeRow(0);
    }
    const auto add = [this](const QString& name, const QString& value) {
        QLabel* label = plainLabel("fact", value);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        facts_->addRow(plainLabel("quiet", name), label);
    };
    const RunIdentity identity = RunIdentity::of(game);
    add(tr("Score"), QString::number(game.state().score()));
    add(tr("Battles won"), QString::number(game.state().battlesWon));
    if (game.state().cheated) {
        add(tr("Cheats"), tr("Used in this run"));
    }
    add(tr("Seed"), identity.seed);
    add(tr("Project"), identity.fingerprint);
    add(tr("Version"), identity.version);
}

QList<QPushButton*> EndScreen::shownButtons() const {
    return buttons_.mid(buttons_.first()->isHidden() ? 1 : 0);
}

void EndScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        shownButtons().constFirst()->setFocus();
    } else {
        Curtain::keyPressEvent(event);
    }
}

/// The focus goes round the buttons, and never to the stage behind.
bool EndScreen::focusNextPrevChild(bool next) {
    const QList<QPushButton*> buttons = shownButtons();
    const qsizetype count = buttons.size();
    const qsizetype current = buttons.indexOf(focusWidget());
    buttons[current < 0 ? 0 : (current + (next ? 1 : count - 1)) % count]->setFocus();
    return true;
}

} // namespace frostline
