#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

/// A board with no match and, at the bottom right, a legal swap, under the given rows: digits for
/// gems, and `.` for the pattern that lies beneath, which uses the gems from 1 up.
Board boardWith(const std::vector<std::string>& rows, const std::vector<Point>& iced,
                const Assignments& edits = {}) {
    GemGrid gems;
    forEachCell(~CellMask{0}, [&](Point cell) {
        const bool isGiven = cell.y < std::ssize(rows) && cell.x < std::ssize(rows[cell.y]) &&
                             rows[cell.y][cell.x] != '.';
        gems.put(cell, GemId(isGiven ? rows[cell.y][cell.x] - '0' : 1 + (cell.x + 2 * cell.y) % 4));
    });
    for (const int x : {4, 5, 7}) {
        gems.put({x, 7}, GemId(0));
    }
    CoverSheet ice;
    for (const Point cell : iced) {
        ice.addIceLayer(cell);
    }
    return {minimalProject(edits), {1}, gems, ice};
}

/// The ice that is left after a swap's first match.
CoverSheet iceAfterFirstMatch(Board& board, Point first, Point second) {
    CoverSheet ice;
    EventLog log;
    board.swap(first, second, log,
               [&](const Clearing& step) { ice = step.cascade == 1 ? board.ice() : ice; });
    return ice;
}

bool hasLineByScan(const GemGrid& gems, const Board& board) {
    const auto isFreeLike = [&](Point cell, Point other) {
        return board.contains(cell) && !board.ice().covers(cell) && gems.at(cell) == gems.at(other);
    };
    bool found = false;
    forEachCell(~CellMask{0}, [&](Point cell) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            found = found || (isFreeLike(cell, cell) && isFreeLike(cell + step, cell) &&
                              isFreeLike(cell + step + step, cell));
        }
    });
    return found;
}

std::set<std::pair<Point, Point>> swapsByScan(const Board& board) {
    std::set<std::pair<Point, Point>> swaps;
    forEachCell(~board.ice().cells(), [&](Point cell) {
        for (const Point other : {cell + Direction::East, cell + Direction::South}) {
            if (board.contains(other) && !board.ice().covers(other)) {
                GemGrid gems = board.gems();
                gems.swap(cell, other);
                if (hasLineByScan(gems, board)) {
                    swaps.emplace(cell, other);
                }
            }
        }
    });
    return swaps;
}

