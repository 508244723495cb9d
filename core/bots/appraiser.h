#pragma once

#include "core/bots/bot_settings.h"
#include "core/bots/experience.h"

namespace frostline {

class BattleScene;

/// What a position is worth to the player.
struct Appraisal {
    /// If the round were ended there.
    Worth ending = 0;
    /// What the ink, swaps and statuses in hand should add by playing on.
    Worth promise = 0;

    Worth total() const { return ending + promise; }
    bool isFatal() const;
};

/// Tries moves by the real rules, and puts a price on the states that come of them. It looks only
/// at states, never at the effects that led there. One is made for each decision.
class Appraiser {
public:
    Appraiser(const PlayerView& view, const BotSettings& settings, Experience& experience,
              RandomStream& chance);

    const PlayerView& view() const { return view_; }
    const Ruleset& rules() const { return view_.rules(); }
    const BotSettings& settings() const { return settings_; }
    Experience& experience() const { return experience_; }
    RandomStream& chance() const { return chance_; }

    /// Learns from the real battle, and sets the prices for it.
    void observe(const Position& now);

    // Each of these changes the position as the game would. The move must be allowed.
    void begin(Position& position);
    void play(Position& position, const Swap& swap);
    void play(Position& position, const PlayPage& page);
    void play(Position& position, EndRound);
    /// A swap's first match, which is all that is sure. The board keeps its gems and ice.
    void play(Position& position, const Clearing& clearing, int target);
    void play(Position& position, const ItemRules& item, int target);
    /// Only the hazard's effects, as if one went off.
    void playExpiry(Position& position, HazardId hazard);

    /// It plays the enemies' step on `position` itself, since a copy costs as much as that does.
    Appraisal appraise(Position&& position);
    Appraisal appraise(const Position& position) { return appraise(Position(position)); }
    template <class... Move>
    Appraisal after(Position position, const Move&... move) {
        play(position, move...);
        return appraise(std::move(position));
    }

    /// The position as it stands, with nothing for what the enemies are about to do.
    Worth worthOf(const Position& position);
    Worth worthOf(const Benefit& benefit) const;
    Worth worthOfHazards(const CoverSheet& hazards);

    /// What is at stake in a round. The prices of ink, swaps and items are shares of it.
    Worth threat() const { return threat_; }
    Worth inkWorth() const { return inkWorth_; }
    Worth iceWorth() const { return iceWorth_; }
    Worth swapWorth() const { return threat_ / 2; }

    /// How many it has appraised, for searches that have a budget.
    int positionsSeen() const { return positionsSeen_; }

private:
    template <class Act>
    void inScene(Position& position, Act act);
    void setPrices();
    Worth worthOfStatuses(const Actor& actor, bool isFoe);
    Worth promiseOf(const Position& position);

    const PlayerView& view_;
    const BotSettings& settings_;
    Experience& experience_;
    RandomStream& chance_;
    EventLog log_ = EventLog::silent();

    Worth threat_ = 0;
    Worth foeHpWorth_ = 0;
    Worth inkWorth_ = 0;
    Worth iceWorth_ = 0;
    Worth killWorth_ = 0;
    Worth blankCost_ = 0;
    int roundsLeft_ = 1;
    int positionsSeen_ = 0;
};

} // namespace frostline
