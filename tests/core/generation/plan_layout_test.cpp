#include "core/content/plan_edits.h"
#include "core/content/references.h"
#include "core/generation/plans/plan_graph.h"
#include "core/run/floor_metrics.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr const char* leverOfA = R"(objects.lever={"opens": "A"})";
constexpr const char* keyBehindLockB = R"({"rows": ["#####", "..Ba#", "#####"]})";
constexpr const char* leverInAGroup =
    R"({"rows": ["..1."], "objects": {"2,0": {"object": "lever"}}})";

using Link = std::tuple<std::string, std::string, std::string>;

/// A tree, and some more passages that leave it planar. Each key lies before its lock.
Plan randomPlan(RandomStream& stream, int mostExtra) {
    std::vector<DrawnRoom> rooms(stream.between(2, 20));
    std::vector<Passage> passages;
    std::vector<int> keyRooms;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        rooms[index].id = "r" + std::to_string(index);
        const bool locks = index > 0 && keyRooms.size() < keyLetterCount && stream.below(5) == 0 &&
                           std::ranges::count(keyRooms, index - 1) == 0;
        if (locks) {
            keyRooms.push_back(index - 1);
        }
        if (index > 0) {
            passages.push_back({rooms[stream.below(index)].id, rooms[index].id,
                                static_cast<LockLetter>(locks ? keyRooms.size() : 0)});
        }
    }
    Plan plan = planOf(rooms, passages);
    for (std::size_t letter = 0; letter < keyRooms.size(); ++letter) {
        plan.rooms.edit(rooms[keyRooms[letter]].id).key = static_cast<KeyLetter>(letter + 1);
    }
    for (int extra = stream.between(0, mostExtra); extra > 0; --extra) {
        Plan more = plan;
        const std::string from = stream.pick(rooms).id;
        addPassage(more, {from, stream.pick(rooms).id});
        plan =
            hasErrors(readPlan(more, "p", [](const std::string&) { return nullptr; }, {}).problems)
                ? plan
                : more;
    }
    return plan;
}

Assignments planZone() {
    return {"zones.cellars.generator=plan", "plans.p={}", "zones.cellars.plans.p=1"};
}

std::shared_ptr<const Ruleset> rulesWith(const Plan& plan, const Assignments& edits = {}) {
    Project project = minimalProject(planZone());
    project.plans.edit("p") = plan;
    return compile(withAssignments(project, edits));
}

/// The cells joined to this one in all eight directions, of those that `isOpen`.
std::set<Point> flood(Point from, const std::function<bool(Point)>& isOpen) {
    std::set<Point> found = {from};
    for (std::vector<Point> open = {from}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        for (const Direction step : allDirections) {
            if (isOpen(cell + step) && found.insert(cell + step).second) {
                open.push_back(cell + step);
            }
        }
    }
    return found;
}

/// From the rows alone: each stretch of corridor, the rooms that it touches, and the locks that
/// cannot be passed by within it.
std::multiset<Link> linksOn(const Layout& layout) {
    const std::vector<std::string> rows = layout.terrain.rows();
    const auto roomAt = [&](Point cell) {
        const auto room = std::ranges::find_if(
            layout.rooms, [&](const PlacedRoom& each) { return each.area.contains(cell); });
        return room != layout.rooms.end() ? room->id : "";
    };
    const auto isCorridor = [&](Point cell) {
        return rows[cell.y][cell.x] != '#' && roomAt(cell).empty();
    };
    const auto roomsBeside = [&](const std::set<Point>& cells) {
        std::set<std::string> rooms;
        for (const Point cell : cells) {
            std::ranges::for_each(allDirections,
                                  [&](Direction step) { rooms.insert(roomAt(cell + step)); });
        }
        rooms.erase("");
        return rooms;
    };
    std::multiset<Link> links;
    std::set<Point> done;
    for (const Point cell : layout.terrain.walkable().cells()) {
        if (!isCorridor(cell) || done.contains(cell)) {
            continue;
        }
        const std::set<Point> corridor = flood(cell, isCorridor);
        done.insert(corridor.begin(), corridor.end());
        const std::set<std::string> rooms = roomsBeside(corridor);
        std::string locks;
        for (const Point lock : corridor) {
            const auto passesBy = [&](Point other) {
                return other != lock && roomsBeside(flood(other, [&](Point next) {
                                            return next != lock && isCorridor(next);
                                        })).size() > 1;
            };
            if (isLock(layout.terrain.at(lock)) && std::ranges::none_of(corridor, passesBy)) {
                locks += rows[lock.y][lock.x];
            }
        }
        links.emplace(rooms.size() == 2 ? *rooms.begin() : "?",
                      rooms.empty() ? "?" : *rooms.rbegin(), locks);
    }
    return links;
}

