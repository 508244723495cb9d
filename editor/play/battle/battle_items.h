#pragma once

#include "core/battle/battle.h"
#include "widgets/battle/board_item.h"
#include "widgets/battle/controls.h"
#include "widgets/battle/enemy_item.h"
#include "widgets/battle/hand_item.h"
#include "widgets/battle/hint_item.h"
#include "widgets/battle/legend_item.h"
#include "widgets/battle/line_item.h"
#include "widgets/battle/player_item.h"

namespace frostline {

/// The parts of a battle's picture and where they lie. The scene owns them.
struct BattleItems {
    /// They are laid out for this size, and the view scales them.
    static constexpr QSizeF size{1000, 650};

    explicit BattleItems(QGraphicsScene& scene);

    /// Shares the enemies' room between so many panels, and hides the rest.
    void layOutEnemies(int count) const;

    /// The parent of all the others: moving it shakes the screen.
    QGraphicsObject* root;
    std::array<EnemyItem*, maxFoes> enemies{};
    LineItem* line;
    MessageItem* message;
    HandItem* hand;
    LegendItem* piles;
    BoardItem* board;
    LegendItem* gems;
    PlayerItem* player;
    ButtonItem* takeBack;
    ButtonItem* endRound;
    HintItem* hint;
};

} // namespace frostline
