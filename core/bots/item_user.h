#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

/// Decides when a bot looks in its pack, and when it tries what is unknown.
class ItemUser {
public:
    /// Whether anything has changed that `inDungeon` should look at. It is asked at every step.
    bool needsToLook(const PlayerView& view) const;
    /// Puts on or learns what has proved better, spends an item that little of would be wasted or
    /// that saves much in a skirmish, and tries what is unknown if there are no battles for that.
    std::optional<UseItem> inDungeon(Appraiser& appraiser);

    /// Before a battle's first page, when items cost no time: the same, and what helps the hand.
    std::optional<UseItem> asBattleOpens(Appraiser& appraiser, const Position& now);

private:
    /// What `inDungeon` last saw.
    struct Situation {
        int depth = 0;
        int wave = 0;
        int hpLevel = 0;
        int packSize = 0;
        int statuses = 0;
        int nearVermin = 0;
        int foodLevel = 0;

        static Situation of(const PlayerView& view);
        friend bool operator==(const Situation&, const Situation&) = default;
    };

    std::optional<UseItem> unknownItem(const PlayerView& view, const CarriedItems& pack);

    Situation seen_;
    /// How often an unknown item has been kept back, for want of a wound to try it on.
    int timesKeptBack_ = 0;
};

} // namespace frostline