std::multiset<Link> linksIn(const Plan& plan) {
    std::multiset<Link> links;
    for (const auto& [id, passage] : plan.passages) {
        links.emplace(std::min(passage->from, passage->to), std::max(passage->from, passage->to),
                      passage->lock == LockLetter::None ? "" : keyOf(passage->lock));
    }
    return links;
}

Plan sideLoop() {
    Plan plan = planOf(
        {{"entry"}, {"side"}, {"hall"}, {"exit"}},
        {{"entry", "side"}, {"side", "hall"}, {"hall", "entry"}, {"hall", "exit", LockLetter::A}});
    plan.rooms.edit("side").key = KeyLetter::A;
    return plan;
}

QString problemsOf(const Assignments& edits, const Plan& plan = sideLoop()) {
    QStringList found;
    const auto rules = rulesWith(plan, edits);
    for (const Problem& problem : rules->problems()) {
        found << QString::fromStdString(std::string(problem.kind.code) + ' ' +
                                        problem.path.toString());
    }
    return found.join("; ");
}

} // namespace

class PlanLayoutTest : public QObject {
    Q_OBJECT

private slots:
    /// FROSTLINE_RANDOM_PLANS sets how many are tried, for a longer search.
    void floorsHaveExactlyTheDrawnConnections() {
        const int plans =
            std::max(trials(60), qEnvironmentVariableIntValue("FROSTLINE_RANDOM_PLANS"));
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(plans); ++seed) {
            RandomStream stream({seed}, Purpose::Preview);
            const Plan plan = randomPlan(stream, seed % 10 == 0 ? 12 : 4);
            const Result<Layout> layout = layoutAt(*rulesWith(plan), {seed}, 1);
            QVERIFY2(layout, qPrintable(QString("plan %1").arg(seed)));
            QVERIFY2(linksOn(*layout) == linksIn(plan), qPrintable(QString("plan %1").arg(seed)));
            for (const PlacedRoom& room : layout->rooms) {
                QVERIFY(std::min(room.area.width(), room.area.height()) >= 4);
                const auto isApart = [&](const PlacedRoom& other) {
                    return &other == &room || other.area.clippedTo(room.area.grown(1)).empty();
                };
                QVERIFY(std::ranges::all_of(layout->rooms, isApart));
            }
        }
    }

    void anImpossiblePlanIsExplainedAtItsPlace() {
        QCOMPARE(problemsOf({}), "");
        QCOMPARE(problemsOf({"plans.p.rooms.side.key=none"}),
                 "missing_key plans.p.passages.p4.lock");
        QCOMPARE(problemsOf({"plans.p.rooms.side.key=none", "plans.p.rooms.exit.key=A"}),
                 "key_unreachable plans.p.rooms.exit");
        QCOMPARE(problemsOf({"plans.p.rooms.side.key=none", R"(objects.lever={"opens": "a"})",
                             "plans.p.rooms.side.object=lever"}),
                 "");
        QCOMPARE(problemsOf({"plans.p.rooms.attic={}"}), "plan_disconnected plans.p.rooms.attic");
        QCOMPARE(problemsOf({"plans.p.rooms.entry.role=none"}), "no_start plans.p.rooms");
        QCOMPARE(problemsOf({"plans.p.passages.p1.to=cellar"}),
                 "unknown_room plans.p.passages.p1.to");
        QCOMPARE(problemsOf({R"(plans.p.passages.round={"from": "side", "to": "exit"})"}),
                 "lock_guards_nothing plans.p.passages.p4.lock");
        QCOMPARE(problemsOf({"plans.p.rooms[*].min_size=40"}),
                 "floor_too_small zones.cellars.plans.p");
    }

    void aKeyInAVaultCountsOnlyIfItIsSureAndWithinReach() {
        const auto withVault = [](const std::string& level, const std::string& exitKey) {
            return problemsOf({"plans.p.rooms.side.key=none", "plans.p.rooms.side.vault=den",
                               "levels.den=" + level, "levels.den.kind=vault", leverOfA,
                               "plans.p.rooms.exit.key=" + exitKey});
        };
        QCOMPARE(withVault(keyBehindLockB, "none"), "");
        QVERIFY(withVault(keyBehindLockB, "b").startsWith("key_unreachable plans.p.rooms.side"));
        QCOMPARE(withVault(leverInAGroup, "none"), "missing_key plans.p.passages.p4.lock");
    }

    void passagesThatMustCrossAreNamed() {
        Plan plan = planOf({{"a"}, {"b"}, {"c"}, {"x"}, {"y"}, {"z"}, {"exit"}}, {{"z", "exit"}});
        for (const char* from : {"a", "b", "c"}) {
            std::ranges::for_each(std::array{"x", "y", "z"}, [&](const char* to) {
                addPassage(plan, {from, to});
            });
        }
        const std::vector<std::string> crossing = rulesWith(plan)->plans[PlanId(0)].graph->crossing;
        QVERIFY(crossing.size() == 9 && std::ranges::count(crossing, "p1") == 0);
        QVERIFY(problemsOf({}, plan).startsWith("plan_not_planar"));
    }

    void aFloorThatIsTooSmallFailsWithItsParameter() {
        const auto rules =
            rulesWith(sideLoop(), {"zones.cellars.width=16", "zones.cellars.height=40",
                                   "plans.p.rooms.hall.min_size=15"});
        QCOMPARE(layoutAt(*rules, {1}, 1).problem().path.toString(), "zones.cellars.width");
    }

    void passagesFollowTheirRooms() {
        const Project project = rulesWith(sideLoop())->project;
        const Path hall{"plans", "p", "rooms", "hall"};
        QVERIFY(compile(withRenamed(project, hall, "nave"))->problems().empty());
        QCOMPARE(withDeleted(project, hall).plans.find("p")->passages.size(), 1U);
    }

    void aRequirementHoldsOnEveryFloorOrNamesThePartThatFails() {
        const auto rules = minimalRules(
            {"constants.far={\"value\": 70}",
             "zones.cellars.require=route_length >= $far and (enemy.rat >= 1 or loops > 9)"});
        RequirementTally tally;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const FloorMetrics floor = *measureFloor(*rules, {seed}, 1);
            QVERIFY(floor.routeLength >= 70 &&
                    floor.monsters.contains(*rules->enemies.find("rat")));
            QVERIFY(tally.tryCandidate(*rules, {seed}, 1, 0));
        }
        QVERIFY(tally.rejected.size() == 2 && tally.rejected[0] > 0 && tally.accepted < 30);
        QCOMPARE(
            withRenamed(rules->project, {"enemies", "rat"}, "mouse").zones.find("cellars")->require,
            "route_length >= $far and (enemy.mouse >= 1 or loops > 9)");
        const Problem never =
            layoutAt(*minimalRules({"zones.cellars.require=depth > 0 and locks>5"}), {1}, 1)
                .problem();
        QCOMPARE(never.arguments[4], "locks>5");
        QCOMPARE(minimalRules({"zones.cellars.require=lops > 1"})->problems().front().suggestion,
                 "loops");
        QCOMPARE(minimalRules({"zones.cellars.require=enemy.cat"})->problems().front().kind.code,
                 "unknown_id");
    }
};

FROSTLINE_TEST(PlanLayoutTest)
#include "plan_layout_test.moc"