std::vector<event::IceSpawned> landings(const std::string& rule, int times) {
    Board board(minimalProject({"ice.on_iced_cell=" + rule}), {1});
    EventLog log;
    board.freezeCells(std::vector<Point>(times, {2, 2}), log);
    return Session::eventsOf<event::IceSpawned>(log.take());
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void icedGemCannotBeSwappedFromEitherSide() {
        QVERIFY(!boardWith({"00.0"}, {}).refusalOfSwap({2, 0}, {3, 0}));
        for (const Point iced : {Point{2, 0}, Point{3, 0}}) {
            QCOMPARE(boardWith({"00.0"}, {iced}).refusalOfSwap({2, 0}, {3, 0}), Refusal::Iced);
            QCOMPARE(boardWith({"00.0"}, {iced}).refusalOfSwap({3, 0}, {2, 0}), Refusal::Iced);
        }
    }

    void icedGemMatchesNothing() {
        QCOMPARE(boardWith({"00.0"}, {{1, 0}}).refusalOfSwap({2, 0}, {3, 0}), Refusal::NoMatch);
    }

    void matchMeltsBesideButNotDiagonallyOrRoundTheEdge() {
        // The match is the last three cells of row 2.
        for (const auto& [cell, melts] : {std::pair{Point{4, 2}, true},
                                          {{6, 1}, true},
                                          {{7, 3}, true},
                                          {{4, 1}, false},
                                          {{4, 3}, false},
                                          {{0, 3}, false},
                                          {{0, 2}, false},
                                          {{6, 0}, false}}) {
            Board board = boardWith({"", ".....0", "......00"}, {cell});
            QCOMPARE(iceAfterFirstMatch(board, {5, 1}, {5, 2}).covers(cell), !melts);
        }
    }

    void everyCellOfALongMatchMeltsOneLayer() {
        Board board = boardWith({"", "...0", ".00.00", "...0", "...0"},
                                {{0, 2}, {6, 2}, {3, 5}, {2, 3}, {2, 3}, {2, 3}});
        const CoverSheet ice = iceAfterFirstMatch(board, {3, 1}, {3, 2});
        QCOMPARE(ice.cellCount(), 1);
        QCOMPARE(ice.layersAt({2, 3}), 2);
    }

    void columnFallsPastAnIcedGem() {
        Board board = boardWith({"0", "4", "2", "", "00.0"}, {{0, 1}});
        const GemGrid before = board.gems();
        GemGrid after;
        EventLog log;
        board.swap({2, 4}, {3, 4}, log,
                   [&](const Clearing& step) { after = step.cascade == 1 ? board.gems() : after; });
        QCOMPARE(after.at({0, 4}), before.at({0, 3}));
        QCOMPARE(after.at({0, 2}), GemId(0));
        QCOMPARE(after.at({0, 1}), GemId(4));
    }

    void matchOutsideASwapClearsWithoutReward() {
        Board board = boardWith({"000"}, {{1, 0}});
        EventLog log;
        board.melt(1, log);
        const event::GemsCleared cleared =
            Session::eventsOf<event::GemsCleared>(log.take()).front();
        QCOMPARE(cleared.cells, CellMask{0b111});
        QCOMPARE(cleared.cascade, 0);
    }

    void iceOnIceIsTheDesignersChoice() {
        QCOMPARE(landings("no_effect", 2).back().layers, 1);
        QCOMPARE(landings("stack", 3).back().layers, 3);
        QVERIFY(landings("pick_free", 2).back().cell != Point({2, 2}));
    }

    void withNoLegalSwapTheOldestIceMelts() {
        Board board(minimalProject(), {1});
        std::vector<Point> cells;
        forEachCell(~CellMask{0}, [&](Point cell) { cells.insert(cells.begin(), cell); });
        EventLog log;
        board.freezeCells(cells, log);
        QCOMPARE(Session::eventsOf<event::IceMelted>(log.take()).front().cell, Point({7, 7}));
        QVERIFY(board.legalSwaps().any());
        QVERIFY(board.ice().cellCount() > 40);
    }

    void boardStaysSettledUnderRandomIce() {
        int cascadeMelts = 0;
        for (std::uint64_t seed = 0; seed < 64; ++seed) {
            Project project =
                minimalProject({"board.size=" + std::to_string(5 + seed % 4),
                                seed % 2 == 0 ? "ice.on_iced_cell=stack" : "gems.moss=null"});
            for (std::uint64_t extra = 0; extra < seed % 3; ++extra) {
                project.gems.edit("extra" + std::to_string(extra));
            }
            Board board(project, {seed});
            RandomStream stream({seed}, Purpose::Preview);
            EventLog log;
            for (int turn = 0; turn < 40; ++turn) {
                std::vector<std::pair<Point, Point>> swaps;
                board.legalSwaps().forEach(
                    [&](Point first, Point second) { swaps.emplace_back(first, second); });
                QVERIFY(!hasLineByScan(board.gems(), board) && !swaps.empty());
                QVERIFY(std::set(swaps.begin(), swaps.end()) == swapsByScan(board));

                const auto [first, second] = stream.pick(swaps);
                CoverSheet before = board.ice();
                board.swap(first, second, log, [&](const Clearing& step) {
                    forEachCell(before.cells(), [&](Point cell) {
                        const int melted = (neighbours(maskOf(cell)) & step.cells) != 0 ? 1 : 0;
                        QCOMPARE(board.ice().layersAt(cell), before.layersAt(cell) - melted);
                        cascadeMelts += step.cascade > 1 ? melted : 0;
                    });
                    before = board.ice();
                });
                board.freeze(stream.below(7), IceCause::Effect, log);
            }
        }
        QVERIFY(cascadeMelts > 100);
    }

    void attacksSpawnIceAtItsRateFromWaveThreeAndNeverBefore() {
        const auto rules =
            minimalRules({"player.defence=99",
                          "enemies.wisp.intents.pool.lash.effects=block 1; lose_hp 0 to foe"});
        for (const int wave : {1, 2, 3}) {
            int attacks = 0;
            std::vector<LoggedEvent> events;
            for (std::uint64_t seed = 1; seed <= 500; ++seed) {
                Session fight(rules, seed, {.wave = wave, .enemies = {"wisp"}});
                for (int round = 0; round < 9; ++round) {
                    fight.apply(EndRound{});
                }
                std::ranges::move(fight.log.take(), std::back_inserter(events));
            }
            for (const auto& fired : Session::eventsOf<event::IntentFired>(events)) {
                attacks += wave >= 3 && fired.intent != IntentId(1) ? 1 : 0;
            }
            const auto spawned = Session::eventsOf<event::IceSpawned>(events);
            QCOMPARE(std::ssize(Session::eventsOf<event::IceRolled>(events)), attacks);
            QVERIFY(std::abs(std::ssize(spawned) - attacks / 10) <= attacks / 80);
        }
    }

    void iceLandsOnEveryCellAlike() {
        const Project project = minimalProject({"board.size=5"});
        std::map<Point, int> counts;
        for (std::uint64_t seed = 1; seed <= 10'000; ++seed) {
            Board board(project, {seed});
            EventLog log = EventLog::silent();
            board.freeze(1, IceCause::Attack, log);
            forEachCell(board.ice().cells(), [&](Point cell) { ++counts[cell]; });
        }
        QCOMPARE(counts.size(), 25U);
        for (const auto& [cell, count] : counts) {
            QVERIFY(std::abs(count - 400) < 80);
        }
    }
};

FROSTLINE_TEST(BoardTest)
#include "board_test.moc"
