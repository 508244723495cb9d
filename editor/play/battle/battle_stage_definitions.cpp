// Where the project defines what a BattleStage shows.

#include "editor/play/battle/battle_stage.h"

namespace frostline {

bool BattleStage::isIdleClick(QPointF place) const {
    const IntentRowItem& row = items_.enemies[target_]->row();
    return row.intentAt(row.mapFromScene(place)).has_value();
}

Path BattleStage::definitionOnEnemy(int slot, QPointF place) const {
    const Foe& foe = battle().foes[slot];
    const IntentRowItem& row = items_.enemies[slot]->row();
    if (const std::optional<int> index = row.intentAt(row.mapFromScene(place))) {
        const EnemyRules& owner = game_->rules().enemies[foe.drawnAs];
        return {"enemies", owner.id, "intents", "pool", owner.intents[foe.row[*index].id].id,
                "effects"};
    }
    return {"enemies", game_->rules().enemies[foe.enemy].id, "hp"};
}

Path BattleStage::definitionOnBoard(Point cell) const {
    for (const CoverSheet::Patch& patch : items_.board->hazards().patches()) {
        if (patch.cell() == cell) {
            return {"hazards", game_->rules().hazards[*patch.hazard].id};
        }
    }
    return hero().board.ice().covers(cell)
               ? Path{"ice"}
               : Path{"gems", game_->rules().gems[items_.board->gemAt(cell)].id, "effects"};
}

Path BattleStage::definitionAt(std::optional<QPointF> place) const {
    if (!game_) {
        return {};
    }
    const Ruleset& rules = game_->rules();
    if (const std::optional<int> card = place
                                            ? items_.hand->cardAt(items_.hand->mapFromScene(*place))
                                            : items_.hand->highlighted()) {
        return {"pages", rules.pages[battle().piles.hand[*card].page].id, "effects"};
    }
    const auto isOn = [&](const BattleItem& item) {
        return item.contains(item.mapFromScene(*place));
    };
    for (int slot = 0; slot < std::ssize(battle().foes); ++slot) {
        if (place ? isOn(*items_.enemies[slot]) : slot == target_) {
            return definitionOnEnemy(slot, place.value_or(QPointF()));
        }
    }
    if (const std::optional<Point> cell =
            items_.board->cellAt(items_.board->mapFromScene(*place))) {
        return definitionOnBoard(*cell);
    }
    if (const std::optional<int> gem = items_.gems->entryAt(items_.gems->mapFromScene(*place));
        gem && *gem < std::ssize(rules.gems)) {
        return {"gems", rules.gems[GemId(*gem)].id, "effects"};
    }
    if (isOn(*items_.line)) {
        return {"enemies", rules.enemies[battle().foes[target_].enemy].id, "seat"};
    }
    return isOn(*items_.player) ? Path{"player", "hp"} : Path();
}

} // namespace frostline
