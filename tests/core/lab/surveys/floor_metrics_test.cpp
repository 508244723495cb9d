#include "core/grid/paths.h"
#include "core/lab/search/search_names.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

using Counts = std::map<std::string, int>;

FloorMetrics drawn(const std::vector<std::string>& rows) {
    return *measureFloor(*minimalRules(drawnFloor(rows)), {1}, 1);
}

/// Tries every order of fetching keys.
int shortestRoute(const Terrain& terrain, Point from, Point stairs, KeyRing held = {}) {
    BitGrid open = terrain.walkable();
    terrain.fixtures().forEachCell([&](Point cell) {
        open.set(cell, !isLock(terrain.at(cell)) || held.opens(terrain.at(cell)));
    });
    const Grid<int> steps = distancesFrom(open, from);
    int best = steps[stairs] >= 0 ? steps[stairs] : longestRoute;
    terrain.fixtures().forEachCell([&](Point cell) {
        const Tile tile = terrain.at(cell);
        if (isKey(tile) && !held.has(letterIndex(tile)) && steps[cell] >= 0) {
            KeyRing more = held;
            more.add(letterIndex(tile));
            best = std::min(best, steps[cell] + shortestRoute(terrain, cell, stairs, more));
        }
    });
    return best;
}

/// The clumps of wall and chasm, diagonals included, other than the one at the border.
int islandsIn(const Terrain& terrain) {
    BitGrid solid = terrain.walkable().inverted();
    int clumps = 0;
    for (; solid.any(); ++clumps) {
        for (std::vector cells{solid.nthCell(0)}; !cells.empty();) {
            const Point cell = cells.back();
            cells.pop_back();
            solid.set(cell, false);
            for (const Direction direction : allDirections) {
                if (solid.test(cell + direction)) {
                    solid.set(cell + direction, false);
                    cells.push_back(cell + direction);
                }
            }
        }
    }
    return clumps - 1;
}

void countLetters(const std::vector<std::string>& rows, Counts& counts) {
    const auto isOpen = [&](std::size_t x, std::size_t y) {
        return y < rows.size() && x < rows[y].size() && rows[y][x] != '#' && rows[y][x] != '~';
    };
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const int ways =
                isOpen(x - 1, y) + isOpen(x + 1, y) + isOpen(x, y - 1) + isOpen(x, y + 1);
            counts["open_area"] += isOpen(x, y);
            counts["dead_ends"] += isOpen(x, y) && ways == 1;
            counts["doors"] += rows[y][x] == '+';
            counts["chasms"] += rows[y][x] == '~';
            counts["locks"] += rows[y][x] >= 'A' && rows[y][x] <= 'F';
        }
    }
}

Counts countedByHand(const Ruleset& rules, Seed seed, int depth) {
    const Layout layout = *layoutAt(rules, seed, depth);
    const Floor floor = *buildFloor(rules, seed, depth);
    Counts counts = {{"depth", depth},
                     {"route_length", shortestRoute(floor.terrain, floor.player, floor.stairs)},
                     {"loops", islandsIn(floor.terrain)},
                     {"carved", static_cast<int>(layout.carved.cells().size())},
                     {"zone." + rules.zones[floor.zone].id, 1}};
    countLetters(floor.terrain.rows(), counts);
    for (const auto& [id, levelDepth] : rules.zones[floor.zone].design->levels) {
        counts["level." + id] = *levelDepth == depth;
    }
    for (const PlacedVault& vault : layout.vaults) {
        ++counts["vaults"];
        ++counts["vault." + vault.id];
    }
    for (const Monster& monster : floor.monsters) {
        ++counts["monsters"];
        ++counts["enemy." + rules.enemies[monster.enemy].id];
        counts["threat"] += rules.enemies[monster.enemy].design->hp;
    }
    for (const FloorItem& lying : floor.items) {
        ++counts["items"];
        ++counts["item." + rules.items[lying.item].id];
    }
    for (const FloorObject& placed : floor.objects) {
        ++counts["objects"];
        ++counts["object." + rules.objects[placed.object].id];
    }
    return counts;
}

} // namespace

class FloorMetricsTest : public QObject {
    Q_OBJECT

private slots:
    void routeFetchesOnlyTheKeysThatHelp() {
        QCOMPARE(drawn({"a..<A.>"}).routeLength, 9);
        QCOMPARE(drawn({".Aa..<..>"}).routeLength, 3);
        QCOMPARE(drawn({"bA.<.B>", "###a###"}).routeLength, 11);
        QCOMPARE(drawn({"a<A>", "#.#.", "#.#.", "#..."}).routeLength, 4);
    }

    void loopsGoRoundWallsAndChasmsButNotRoundOpenFloor() {
        QCOMPARE(drawn({"<...", "....", "...>"}).loops, 0);
        QCOMPARE(drawn({"<....", ".#.~.", "....>"}).loops, 2);
        QCOMPARE(drawn({"<...", ".#..", "..#.", "...>"}).loops, 1);
        QCOMPARE(drawn({"<.>", "#.#"}).deadEnds, 3);
    }

    void everyNameAgreesWithACountByHand() {
        const auto rules = compile(withAssignments(
            firstSample(), {R"(objects.well={"effects": "heal 1"})",
                            R"(zones.cellars.objects={"count": 2, "table": {"well": 1}})"}));
        const std::vector<SearchName> names = searchNames(*rules, SearchKind::Floors);
        std::set<std::string> seenAboveZero;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            for (int depth = 1; depth <= rules->lastDepth(); ++depth) {
                const FloorMetrics metrics = *measureFloor(*rules, {seed}, depth);
                Counts expected = countedByHand(*rules, {seed}, depth);
                for (const SearchName& name : names) {
                    QVERIFY2(name.valueIn(metrics) == expected[name.key], name.key.c_str());
                    if (expected[name.key] > 0) {
                        seenAboveZero.insert(name.key.substr(0, name.key.find('.')));
                    }
                }
            }
        }
        constexpr std::size_t floorFamilies = 6;
        QCOMPARE(seenAboveZero.size(), namesOf(FloorMetric{}).size() + floorFamilies);
    }
};

FROSTLINE_TEST(FloorMetricsTest)
#include "floor_metrics_test.moc"
