// How the mouse and keys choose a BattleStage's commands.

#include "editor/play/battle/battle_stage.h"

#include <QKeyEvent>

namespace frostline {

KeyList BattleStage::keys() {
    return {{tr("1 to 9, 0"), tr("Preview a page; press again to play it")},
            {tr(", and ."), tr("Preview the previous or next page")},
            {tr("Enter"), tr("Play the previewed page")},
            {tr("Backspace"), tr("Put the previewed page back")},
            {tr("Arrows"), tr("Move the board's cursor")},
            {tr("Space, then an arrow"), tr("Swap the gem under the cursor")},
            {tr("Tab"), tr("Choose the next enemy as the target")},
            {tr("E"), tr("End the round")},
            {tr("Z"), tr("Take back a move that revealed nothing")},
            {tr("T"), tr("Throw ammunition at the target")},
            {tr("H"), tr("Hide the hints, or show them again")},
            {tr("Mouse"), tr("Drag a gem; click a page, or an enemy to aim at")}};
}

void BattleStage::connectItems() {
    connect(items_.board, &BoardItem::swapTried, this, [this](Point first, Point second) {
        emit commandChosen(Swap{first, second, target()});
    });
    connect(items_.board, &BoardItem::pointedChanged, this, [this] { select(std::nullopt); });
    connect(items_.takeBack, &ButtonItem::clicked, this, &BattleStage::takeBackRequested);
    connect(items_.hand, &HandItem::hoverChanged, this, [this] { select(std::nullopt); });
    connect(items_.hand, &HandItem::cardClicked, this, &BattleStage::play);
    connect(items_.endRound, &ButtonItem::clicked, this,
            [this] { emit commandChosen(EndRound{}); });
    connect(items_.hint, &HintItem::dismissed, this, &BattleStage::toggleHints);
    for (int slot = 0; slot < maxFoes; ++slot) {
        connect(items_.enemies[slot], &EnemyItem::clicked, this, [this, slot] { aimAt(slot); });
    }
}

void BattleStage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(game_ && handleKey(*event));
}

/// A key that is held down never spends anything twice.
bool BattleStage::handleKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool isFresh = !event.isAutoRepeat();
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        const int index = (key - Qt::Key_0 + 9) % 10;
        if (index != selected_) {
            select(isFresh ? index : selected_);
        } else if (isFresh) {
            play(index);
        }
        return true;
    }
    switch (key) {
    case Qt::Key_Comma:
    case Qt::Key_Period:
        selectNext(key == Qt::Key_Period ? 1 : -1);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<int> index = items_.hand->highlighted(); index && isFresh) {
            play(*index);
        }
        return true;
    case Qt::Key_Backspace:
        select(std::nullopt);
        return true;
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        aimAtNext(key == Qt::Key_Tab ? 1 : -1);
        return true;
    default:
        return items_.board->handleKey(key) || (isFresh && handleLetter(key));
    }
}

bool BattleStage::handleLetter(int key) {
    switch (key) {
    case Qt::Key_E:
        emit commandChosen(EndRound{});
        return true;
    case Qt::Key_Z:
        emit takeBackRequested();
        return true;
    case Qt::Key_T:
        emit throwRequested();
        return true;
    case Qt::Key_H:
        toggleHints();
        return true;
    default:
        return false;
    }
}

void BattleStage::restartHints() {
    hints_.restart();
    showHint();
}

void BattleStage::toggleHints() {
    if (hints_.current()) {
        hints_.dismiss();
    } else {
        hints_.restart();
    }
    showHint();
}

void BattleStage::select(std::optional<int> index) {
    selected_ = index < handSize() ? index : std::nullopt;
    if (settled_) {
        refresh();
    } else if (game_) {
        showHand();
    }
}

void BattleStage::selectNext(int step) {
    if (handSize() > 0) {
        select((selected_.value_or(step > 0 ? -1 : 0) + step + handSize()) % handSize());
    }
}

void BattleStage::play(int index) {
    const PlayPage command{battle().piles.hand[index], target()};
    select(std::nullopt);
    emit commandChosen(command);
}

void BattleStage::aimAt(int slot) {
    if (battle().foes[slot].actor.isAlive()) {
        target_ = slot;
        select(selected_);
    }
}

void BattleStage::aimAtNext(int step) {
    const int count = static_cast<int>(battle().foes.size());
    for (int tried = 1; tried < count; ++tried) {
        const int slot = (target_ + step * tried + count) % count;
        if (battle().foes[slot].actor.isAlive()) {
            aimAt(slot);
            return;
        }
    }
}

std::optional<int> BattleStage::target() const {
    return target_ == battle().firstLivingSlot() ? std::nullopt : std::optional(target_);
}

} // namespace frostline
