#pragma once

#include "core/battle/battle.h"
#include "core/battle/forecast.h"
#include "editor/text/effect_text.h"
#include "widgets/battle/board_item.h"
#include "widgets/battle/card.h"
#include "widgets/battle/enemy_item.h"
#include "widgets/battle/legend_item.h"
#include "widgets/battle/line_item.h"

#include <QCoreApplication>

namespace frostline {

/// Turns the core's values into what the battle's widgets draw, for play and for previews.
class BattleFaces {
    Q_DECLARE_TR_FUNCTIONS(BattleFaces)

public:
    static std::vector<GemFace> gems(const Ruleset& rules);
    /// What a line of three of each gem does besides giving ink, and then a caption.
    static std::vector<LegendEntry> gemLegend(const Ruleset& rules);
    /// The draw pile and the discarded pages, each sorted so that it gives no order away.
    static std::vector<LegendEntry> piles(const Ruleset& rules, const Piles& piles);
    static std::vector<HazardFace> hazards(const Ruleset& rules);
    /// The card's amounts are worked out from the `known` values; its tip keeps the formulas.
    static CardFace card(const PageRules& page, bool blanked, const EntityNames& names,
                         const KnownValues& known = {});

    static std::vector<IntentFace> row(const EnemyRules& enemy, const IntentRow& intents,
                                       const EnemyView& view, const Ruleset& rules);
    static SeatFace seat(const EnemyRules& enemy, int slot, int position);
    /// Its Intents show the forecast's amounts.
    static EnemyFace enemy(const Ruleset& rules, const Battle& battle, int slot,
                           const ForecastParts& forecast);
    static std::vector<Badge> playerBadges(const Ruleset& rules, const Actor& player,
                                           const Equipment& equipment);
    static battle_style::Vitals vitals(const Actor& actor);
    /// What a seat does at each omen, as a sentence.
    static QString seatInWords(const Seat& seat);

private:
    static Badge traitBadge(const Ruleset& rules, const TraitRules& trait, EffectContext context,
                            const Actor& owner);
    static void addStatusBadges(std::vector<Badge>& badges, const Ruleset& rules,
                                const Actor& actor);
    static void showAmounts(IntentFace& face, std::span<const SettledEffect> effects,
                            const Ruleset& rules);
    static LegendEntry pile(const Ruleset& rules, const QString& name, std::vector<Card> cards);
};

} // namespace frostline
