#include "editor/play/battle/battle_hints.h"

#include <QSettings>

namespace frostline {
namespace {

constexpr auto battleSetting = "play/battleHintsSeen";
constexpr auto iceSetting = "play/iceHintSeen";

bool hasSeen(const char* setting) {
    return QSettings().value(setting).toBool();
}

void markSeen(const char* setting) {
    QSettings().setValue(setting, true);
}

QRectF placeOf(const BattleItem& item, const QRectF& part) {
    return item.mapRectToItem(item.topLevelItem(), part);
}

QRectF placeOf(const BattleItem& item) {
    return placeOf(item, item.rect());
}

/// The row of the first enemy that lives, as far as its Intents reach.
QRectF placeOfARow(const BattleItems& items) {
    const auto* enemy = std::ranges::find_if(
        items.enemies, [](const EnemyItem* item) { return item->face().vitals.hp > 0; });
    const IntentRowItem& row = (enemy == items.enemies.end() ? items.enemies[0] : *enemy)->row();
    QRectF intents = row.intentRect(0);
    for (int index = 1; index < std::ssize(row.intents()); ++index) {
        intents |= row.intentRect(index);
    }
    return placeOf(row, intents);
}

} // namespace

void BattleHints::follow(const GameState* before, const GameState& now, const Ruleset& rules) {
    if (!before) {
        icedCell_.reset();
        if (pending_.empty() && now.battlesWon == 0 && !hasSeen(battleSetting)) {
            restart();
        }
    } else if (now.commands > before->commands) {
        noteProgress(*before, now);
    }

    const CoverSheet& ice = now.hero.board.ice();
    if (ice.cellCount() > 0 && !now.isOver() && !hasSeen(iceSetting)) {
        icedCell_ = ice.patches().back().cell();
        markSeen(iceSetting);
    }
    const Battle& battle = *now.battle;
    canSwap_ = battle.swapsLeft > 0;
    canPlay_ = std::ranges::any_of(
        battle.piles.hand, [&](Card card) { return !refusalOf(PlayPage{card}, battle, rules); });
}

/// The later hints say more than what to do, so they stay until they have been on show.
void BattleHints::noteProgress(const GameState& before, const GameState& now) {
    const std::optional<Hint> shown = current();
    icedCell_.reset();
    if (pending_.empty()) {
        return;
    }
    const bool isSameRound = now.battle->round == before.battle->round;
    if (isSameRound && now.hero.board.gems().cells() != before.hero.board.gems().cells()) {
        pending_.erase(Hint::Board);
    }
    if (shown == Hint::Hand &&
        now.battle->piles.played.size() > before.battle->piles.played.size()) {
        pending_.erase(Hint::Hand);
    }
    if (shown == Hint::Line && now.battle->crossings > before.battle->crossings) {
        pending_.erase(Hint::Line);
    }
    if (shown == Hint::Forecast && !isSameRound) {
        pending_.erase(Hint::Forecast);
    }
    if (pending_.empty()) {
        markSeen(battleSetting);
    }
}

void BattleHints::dismiss() {
    if (icedCell_) {
        icedCell_.reset();
    } else {
        pending_.clear();
        markSeen(battleSetting);
    }
}

void BattleHints::restart() {
    pending_ = {Hint::Board, Hint::Hand, Hint::Line, Hint::Forecast};
}

std::optional<Hint> BattleHints::current() const {
    if (icedCell_) {
        return Hint::Ice;
    }
    Hint apt = Hint::Forecast;
    if (canSwap_) {
        apt = Hint::Board;
    } else if (canPlay_) {
        apt = pending_.contains(Hint::Hand) ? Hint::Hand : Hint::Line;
    }
    return pending_.contains(apt) ? std::optional(apt) : std::nullopt;
}

std::optional<HintFace> BattleHints::face(const BattleItems& items,
                                          const QString& inkLostToIce) const {
    const std::optional<Hint> hint = current();
    if (!hint) {
        return std::nullopt;
    }
    switch (*hint) {
    case Hint::Board:
        return HintFace{tr("Swap gems for ink"),
                        tr("Drag a gem onto its neighbour to make a line of three, or use the "
                           "arrows and Space. Matched gems give ink."),
                        {placeOf(*items.board)}};
    case Hint::Hand:
        return HintFace{tr("Spend ink on pages"),
                        tr("Click a page, or press its number twice. The disc is its cost, and "
                           "the arrow is how far it moves your marker along the line."),
                        {placeOf(*items.hand)}};
    case Hint::Line:
        return HintFace{tr("Cross the enemy's seat"),
                        tr("Each time your marker passes over the seat, the front Intent of the "
                           "row is struck out. Point at a page to see where it lands."),
                        {placeOf(*items.line), placeOfARow(items)}};
    case Hint::Forecast:
        return HintFace{tr("End the round"),
                        tr("The Intents that are left will fire. The forecast shows exactly what "
                           "that costs you. Click End round, or press E."),
                        {placeOf(*items.player, items.player->forecastRect())}};
    case Hint::Ice:
        break;
    }
    return HintFace{tr("Ice"),
                    tr("An iced gem cannot be swapped or matched, and the ice stays after the "
                       "battle. Make a match beside it to melt it.") +
                        ' ' + inkLostToIce,
                    {placeOf(*items.board, items.board->cellRect(*icedCell_))}};
}

} // namespace frostline
