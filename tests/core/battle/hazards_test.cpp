#include "core/battle/forecast.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr HazardId mine(0);

Assignments bombs() {
    return {R"(hazards.bomb={"moves_with_gem": true, "countdown": 3, "on_expire": "damage 10"})"};
}

/// Swapping (2, 4) and (2, 5) lines up the first three cells of row 5.
Board boardWithHazard(const Ruleset& rules, Point cell) {
    GemGrid gems;
    forEachCell(~CellMask{0},
                [&](Point each) { gems.put(each, GemId(1 + (each.x + 2 * each.y) % 4)); });
    for (const Point each : {Point{0, 5}, {1, 5}, {2, 4}, {4, 7}, {5, 7}, {7, 7}}) {
        gems.put(each, GemId(0));
    }
    CoverSheet hazards;
    hazards.addHazard(cell, mine, *rules.hazards[mine].design);
    return {rules.project, {1}, gems, {}, hazards};
}

/// Where the hazard is after that swap's first match, as "x,y layers"; empty if it is gone.
QString afterFirstMatch(const std::string& design, Point cell) {
    Board board = boardWithHazard(*minimalRules({"hazards.mine=" + design}), cell);
    QString place;
    EventLog log;
    board.swap({2, 4}, {2, 5}, log, [&](const Clearing& step) {
        for (const CoverSheet::Patch& patch :
             step.cascade == 1 ? board.hazards().patches() : CoverSheet::Patches()) {
            place = QString("%1,%2 %3").arg(patch.cell().x).arg(patch.cell().y).arg(patch.layers);
        }
    });
    return place;
}

} // namespace

class HazardsTest : public QObject {
    Q_OBJECT

private slots:
    void whichMatchClearsIt() {
        for (const auto& [by, on, beside] :
             {std::tuple{"on", "", "3,5 1"}, {"beside", "1,5 1", ""}, {"either", "", ""}}) {
            const std::string design = std::string(R"({"cleared_by": ")") + by + "\"}";
            QCOMPARE(afterFirstMatch(design, {1, 5}), on);
            QCOMPARE(afterFirstMatch(design, {3, 5}), beside);
        }
        QCOMPARE(afterFirstMatch(R"({"layers": 3, "moves_with_gem": true})", {1, 5}), "1,5 2");
    }

    void aRiderIsSwappedAndFallsWithItsGem() {
        const std::string rider = R"({"moves_with_gem": true, "cleared_by": "on"})";
        QCOMPARE(afterFirstMatch(rider, {0, 1}), "0,2 1");
        QCOMPARE(afterFirstMatch(rider, {2, 4}), "");
        QCOMPARE(afterFirstMatch(R"({"cleared_by": "on"})", {0, 1}), "0,1 1");
    }

    void itBlocksWhatItSays() {
        const auto refusal = [](const char* design, Point cell) {
            return boardWithHazard(*minimalRules({std::string("hazards.mine=") + design}), cell)
                .refusalOfSwap({2, 4}, {2, 5});
        };
        QCOMPARE(refusal(R"({"blocks_swap": true})", {2, 4}), Refusal::Held);
        QCOMPARE(refusal(R"({"blocks_swap": true})", {0, 5}), std::nullopt);
        QCOMPARE(refusal(R"({"blocks_match": true})", {0, 5}), Refusal::NoMatch);
        QCOMPARE(refusal(R"({"blocks_match": true})", {2, 4}), std::nullopt);
        QCOMPARE(refusal(R"({"blocks_match": true, "moves_with_gem": true})", {2, 4}),
                 Refusal::NoMatch);
    }

