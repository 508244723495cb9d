#pragma once

#include "core/base/random_stream.h"
#include "core/battle/gem_grid.h"
#include "core/battle/ice_sheet.h"
#include "core/combat/refusal.h"

#include <functional>

namespace frostline {

class StateField;

inline constexpr int maxCascades = 50;

/// One step of a swap's cascade.
struct Clearing {
    CellMask cells = 0;
    /// By GemId.
    std::array<int, maxGemKinds> tiles{};
    /// From 1.
    int cascade = 0;
};

/// The match-3 board with its ice. Between calls it is settled: it has no match, and a legal swap.
class Board {
public:
    using Reward = std::function<void(const Clearing&)>;

    Board() = default;
    /// Deals a board for a project whose `board`, `gems` and `ice` have no errors.
    Board(const Project& project, Seed seed);
    /// A board as given, which the caller vouches is settled.
    Board(const Project& project, Seed seed, const GemGrid& gems, IceSheet ice);

    int size() const { return size_; }
    bool contains(Point cell) const;
    const GemGrid& gems() const { return gems_; }
    const IceSheet& ice() const { return ice_; }
    const RandomStream& gemStream() const { return gemStream_; }
    const RandomStream& iceStream() const { return iceStream_; }

    LegalSwaps legalSwaps() const { return gems_.legalSwaps(freeCells()); }
    std::optional<Refusal> refusalOfSwap(Point first, Point second) const;
    /// What a legal swap clears at once: all that a person can be sure of.
    Clearing firstClearing(Point first, Point second) const;

    /// Makes a legal swap. `reward` is called after each step of the cascade, with the board
    /// full again, and may freeze and melt.
    void swap(Point first, Point second, EventLog& log, const Reward& reward);

    /// An enemy's attack: from `ice.minWave` on, it rolls once for ice.
    void sufferAttack(const IceSettings& ice, int wave, EventLog& log);
    /// Lands ice on random cells, `count` times but no more often than the board has cells.
    void freeze(int count, IceCause cause, EventLog& log);
    /// Lands ice on chosen cells, in that order.
    void freezeCells(std::span<const Point> cells, EventLog& log);
    /// Melts layers of ice, oldest first.
    void melt(int layers, EventLog& log);

    /// Does nothing for an action that is not of `Domain::Board`.
    void perform(Action action, int amount, EventLog& log);

    /// For a board that was given, not dealt: takes up its streams after so many words.
    void skipStreamsTo(std::uint32_t gemWords, std::uint32_t iceWords);
    /// So that nothing can be learnt of coming gems and ice from this copy.
    void replaceStreams(RandomStream& chance);

private:
    friend void describe(StateField& field, Board& board, Seed seed);

    template <Action>
    void rule(int amount, EventLog& log) = delete;

    CellMask freeCells() const { return allCells_ & ~ice_.cells(); }
    Clearing matchesIn(const GemGrid& gems, int cascade) const;
    void landIce(Point cell, IceCause cause, EventLog& log);

    void cascade(EventLog& log, const Reward& reward);
    void clear(const Clearing& clearing, EventLog& log);
    void fall(CellMask cleared, EventLog& log);
    void settle(EventLog& log);
    bool reshuffle(EventLog& log);
    bool tryReshuffle(GemGrid& gems);
    void deal(EventLog& log);

    GemGrid gems_;
    IceSheet ice_;
    RandomStream gemStream_;
    RandomStream iceStream_;
    CellMask allCells_ = 0;
    int size_ = 0;
    int kinds_ = 0;
    OnIcedCell onIcedCell_ = OnIcedCell::NoEffect;
    /// While a swap's rewards freeze and melt, the swap itself settles the board afterwards.
    bool swapping_ = false;
};

} // namespace frostline
