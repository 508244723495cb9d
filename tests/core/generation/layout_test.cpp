#include "core/generation/generators/generators.h"
#include "core/generation/layout.h"
#include "core/reachability/reachability.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr Generator generators[] = {Generator::Rooms, Generator::Bsp, Generator::Caves,
                                    Generator::Walk};

Zone zoneOf(Generator generator, int width = 80, int height = 50, int locks = 0) {
    Zone zone;
    zone.generator = generator;
    zone.width = Curve(width);
    zone.height = Curve(height);
    zone.locks = Curve(locks);
    return zone;
}

Result<Layout> layoutOf(const Zone& zone, std::uint64_t seed, int depth = 1) {
    return generateLayout(zone, "crypt", {seed}, depth);
}

/// The first promise that a layout breaks, or nothing.
QString faultOf(const Layout& layout, int locks) {
    const Terrain& terrain = layout.terrain;
    BitGrid interior(terrain.width(), terrain.height());
    interior.fill(interior.bounds().grown(-1));
    if (terrain.walkable().without(interior).any()) {
        return "the border is broken";
    }
    if (terrain.cellsOf(Tile::Start) != std::vector{layout.start} ||
        terrain.cellsOf(Tile::Stairs) != std::vector{layout.stairs}) {
        return "the start or the stairs are misplaced";
    }
    if (floodWithKeys(terrain) != terrain.walkable()) {
        return "the floor is not connected";
    }
    const Grid<int> regions = regionsOf(terrain);
    for (int letter = 0; letter < keyLetterCount; ++letter) {
        const std::vector<Point> found = terrain.cellsOf(lockTile(letter));
        if (found.size() != (letter < locks ? 1U : 0U) ||
            terrain.cellsOf(keyTile(letter)).size() != found.size()) {
            return "a lock or a key is missing or spare";
        }
        const auto shutsIn = [&](Direction side) {
            return regions[found[0] + side] >= 0 &&
                   regions[found[0] + side] != regions[layout.start];
        };
        if (letter < locks && std::ranges::count_if(straightDirections, shutsIn) != 1) {
            return "a lock does not shut in one room";
        }
    }
    return {};
}

