#include "core/battle/board.h"

namespace frostline {
namespace {

constexpr int reshufflesPerMelt = 100;
/// Seven deals in ten have a legal swap even on the smallest board with the most kinds of gem.
constexpr int dealBudget = 100;

CellMask squareOf(int size) {
    CellMask cells = 0;
    for (int y = 0; y < size; ++y) {
        cells |= ((CellMask{1} << size) - 1) << indexOfCell({0, y});
    }
    return cells;
}

} // namespace

Board::Board(const Project& project, Seed seed, const GemGrid& gems, CoverSheet ice,
             CoverSheet hazards)
    : gems_(gems), ice_(std::move(ice)), hazards_(std::move(hazards)),
      gemStream_(seed, Purpose::Gems), iceStream_(seed, Purpose::Ice),
      hazardStream_(seed, Purpose::Hazards), allCells_(squareOf(project.board.size)),
      size_(project.board.size), kinds_(static_cast<int>(project.gems.size())),
      onIcedCell_(project.ice.onIcedCell) {}

Board::Board(const Project& project, Seed seed) : Board(project, seed, {}, {}) {
    EventLog log = EventLog::silent();
    deal(log);
}

bool Board::contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_ && cell.y < size_;
}

std::optional<Refusal> Board::refusalOfSwap(Point first, Point second) const {
    if (!contains(first) || !contains(second) || squaredDistance(first, second) != 1) {
        return Refusal::NotSideBySide;
    }
    if (ice_.covers(first) || ice_.covers(second)) {
        return Refusal::Iced;
    }
    if (((maskOf(first) | maskOf(second)) & hazards_.unswappable()) != 0) {
        return Refusal::Held;
    }
    return firstClearing(first, second).cells == 0 ? std::optional(Refusal::NoMatch) : std::nullopt;
}

CoverSheet Board::hazardsAfter(Point first, Point second) const {
    CoverSheet moved = hazards_;
    moved.swapRiders(first, second);
    return moved;
}

CellMask Board::matchableAfter(Point first, Point second) const {
    if ((hazards_.unmatchable() & (maskOf(first) | maskOf(second))) == 0) {
        return matchable();
    }
    return allCells_ & ~ice_.cells() & ~hazardsAfter(first, second).unmatchable();
}

/// The quick way cannot follow a gem into or out of a cell that matches nothing, so those few swaps
/// are tried one by one.
LegalSwaps Board::legalSwapsOf(const GemGrid& gems) const {
    LegalSwaps swaps = gems.legalSwaps(matchable());
    if (hazards_.empty()) {
        return swaps;
    }
    const CellMask loose = swappable();
    const CellMask odd = loose & ~matchable();
    const auto amend = [&](CellMask& legal, CellMask (*back)(CellMask), Direction step) {
        legal &= loose & back(loose);
        forEachCell(loose & back(loose) & (odd | back(odd)), [&](Point cell) {
            GemGrid swapped = gems;
            swapped.swap(cell, cell + step);
            legal |= swapped.matches(matchableAfter(cell, cell + step)) != 0 ? maskOf(cell) : 0;
        });
    };
    amend(swaps.withEast, movedWest, Direction::East);
    amend(swaps.withSouth, movedNorth, Direction::South);
    return swaps;
}

Clearing Board::firstClearing(Point first, Point second) const {
    GemGrid swapped = gems_;
    swapped.swap(first, second);
    return matchesIn(swapped, matchableAfter(first, second), 1);
}

void Board::wearHazards(Point first, Point second, Clearing& clearing) {
    EventLog log = EventLog::silent();
    hazards_.swapRiders(first, second);
    hazards_.wearBy(clearing.cells, log, clearing.uncovered);
}

Clearing Board::matchesIn(const GemGrid& gems, CellMask free, int cascade) const {
    constexpr int shortestLine = 3;
    Clearing clearing{.cells = gems.matches(free), .cascade = cascade};
    clearing.longest.fill(shortestLine);
    forEachCell(clearing.cells, [&](Point cell) {
        if (const GemId gem = gems.at(cell); ++clearing.tiles[gem.index()] == shortestLine + 1) {
            clearing.longest[gem.index()] =
                static_cast<std::uint8_t>(gems.longestLine(clearing.cells, gem));
        }
    });
    return clearing;
}

void Board::swap(Point first, Point second, EventLog& log, const Reward& reward) {
    gems_.swap(first, second);
    hazards_.swapRiders(first, second);
    log.add(event::GemsSwapped{first, second});
    swapping_ = true;
    cascade(log, reward);
    swapping_ = false;
    settle(log);
}

/// Clears matches until there are none. Outside a swap there is no `reward`.
void Board::cascade(EventLog& log, const Reward& reward) {
    for (int step = 1; gems_.matches(matchable()) != 0; ++step) {
        if (step > maxCascades) {
            deal(log);
            return;
        }
        Clearing clearing = matchesIn(gems_, matchable(), reward ? step : 0);
        clear(clearing, log);
        if (reward) {
            reward(clearing);
        }
    }
}

