#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"
#include "tests/support/test_projects.h"

#include <stdexcept>

namespace frostline::bench {
namespace {

using test::Assignments;
using test::operator+;

constexpr std::array generators = {"rooms", "bsp", "caves", "walk"};

std::string zoneField(const std::string& field, int value) {
    return "zones.cellars." + field + "=" + std::to_string(value);
}

/// Its rooms, monsters and items are in proportion to its area.
Assignments zoneOf(const std::string& generator, int width, int height) {
    const int scale = width * height / (80 * 50);
    return {"zones.cellars.generator=" + generator,
            R"(items.bread={"kind": "food", "effects": "heal 5"})",
            R"(zones.cellars.loot={"table": {"bread": 1}})",
            zoneField("width", width),
            zoneField("height", height),
            zoneField("rooms.count", 12 * scale),
            zoneField("rooms.loops", 2 * scale),
            zoneField("bsp.loops", scale),
            zoneField("monsters.count", 7 * scale),
            zoneField("loot.count", 5 * scale)};
}

/// A vault with a lock, a guard and a prize, two chasms and a locked room.
Assignments features() {
    return {R"(levels.strongroom={"kind": "vault", "rotate": true, "mirror": true,
                "rows": ["#########", "#...#...#", "#...F...+", "#...#...#", "#########"],
                "monsters": {"6,2": {"enemy": "wisp"}}, "items": {"1,1": {"item": "bread"}}})",
            R"(zones.cellars.vaults={"count": 1, "table": {"strongroom": 1}})",
            zoneField("chasms", 2), zoneField("locks", 1)};
}

/// Two loops, three side rooms and two locks.
Assignments twelveRooms() {
    Assignments plan = {"plans.p={}", "zones.cellars.plans.p=1"};
    const std::array<std::pair<int, int>, 13> passages = {{{0, 1},
                                                           {1, 2},
                                                           {2, 3},
                                                           {3, 0},
                                                           {2, 4},
                                                           {3, 5},
                                                           {5, 6},
                                                           {6, 7},
                                                           {7, 5},
                                                           {6, 8},
                                                           {7, 9},
                                                           {9, 10},
                                                           {9, 11}}};
    for (int room = 0; room < 12; ++room) {
        plan.push_back("plans.p.rooms.r" + std::to_string(room) + "={}");
    }
    for (const auto& [from, to] : passages) {
        plan.push_back("plans.p.passages.p" + std::to_string(from) + '_' + std::to_string(to) +
                       R"(={"from": "r)" + std::to_string(from) + R"(", "to": "r)" +
                       std::to_string(to) + R"("})");
    }
    return plan + Assignments{"plans.p.rooms.r0.role=start",  "plans.p.rooms.r11.role=stairs",
                              "plans.p.rooms.r4.key=a",       "plans.p.rooms.r8.key=b",
                              "plans.p.passages.p3_5.lock=A", "plans.p.passages.p9_11.lock=B"};
}

/// A job that builds the floor of a new seed at each call.
std::function<void()> floorBuilder(const Assignments& assignments) {
    const std::shared_ptr<const Ruleset> rules = test::minimalRules(assignments);
    if (const Problems errors = floorErrors(*rules, 1); !errors.empty()) {
        throw std::logic_error(errors.front().path.toString() + " is wrong in a benchmark.");
    }
    return [rules, seed = std::uint64_t{0}]() mutable {
        if (!buildFloor(*rules, {++seed}, 1)) {
            throw std::logic_error("A benchmark's floor could not be generated.");
        }
    };
}

std::vector<Ratio> ratios() {
    const std::function<void()> floodFill = caveFloodFill();
    std::vector<Ratio> all;
    for (const std::string generator : generators) {
        const std::string floor = "a floor of `" + generator + "`";
        const Assignments usual = zoneOf(generator, 80, 50);
        all.push_back({floor + " / a flood fill of a cave", floorBuilder(usual), floodFill,
                       atMostTimesAsLong(6)});
        all.push_back({floor + " with a vault, chasms and locks / a flood fill of a cave",
                       floorBuilder(usual + features()), floodFill, atMostTimesAsLong(6)});
        all.push_back({floor + " of 250 x 160 / one of 80 x 50",
                       floorBuilder(zoneOf(generator, 250, 160)), floorBuilder(usual),
                       atMostTimesAsLong(12)});
    }
    all.push_back({"a floor from a plan of 12 rooms / one of `rooms`",
                   floorBuilder(zoneOf("plan", 80, 50) + twelveRooms()),
                   floorBuilder(zoneOf("rooms", 80, 50)), atMostTimesAsLong(20)});
    return all;
}

const Group group("floor", ratios);

} // namespace
} // namespace frostline::bench
