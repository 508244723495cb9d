#pragma once

#include "core/base/random_stream.h"
#include "core/battle/cover_sheet.h"
#include "core/battle/gem_grid.h"
#include "core/combat/refusal.h"

#include <functional>

namespace frostline {

class StateField;

inline constexpr int maxCascades = 50;

/// One step of a swap's cascade.
struct Clearing {
    CellMask cells = 0;
    /// Both by GemId.
    std::array<int, maxGemKinds> tiles{};
    std::array<std::uint8_t, maxGemKinds> longest{};
    /// From 1.
    int cascade = 0;
    Uncovered uncovered;
};

/// The match-3 board with its ice and hazards. Between calls it is settled: it has no match, and a
/// legal swap.
class Board {
public:
    using Reward = std::function<void(const Clearing&)>;

    Board() = default;
    /// Deals a board for a project whose `board`, `gems` and `ice` have no errors.
    Board(const Project& project, Seed seed);
    /// A board as given, which the caller vouches is settled.
    Board(const Project& project, Seed seed, const GemGrid& gems, CoverSheet ice,
          CoverSheet hazards = {});

    int size() const { return size_; }
    bool contains(Point cell) const;
    const GemGrid& gems() const { return gems_; }
    const CoverSheet& ice() const { return ice_; }
    const CoverSheet& hazards() const { return hazards_; }

    LegalSwaps legalSwaps() const { return legalSwapsOf(gems_); }
    bool isSettled() const { return gems_.matches(matchable()) == 0 && legalSwaps().any(); }
    std::optional<Refusal> refusalOfSwap(Point first, Point second) const;
    /// What a legal swap clears at once: all that a person can be sure of.
    /// It leaves `uncovered` empty.
    Clearing firstClearing(Point first, Point second) const;
    /// The hazards as they lie once a swap is made, before anything clears.
    CoverSheet hazardsAfter(Point first, Point second) const;
    /// For an imagined board: does to the hazards what the swap's first clearing would, and no
    /// more.
    void wearHazards(Point first, Point second, Clearing& clearing);

    /// Makes a legal swap. `reward` is called after each step of the cascade, with the board
    /// full again, and may freeze and melt.
    void swap(Point first, Point second, EventLog& log, const Reward& reward);

    /// An enemy's attack: it rolls once for ice and once for each hazard, from their first waves
    /// on.
    void sufferAttack(const Ruleset& rules, int depth, int wave, EventLog& log);
    /// Lands ice on random cells, `count` times but no more often than the board has cells.
    void freeze(int count, IceCause cause, EventLog& log);
    /// Lands ice on chosen cells, in that order.
    void freezeCells(std::span<const Point> cells, EventLog& log);
    /// Melts layers of ice, oldest first.
    Uncovered melt(int layers, EventLog& log);
    /// Does nothing if the cell has a hazard already.
    void placeHazard(const Ruleset& rules, HazardId hazard, Point cell, EventLog& log);
    /// Ends a round: gives the hazards that go off. The caller must `settle` the board afterwards.
    std::vector<HazardId> countDown(EventLog& log) { return hazards_.countDown(log); }
    /// Clears matches, for no reward, and sees to it that there is a legal swap.
    void settle(EventLog& log);
    /// For an action of `Domain::Board`.
    Uncovered perform(const Ruleset& rules, const Effect& effect, int amount, EventLog& log);

    /// So that nothing can be learnt of coming gems, ice and hazards from this copy.
    void replaceStreams(RandomStream& chance);

private:
    friend void describe(StateField& field, Board& board, Seed seed);
    friend void describeStreams(StateField& field, Board& board);

    template <Action>
    Uncovered rule(const Ruleset& rules, const Effect& effect, int amount, EventLog& log) = delete;

    CellMask matchable() const { return allCells_ & ~ice_.cells() & ~hazards_.unmatchable(); }
    CellMask swappable() const { return allCells_ & ~ice_.cells() & ~hazards_.unswappable(); }
    CellMask matchableAfter(Point first, Point second) const;
    LegalSwaps legalSwapsOf(const GemGrid& gems) const;
    Clearing matchesIn(const GemGrid& gems, CellMask free, int cascade) const;
    void landIce(Point cell, IceCause cause, EventLog& log);
    void landHazards(const Ruleset& rules, HazardId hazard, int count, EventLog& log);
    void cascade(EventLog& log, const Reward& reward);
    void clear(Clearing& clearing, EventLog& log);
    void fall(CellMask cleared, EventLog& log);
    bool removeOldestObstacle(EventLog& log);
    bool reshuffle(EventLog& log);
    bool tryReshuffle(GemGrid& gems);
    void deal(EventLog& log);

    GemGrid gems_;
    CoverSheet ice_;
    CoverSheet hazards_;
    RandomStream gemStream_;
    RandomStream iceStream_;
    RandomStream hazardStream_;
    CellMask allCells_ = 0;
    int size_ = 0;
    int kinds_ = 0;
    OnIcedCell onIcedCell_ = OnIcedCell::NoEffect;
    /// While a swap's rewards freeze and melt, the swap itself settles the board afterwards.
    bool swapping_ = false;
};

} // namespace frostline