void Board::clear(Clearing& clearing, EventLog& log) {
    log.add(event::GemsCleared{clearing.cells, clearing.cascade});
    ice_.wearBy(clearing.cells, log, clearing.uncovered);
    hazards_.wearBy(clearing.cells, log, clearing.uncovered);
    fall(clearing.cells, log);
}

/// Held gems stay where they are, and the rest of their column falls past them. A rider that has
/// outlasted its gem gets a new one.
void Board::fall(CellMask cleared, EventLog& log) {
    std::vector<event::Fall> falls;
    const auto put = [&](GemId gem, int fromY, Point to) {
        gems_.put(to, gem);
        if (log.listensFor<event::GemsFell>()) {
            falls.push_back({gem, fromY, to});
        }
    };
    forEachCell(cleared & hazards_.ridden(),
                [&](Point cell) { put(GemId(gemStream_.below(kinds_)), cell.y, cell); });
    cleared &= ~hazards_.ridden();
    const CellMask held = (ice_.cells() | hazards_.held()) & ~cleared;
    const CellMask staying = allCells_ & ~held & ~cleared;
    for (int x = 0; x < size_; ++x) {
        const CellMask holes = cleared & (leftColumn << x);
        const int lowestHole = holes == 0 ? -1 : cellOfIndex(63 - std::countl_zero(holes)).y;
        int fromY = lowestHole;
        for (Point to{x, lowestHole}; to.y >= 0; --to.y) {
            if ((held & maskOf(to)) != 0) {
                continue;
            }
            do {
                --fromY;
            } while (fromY >= 0 && (staying & maskOf({x, fromY})) == 0);
            put(fromY >= 0 ? gems_.at({x, fromY}) : GemId(gemStream_.below(kinds_)), fromY, to);
            if (fromY >= 0) {
                hazards_.swapRiders({x, fromY}, to);
            }
        }
    }
    log.add(event::GemsFell{std::move(falls)});
}

/// Each pass that does not end the loop removes a patch, so the loop ends.
void Board::settle(EventLog& log) {
    while (!swapping_) {
        cascade(log, nullptr);
        if (legalSwaps().any() || reshuffle(log)) {
            return;
        }
        if (!removeOldestObstacle(log)) {
            deal(log);
            return;
        }
    }
}

/// A hazard that blocks anything, or else ice. False if there is neither.
bool Board::removeOldestObstacle(EventLog& log) {
    Uncovered unrewarded;
    for (CoverSheet* sheet : {&hazards_, &ice_}) {
        for (const CoverSheet::Patch& patch : sheet->patches()) {
            if (patch.grip.blocksSwap || patch.grip.blocksMatch) {
                sheet->wear(patch, maxLayers, log, unrewarded);
                return true;
            }
        }
    }
    return false;
}

bool Board::reshuffle(EventLog& log) {
    for (int attempt = 0; attempt < reshufflesPerMelt; ++attempt) {
        if (GemGrid shuffled = gems_; tryReshuffle(shuffled)) {
            gems_ = shuffled;
            log.add(event::BoardShuffled{gems_.cells()});
            return true;
        }
    }
    return false;
}

/// Lays the free gems out in a random order, passing over one that would make a line. A plain
/// shuffle would nearly always make some line, and ice would melt for want of luck.
bool Board::tryReshuffle(GemGrid& gems) {
    const CellMask free = matchable();
    boost::container::static_vector<GemId, 64> bag;
    forEachCell(swappable(), [&](Point cell) { bag.push_back(gems.at(cell)); });
    gemStream_.shuffle(bag);
    auto next = bag.begin();
    forEachCell(swappable(), [&](Point cell) {
        const GemKinds unfit = gems.endingLineAt(cell, free);
        const auto fits =
            std::find_if(next, bag.end(), [&](GemId gem) { return !unfit[gem.index()]; });
        if (fits != bag.end()) {
            std::iter_swap(next, fits);
        }
        gems.put(cell, *next++);
    });
    return gems.matches(free) == 0 && legalSwapsOf(gems).any();
}

/// New gems for the free cells, with no match.
void Board::deal(EventLog& log) {
    const CellMask free = matchable();
    for (int attempt = 0; attempt == 0 || (attempt < dealBudget && !legalSwaps().any());
         ++attempt) {
        forEachCell(free | swappable(), [&](Point cell) {
            const GemKinds unfit = gems_.endingLineAt(cell, free);
            boost::container::static_vector<GemId, maxGemKinds> fitting;
            for (int kind = 0; kind < kinds_; ++kind) {
                if (!unfit[kind]) {
                    fitting.emplace_back(kind);
                }
            }
            gems_.put(cell, gemStream_.pick(fitting));
        });
    }
    log.add(event::BoardShuffled{gems_.cells()});
}

void Board::replaceStreams(RandomStream& chance) {
    gemStream_ = chance.fork();
    iceStream_ = chance.fork();
    hazardStream_ = gemStream_;
}

} // namespace frostline