    void theListedSwapsAreThoseThatAreAllowedUnderAnyMixOfHazards() {
        Project project = minimalProject();
        for (int kind = 0; kind < 8; ++kind) {
            static_cast<Grip&>(project.hazards.edit("h" + std::to_string(kind))) = {
                (kind & 1) != 0, (kind & 2) != 0, (kind & 4) != 0,
                static_cast<ClearedBy>(kind % 3)};
        }
        const auto rules = compile(project);
        RandomStream stream({1}, Purpose::Preview);
        EventLog log = EventLog::silent();
        Board board(project, {1});
        for (int step = 0; step < trials(600); ++step) {
            board.perform(*rules, {.action = Action::Hazard, .entry = stream.below(8)},
                          step % 50 == 0 ? 64 : 2, log);
            QVERIFY(board.isSettled());
            LegalSwaps allowed;
            std::vector<std::pair<Point, Point>> swaps;
            forEachCell(~CellMask{0}, [&](Point cell) {
                allowed.withEast |=
                    board.refusalOfSwap(cell, cell + Direction::East) ? 0 : maskOf(cell);
                allowed.withSouth |=
                    board.refusalOfSwap(cell, cell + Direction::South) ? 0 : maskOf(cell);
            });
            QVERIFY(allowed == board.legalSwaps());
            allowed.forEach([&](Point first, Point second) { swaps.emplace_back(first, second); });
            const auto [first, second] = stream.pick(swaps);
            board.swap(first, second, log, [](const Clearing&) {});
        }
    }

    void aBombGoesOffAfterItsCountdownAndIsInTheForecast() {
        Session run =
            wispFight(bombs() + duel("hazard bomb", "") +
                      Assignments{R"(statuses.weak={"damage_dealt": 0.5})",
                                  traitOn("enemies.wisp", "battle_start",
                                          "status weak 9 to self; status weak 9"),
                                  traitOn("player", "damaged", "damage 5"), "player.hp=10"});
        run.apply(PlayPage{run.battle().piles.hand.front()});
        for (const int forecast : {0, 0, 10}) {
            QCOMPARE(forecastHpLoss(run.game.rules(), run.state().hero, run.battle()), forecast);
            QCOMPARE(stateText(*readState(stateText(run.game), run.game.sharedRules())),
                     stateText(run.game));
            run.apply(EndRound{});
        }
        QCOMPARE(run.take<event::HazardExpired>().size(), 1U);
        QVERIFY(run.state().hero.killer == Killer(mine));
    }

    void clearingRewardsOnceAndNeverLoops() {
        Session run =
            wispFight(bombs() + duel("hazard bomb 3; clear bomb 2", "") +
                      Assignments{"hazards.bomb.on_clear=damage 4; hazard bomb; clear bomb"});
        run.apply(PlayPage{run.battle().piles.hand.front()});
        QCOMPARE(run.battle().foes[0].actor.hp, 32);
        QCOMPARE(run.state().hero.board.hazards().cellCount(), 1);
    }

    void theyRollApartFromIceAndAZoneSetsBothChances() {
        const auto landings = [](const Assignments& edits) {
            Session run = wispFight(duel("", "damage 0") + edits, 1, 5);
            for (int round = 0; round < 12; ++round) {
                run.apply(EndRound{});
            }
            return std::pair(run.state().hero.board.ice().cells(),
                             run.take<event::HazardSpawned>().size());
        };
        const Assignments icy = {"ice.spawn_chance=0.5"};
        const Assignments both =
            icy + bombs() + Assignments{"hazards.bomb.spawn_chance=1", "hazards.bomb.on_expire="};
        QVERIFY(landings(icy).first != 0);
        QCOMPARE(landings(both), std::pair(landings(icy).first, std::size_t{12}));
        QCOMPARE(landings(both + Assignments{"hazards.bomb.min_wave=6"}).second, 0U);
        QCOMPARE(landings(both + Assignments{"zones.cellars.ice.spawn_chance=0",
                                             "zones.cellars.hazards.bomb=0"}),
                 std::pair(CellMask{0}, std::size_t{0}));
    }

    void longestIsTheLongestLineOfItsKind() {
        GemGrid gems;
        CellMask matched = 0;
        for (const Point cell : {Point{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {2, 3}}) {
            gems.put(cell, GemId(1));
            matched |= maskOf(cell);
        }
        QCOMPARE(gems.longestLine(matched | maskOf({2, 4}), GemId(1)), 4);
        Session run = wispFight({"gems[*].effects=block 100 * longest if cascade == 1"});
        run.state().hero.board.legalSwaps().forEach([&](Point first, Point second) {
            run.apply(Swap{first, second});
        });
        QVERIFY(run.state().hero.actor.block >= 300 && run.state().hero.actor.block % 100 == 0);
    }
};

FROSTLINE_TEST(HazardsTest)
#include "hazards_test.moc"
