#pragma once

#include "editor/play/battle/battle_stage.h"

// Where things are, in the scene's coordinates.
namespace frostline::test {

inline QPointF cellCentre(const BattleStage& stage, Point cell) {
    return stage.parts().board->mapToScene(stage.parts().board->cellRect(cell).center());
}

inline QPointF cardCentre(const BattleStage& stage, int index) {
    return stage.parts().hand->mapToScene(stage.parts().hand->cardRect(index).center());
}

inline QPointF enemyCentre(const BattleStage& stage, int slot) {
    const EnemyItem& enemy = *stage.parts().enemies[slot];
    return enemy.mapToScene(enemy.portraitRect().center());
}

inline QPointF endRoundCentre(const BattleStage& stage) {
    return stage.parts().endRound->mapToScene(stage.parts().endRound->rect().center());
}

} // namespace frostline::test
