#pragma once

#include "core/battle/battle.h"
#include "widgets/battle/board_item.h"
#include "widgets/battle/card.h"
#include "widgets/battle/enemy_item.h"
#include "widgets/battle/line_item.h"

#include <QCoreApplication>

namespace frostline {

/// Turns the core's values into what the battle's widgets draw, for play and for previews.
class BattleFaces {
    Q_DECLARE_TR_FUNCTIONS(BattleFaces)

public:
    static std::vector<GemFace> gems(const Ruleset& rules);
    static CardFace card(const PageRules& page, bool blanked = false);
    static std::vector<IntentFace> row(const EnemyRules& enemy, const IntentRow& intents,
                                       const EnemyView& view);
    static SeatFace seat(const EnemyRules& enemy, int slot, int position);
    static EnemyFace enemy(const EnemyRules& enemy, const Foe& foe, int slot);
    static battle_style::Vitals vitals(const Actor& actor);
    /// What a seat does at each omen, as a sentence.
    static QString seatInWords(const Seat& seat);
};

} // namespace frostline