/// Each parameter at one of its limits or anywhere between them.
Zone extremeZone(Generator generator, RandomStream& stream) {
    const auto number = [&](int low, int high) {
        const int between = stream.between(low, high);
        return stream.pick(std::array{low, low, high, between, low + (between - low) / 8});
    };
    const int longest = stream.below(25) == 0 ? 512 : 70;
    Zone zone = zoneOf(generator);
    zone.width = Curve(number(16, longest));
    zone.height = Curve(number(16, longest));
    zone.locks = Curve(number(0, 6));
    // The members of a braced list are worked out in order.
    zone.rooms = {Curve(number(1, 500)),
                  Curve(number(2, 64)),
                  Curve(number(2, 64)),
                  Curve(number(0, 100)),
                  {number(0, Chance::one)}};
    zone.bsp = {Curve(number(5, 128)),
                Curve(number(2, 64)),
                Curve(number(0, 100)),
                {number(0, Chance::one)}};
    zone.caves = {{number(0, Chance::one)}, number(0, 20), number(1, 1000)};
    zone.walk = {{number(10'000, 900'000)}, {number(0, Chance::one)}};
    return zone;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryFloorsAreConnected() {
        for (const Generator generator : generators) {
            for (int seed = 0; seed < 140; ++seed) {
                const int locks = seed % 7;
                const Zone zone = zoneOf(generator, 50 + seed / 2, 35 + seed % 20, locks);
                const Result<Layout> layout = layoutOf(zone, seed);
                QVERIFY(layout);
                QCOMPARE(faultOf(*layout, locks), "");
                QVERIFY(squaredDistance(layout->start, layout->stairs) >= 15 * 15);
            }
        }
    }

    void extremesGiveAConnectedFloorOrANamedError() {
        RandomStream stream({1}, Purpose::Preview);
        const QStringList mayBeAtFault{"zones.crypt.rooms.min_size", "zones.crypt.bsp.min_room",
                                       "zones.crypt.caves.wall_chance",
                                       "zones.crypt.caves.min_region", "zones.crypt.locks"};
        for (const Generator generator : generators) {
            int floors = 0;
            for (int seed = 0; seed < 250; ++seed) {
                const Zone zone = extremeZone(generator, stream);
                if (const Result<Layout> layout = layoutOf(zone, seed)) {
                    QCOMPARE(faultOf(*layout, zone.locks.at(1)), "");
                    ++floors;
                } else {
                    const std::string path = layout.problem().path.toString();
                    QVERIFY2(mayBeAtFault.contains(path.c_str()), path.c_str());
                }
            }
            QVERIFY(floors > 80);
        }
    }

    void failureNamesZoneSeedDepthAndParameter() {
        Zone zone = zoneOf(Generator::Rooms);
        zone.rooms.minSize = Curve({{1, 4}, {3, 11}});
        QVERIFY(layoutOf(zone, 7, 2));
        const Problem problem = layoutOf(zone, 7, 3).problem();
        QCOMPARE(problem.kind.code, "generation_failed");
        QCOMPARE(problem.path, (Path{"zones", "crypt", "rooms", "min_size"}));
        QCOMPARE(problem.arguments,
                 (std::vector<std::string>{"crypt", "7", "3", "rooms.min_size"}));
    }

    void failureBlamesTheParameterAtFault() {
        const auto blamed = [](const Zone& zone) {
            return layoutOf(zone, 1).problem().path.back();
        };
        Zone zone = zoneOf(Generator::Bsp, 16, 16);
        zone.bsp.minRoom = Curve(15);
        QCOMPARE(blamed(zone), "min_room");
        zone.bsp.minRoom = Curve(14);
        zone.locks = Curve(1);
        QCOMPARE(blamed(zone), "locks");
        zone.generator = Generator::Caves;
        zone.caves.minRegion = 1000;
        QCOMPARE(blamed(zone), "min_region");
        zone.caves.wallChance = Chance::percent(100);
        QCOMPARE(blamed(zone), "wall_chance");
    }

    void seedAndDepthDecideTheFloor() {
        for (const Generator generator : generators) {
            const Zone zone = zoneOf(generator, 80, 50, 2);
            const Terrain first = layoutOf(zone, 5, 2)->terrain;
            QVERIFY(layoutOf(zone, 6, 2)->terrain != first);
            QVERIFY(layoutOf(zone, 5, 3)->terrain != first);
            QCOMPARE(layoutOf(zone, 5, 2)->terrain, first);
        }
    }

    void doorsAndLocksMoveNothingElse() {
        Zone zone = zoneOf(Generator::Rooms);
        zone.rooms.doorChance = Chance::percent(0);
        const Layout plain = *layoutOf(zone, 3);
        QVERIFY(plain.terrain.cellsOf(Tile::Door).empty());
        zone.rooms.doorChance = Chance::percent(100);
        zone.locks = Curve(3);
        const Layout furnished = *layoutOf(zone, 3);
        QVERIFY(furnished.terrain.cellsOf(Tile::Door).size() >= 8);
        QVERIFY(!plain.terrain.walkable().without(furnished.terrain.walkable()).any());
        QCOMPARE(furnished.start, plain.start);
        QCOMPARE(furnished.stairs, plain.stairs);
    }

    void aLaterKeyIsSometimesBehindAnEarlierLock() {
        int behind = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const Layout layout = *layoutOf(zoneOf(Generator::Caves, 80, 50, 2), seed);
            const BitGrid open = reachableWith(layout.terrain, layout.start, {});
            behind += open.test(layout.terrain.cellsOf(keyTile(1))[0]) ? 0 : 1;
        }
        QVERIFY(behind > 15 && behind < 60);
    }

    void sizeAndRoomCountScaleWithDepth() {
        Zone zone = zoneOf(Generator::Rooms);
        zone.width = Curve({{1, 60}, {5, 100}});
        zone.height = Curve({{1, 40}, {5, 60}});
        zone.rooms.count = Curve({{1, 6}, {5, 18}});
        const std::string id = "crypt";
        for (int depth = 1; depth <= 5; ++depth) {
            const Terrain terrain = layoutOf(zone, 1, depth)->terrain;
            QCOMPARE(terrain.width(), 50 + 10 * depth);
            QCOMPARE(terrain.height(), 35 + 5 * depth);
            RandomStream stream({1}, Purpose::Layout, depth);
            QCOMPARE(std::ssize(generateRooms({zone, id, {1}, depth}, stream)->rooms),
                     3 + 3 * depth);
        }
    }

    void cavesFollowTheWallChanceAndTheMajorityRule() {
        Zone zone = zoneOf(Generator::Caves, 202, 202);
        const std::string id = "crypt";
        const auto caveAfter = [&](int passes) {
            zone.caves = {Chance::percent(45), passes, 1};
            RandomStream stream({1}, Purpose::Layout);
            return generateCaves({zone, id, {1}}, stream)->floor;
        };
        const BitGrid noise = caveAfter(0);
        QVERIFY(std::abs(noise.count() - 22'000) < 400);
        const BitGrid smooth = caveAfter(1);
        for (const Point cell : (noise | noise.inverted()).cells()) {
            const auto open = std::ranges::count_if(
                allDirections, [&](Direction side) { return noise.test(cell + side); });
            QCOMPARE(smooth.test(cell), open >= (noise.test(cell) ? 4 : 5));
        }
    }

    void walkDigsItsShare() {
        Zone zone = zoneOf(Generator::Walk, 52, 42);
        for (const int percent : {1, 35, 90}) {
            zone.walk.floorShare = Chance::percent(percent);
            QCOMPARE(layoutOf(zone, 1)->terrain.walkable().count(), 20 * percent);
        }
    }
};

FROSTLINE_TEST(LayoutTest)
#include "layout_test.moc"
