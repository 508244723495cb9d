#pragma once

#include "core/generation/layout.h"
#include "core/replay/replay.h"
#include "core/run/game.h"

#include <array>
#include <map>

namespace frostline {

// What recorded runs show beyond their figures. All of it adds up over runs in bounded memory.

/// A position in one of many runs, which the caller numbers.
struct RunMoment {
    int run = 0;
    int position = 0;
};

/// A step is backtracking if the player has stood in that cell of the floor before.
enum class Footprint { Walked, Backtracked, Died };

std::span<const EnumName> namesOf(Footprint);

/// A level or a vault, or else the generated floor of a seed at a depth.
struct WalkedPlace {
    std::string level;
    std::uint64_t seed = 0;
    int depth = 0;

    friend bool operator<(const WalkedPlace& a, const WalkedPlace& b) {
        return std::tie(a.seed, a.depth, a.level) < std::tie(b.seed, b.depth, b.level);
    }
};

struct PlaceWalks {
    struct Prints {
        std::int64_t count = 0;
        RunMoment first;
    };

    /// A vault's is as it is drawn, however it was turned.
    Terrain terrain;
    std::int64_t runs = 0;
    /// By Footprint.
    std::array<std::map<Point, Prints>, 3> cells;

    const std::map<Point, Prints>& printsOf(Footprint kind) const {
        return cells[static_cast<std::size_t>(kind)];
    }
};

using Walks = std::map<WalkedPlace, PlaceWalks>;

void addWalks(Walks& sum, const Walks& more);

/// Notes where the player of one run goes.
class WalkKeeper {
public:
    /// Generated floors are kept only if `keepsSeed`, since few runs share them.
    WalkKeeper(const Start& start, int run, bool keepsSeed)
        : start_(start), run_(run), keepsSeed_(keepsSeed) {}

    /// At each position in turn.
    void read(const Game& game);
    const Walks& walks() const { return walks_; }

private:
    /// Where a cell of the floor is in a place.
    struct Spot {
        WalkedPlace place;
        const Terrain* terrain = nullptr;
        Point cell;
    };

    void enterFloor(const GameState& state);
    void note(Footprint kind, const GameState& state);
    void note(Footprint kind, const Spot& spot, int position);

    const Start& start_;
    int run_;
    bool keepsSeed_;
    Walks walks_;
    int depth_ = 0;
    /// The place that the whole floor is, if that is kept.
    std::optional<Spot> whole_;
    std::map<Point, Spot> vaultCells_;
    BitGrid walked_;
    std::optional<Point> player_;
};

enum class DecisionKind { Step, Swap, Page, EndOfRound, Item, Choice };

std::span<const EnumName> namesOf(DecisionKind);

/// How long people took over one kind of decision.
struct DecisionTimes {
    struct Slow {
        int milliseconds = 0;
        /// Before the command.
        RunMoment moment;
    };

    std::int64_t count = 0;
    /// How many took each number of tenths of a second. Ten minutes stands for all that is longer.
    std::map<int, std::int64_t> byTenths;
    /// The ten slowest, and the slowest of them first.
    std::vector<Slow> slowest;

    void add(Slow one);
    /// The tenths of a second within which this many percent were made.
    int percentile(int percent) const;
};

using Timings = std::map<DecisionKind, DecisionTimes>;

void addTimings(Timings& sum, const Timings& more);
Timings timingsOf(const Replay& replay, int run);

} // namespace frostline
