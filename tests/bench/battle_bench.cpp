#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"
#include "tests/support/fight_tally.h"
#include "tests/support/test_projects.h"

#include <benchmark/benchmark.h>
#include <stdexcept>

namespace frostline::bench {
namespace {

/// Too many for the processor to learn their branches by heart. Every other one has some ice.
std::vector<Board> dealtBoards() {
    const Project project = test::minimalProject();
    EventLog log = EventLog::silent();
    std::vector<Board> boards;
    for (int seed = 0; seed < 512; ++seed) {
        Board& board = boards.emplace_back(project, Seed{static_cast<std::uint64_t>(seed)});
        board.freeze(seed % 2 * (seed % 8), IceCause::Effect, log);
    }
    return boards;
}

/// The plain way to find swaps: make each in an array of gems, and look along the row and the
/// column of its two cells only.
class Scan {
public:
    explicit Scan(const Board& board) : board_(board), gems_(board.gems().cells()) {}

    LegalSwaps legalSwaps() {
        LegalSwaps swaps;
        for (int y = 0; y < board_.size(); ++y) {
            for (int x = 0; x < board_.size(); ++x) {
                swaps.withEast |= isLegal({x, y}, {x + 1, y}) ? maskOf({x, y}) : 0;
                swaps.withSouth |= isLegal({x, y}, {x, y + 1}) ? maskOf({x, y}) : 0;
            }
        }
        return swaps;
    }

private:
    GemId& at(Point cell) { return gems_[indexOfCell(cell)]; }

    bool isFree(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < board_.size() && cell.y < board_.size() &&
               !board_.ice().covers(cell);
    }

    int likeGemsFrom(Point cell, Point step) {
        int count = 0;
        for (Point next = cell + step; isFree(next) && at(next) == at(cell); next = next + step) {
            ++count;
        }
        return count;
    }

    bool isInLine(Point cell) {
        return likeGemsFrom(cell, {-1, 0}) + likeGemsFrom(cell, {1, 0}) >= 2 ||
               likeGemsFrom(cell, {0, -1}) + likeGemsFrom(cell, {0, 1}) >= 2;
    }

    bool isLegal(Point first, Point second) {
        if (!isFree(first) || !isFree(second)) {
            return false;
        }
        std::swap(at(first), at(second));
        const bool makesLine = isInLine(first) || isInLine(second);
        std::swap(at(first), at(second));
        return makesLine;
    }

    const Board& board_;
    std::array<GemId, 64> gems_;
};

Ratio swapsRatio() {
    const std::vector<Board> boards = dealtBoards();
    for (const Board& board : boards) {
        if (Scan(board).legalSwaps() != board.legalSwaps()) {
            throw std::logic_error("The scan and the board disagree about the legal swaps.");
        }
    }
    const auto overBoards = [&boards](auto find) {
        return [boards, find] {
            for (const Board& board : boards) {
                benchmark::DoNotOptimize(find(board));
            }
        };
    };
    return {"finding all legal swaps on 512 boards / a plain scan of them",
            overBoards([](const Board& board) { return board.legalSwaps(); }),
            overBoards([](const Board& board) { return Scan(board).legalSwaps(); }),
            atLeastTimesAsFast(50)};
}

Ratio fightRatio() {
    const Start start = *Start::prepare(test::minimalRules(), {.enemies = {"wisp"}});
    const auto fightNext = [start, seed = std::uint64_t{0}]() mutable {
        EventLog log = EventLog::silent();
        benchmark::DoNotOptimize(playFight(start, {++seed}, BotKind::Greedy, log));
    };
    return {"a greedy fight in the minimal project / a flood fill of a cave", fightNext,
            caveFloodFill(), atMostTimesAsLong(3)};
}

std::vector<Ratio> ratios() {
    return {swapsRatio(), fightRatio()};
}

const Group group("battle", ratios);

} // namespace
} // namespace frostline::bench
