#include "editor/play/panel/end_screen.h"

#include "editor/files/recorded_run.h"
#include "editor/play/run_identity.h"
#include "editor/play/theme.h"
#include "editor/text/career_text.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace frostline {

EndScreen::EndScreen(QWidget* parent)
    : Curtain(parent), outcome_(plainLabel("title")), cause_(plainLabel("cause")),
      facts_(new QFormLayout), unlocks_(plainLabel("unlocked")) {
    outcome_->setAlignment(Qt::AlignCenter);
    cause_->setAlignment(Qt::AlignCenter);
    cause_->setWordWrap(true);
    unlocks_->setAlignment(Qt::AlignCenter);
    unlocks_->setWordWrap(true);
    facts_->setFormAlignment(Qt::AlignHCenter);
    facts_->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    facts_->setHorizontalSpacing(24);
    facts_->setVerticalSpacing(5);
    card().addWidget(outcome_);
    card().addWidget(cause_);
    card().addLayout(facts_);
    card().addWidget(unlocks_);
    addButtons();
    card().addWidget(
        plainLabel("quiet",
                   tr("Click, or use the arrows and Enter. Report (F8) saves a bug report.")),
        0, Qt::AlignHCenter);
}

void EndScreen::addButtons() {
    auto* row = newRow({}, {.spacing = 8});
    const auto add = [&](const QString& icon, const QString& text, const QString& tip,
                         void (EndScreen::*chosen)()) {
        auto* button = new QPushButton(playIcon(icon), text);
        button->setObjectName(icon);
        button->setToolTip(tip);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, chosen);
        row->addWidget(button);
        return button;
    };
    retry_ = add("fight", tr("Retry the last fight"), tr("With the project as it stands now"),
                 &EndScreen::retryChosen);
    again_ =
        add("refresh", tr("Play again"), tr("With the same seed"), &EndScreen::playAgainChosen);
    newRun_ = add("dice", {}, tr("With a random seed"), &EndScreen::newRunChosen);
    stop_ = add("stop", {}, {}, &EndScreen::stopChosen);
    card().addLayout(row);
}

void EndScreen::showEnd(const RecordedRun& run, bool offersRetry) {
    retry_->setVisible(offersRetry);
    again_->setVisible(run.isTest());
    newRun_->setText(run.isTest() ? tr("Another seed") : tr("New run"));
    stop_->setText(run.isTest() ? tr("Stop") : tr("Title screen"));
    const Outcome outcome = run.game().state().outcome;
    outcome_->setText(labelText(outcome));
    outcome_->setStyleSheet("color: " +
                            colourOf(outcome == Outcome::Victory ? Tone::Good : Tone::Bad).name());
    cause_->setText(causeOfEnd(run.game()));
    showFacts(run);
    showUnlocks(run);
    show();
}

void EndScreen::showFacts(const RecordedRun& run) {
    while (facts_->rowCount() > 0) {
        facts_->removeRow(0);
    }
    const auto add = [this](const QString& name, const QString& value) {
        QLabel* label = plainLabel("fact", value);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        facts_->addRow(plainLabel("quiet", name), label);
    };
    const Game& game = run.game();
    const RunIdentity identity = RunIdentity::of(run.replay());
    add(tr("Score"), QString::number(game.score()));
    if (const std::optional<Reward>& reward = run.reward()) {
        add(tr("Best score"), reward->isNewBest ? tr("%1, a new best").arg(reward->bestScore)
                                                : QString::number(reward->bestScore));
    }
    add(tr("Battles won"), QString::number(game.state().battlesWon));
    if (!identity.mark().isEmpty()) {
        add(identity.mark(), run.isTest() ? tr("Not counted") : tr("Played without unlocks"));
    }
    if (game.state().cheated) {
        add(tr("Cheats"), tr("Used in this run"));
    }
    add(tr("Seed"), identity.seed);
    add(tr("Project"), identity.fingerprint);
    add(tr("Version"), identity.version);
}

void EndScreen::showUnlocks(const RecordedRun& run) {
    constexpr qsizetype mostLines = 4;
    const Project& project = run.game().rules().project;
    QStringList lines;
    const Reward reward = run.reward().value_or(Reward());
    for (const std::string& id : reward.unlocks) {
        const Unlock& unlock = *project.unlocks.find(id);
        const QString name = displayName(unlock, id).simplified();
        const QString gifts = unlockGifts(project, unlock).simplified();
        lines << (gifts.isEmpty() ? tr("Unlocked: %1").arg(name)
                                  : tr("Unlocked: %1 (%2)").arg(name, gifts));
    }
    if (const qsizetype all = lines.size(); all > mostLines) {
        lines.resize(mostLines - 1);
        lines << tr("The title screen lists %1 more.").arg(all - lines.size());
    }
    unlocks_->setText(lines.join('\n'));
    unlocks_->setVisible(!lines.isEmpty());
}

QList<QPushButton*> EndScreen::shownButtons() const {
    QList<QPushButton*> buttons{retry_, again_, newRun_, stop_};
    buttons.removeIf([](const QPushButton* button) { return button->isHidden(); });
    return buttons;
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
