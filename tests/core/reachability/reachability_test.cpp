#include "core/reachability/exploration.h"
#include "core/reachability/reachability.h"
#include "tests/support/test_files.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <set>

using namespace frostline;
using namespace frostline::test;
using Words = std::vector<std::string>;

namespace {

/// Each problem as its code, cell and arguments.
Words problemsOf(std::string_view level) {
    Words summaries;
    for (const Problem& problem : checkReachability(terrainFrom(level)).problems) {
        std::string summary(problem.kind.code);
        if (problem.cell) {
            summary +=
                ' ' + std::to_string(problem.cell->x) + ',' + std::to_string(problem.cell->y);
        }
        for (const std::string& argument : problem.arguments) {
            summary += ' ' + argument;
        }
        summaries.push_back(summary);
    }
    return summaries;
}

} // namespace

class ReachabilityTest : public QObject {
    Q_OBJECT

private slots:
    void sampleLevelsGiveTheExpectedResults() {
        const auto levels = nlohmann::json::parse(readSource("tests/data/levels/expected.json"));
        QVERIFY(!levels.empty());
        for (const auto& [name, expected] : levels.items()) {
            const Reachability result = checkReachability(
                terrainFrom(readSource("tests/data/levels/" + QString::fromStdString(name))));
            std::set<std::string> codes;
            for (const Problem& problem : result.problems) {
                codes.emplace(problem.kind.code);
            }
            const nlohmann::json found = {{"ok", result.ok()},
                                          {"walkable", result.walkable},
                                          {"reachable", result.reachable},
                                          {"codes", codes}};
            QVERIFY2(found == expected, (name + found.dump()).c_str());
        }
    }

    void problemsNameTheCellAndTheLock() {
        QCOMPARE(problemsOf("<.A.a>"), (Words{"key_unreachable 4,0 a A", "stairs_unreachable 5,0 A",
                                              "unreachable_cells 2,0 4 A"}));
        QCOMPARE(problemsOf("<a>AB.b"),
                 (Words{"key_unreachable 6,0 b B", "unreachable_cells 4,0 3 B"}));
        QCOMPARE(problemsOf("<>C"), (Words{"missing_key 2,0 C c", "unreachable_cells 2,0 C"}));
        QCOMPARE(problemsOf("<>#a.~."), (Words{"key_unreachable 3,0 a", "unreachable_cells 3,0 2",
                                               "unreachable_cells 6,0"}));
    }

    void needsExactlyOneStart() {
        QCOMPARE(problemsOf("..>"), Words{"no_start"});
        QCOMPARE(problemsOf("<><"), Words{"several_starts 2,0"});
        QCOMPARE(checkReachability(terrainFrom("..>")).reachable, 0);
    }

    void keysComeInTheOrderOfCollection() {
        const Terrain terrain = terrainFrom(">BbA<cCCa");
        QVERIFY(checkReachability(terrain).ok());
        QCOMPARE(Exploration(terrain, {4, 0}).keyOrder(), (std::vector{2, 0, 1}));
    }

    void agreesWithAFloodFillOnRandomLevels() {
        RandomStream stream({1}, Purpose::Preview);
        const std::string_view tiles = "#~+abcAABBCCD";
        for (int round = 0; round < 1000; ++round) {
            const int width = stream.between(1, round % 4 == 0 ? 140 : 12);
            Terrain terrain(randomCells(width, 7, 75, stream));
            for (const Point cell : randomCells(width, 7, 20, stream).cells()) {
                terrain.set(cell, static_cast<Tile>(stream.pick(tiles)));
            }
            terrain.set(randomCell(terrain.walkable(), stream), Tile::Start);
            const Reachability result = checkReachability(terrain);
            QCOMPARE(result.reachableCells, floodWithKeys(terrain));
            QCOMPARE(result.reachable, result.reachableCells.count());
        }
    }

    void reachableWithUsesOnlyTheKeysHeld() {
        const Terrain terrain = terrainFrom("<aA.B.");
        KeyRing held;
        QCOMPARE(reachableWith(terrain, {0, 0}, held).count(), 2);
        held.add(0);
        QCOMPARE(reachableWith(terrain, {0, 0}, held).count(), 4);
        QCOMPARE(reachableWith(terrain, {5, 0}, held).count(), 1);
        QVERIFY(!reachableWith(terrain, {-1, 0}, held).any());
    }

    void regionsAreSplitByLocksButNotByDoors() {
        const Grid<int> regions = regionsOf(terrainFrom(".+.A.#."));
        QVERIFY(std::ranges::equal(regions.row(0), std::array{0, 0, 0, -1, 1, -1, 2}));
    }
};

FROSTLINE_TEST(ReachabilityTest)
#include "reachability_test.moc"
