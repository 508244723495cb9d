#include "core/lab/surveys/floor_level.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace frostline;

namespace {

std::shared_ptr<const Ruleset> withLevelAt(const Ruleset& rules, const Level& level, int depth) {
    Project project = rules.project;
    project.levels.edit("made") = level;
    project.zones.edit(rules.zones[rules.atDepth(depth)->zone].id).levels.edit("made") = depth;
    return compile(project, &rules);
}

/// What a floor holds, wherever it is.
auto contentsOf(const Floor& floor) {
    std::multiset<std::tuple<EnemyId, bool, std::size_t>> monsters;
    for (const Monster& monster : floor.monsters) {
        monsters.emplace(monster.enemy, monster.isBoss, monster.patrol.size());
    }
    std::multiset<ItemId> items;
    for (const FloorItem& lying : floor.items) {
        items.insert(lying.item);
    }
    return std::pair(monsters, items);
}

} // namespace

class FloorLevelTest : public QObject {
    Q_OBJECT

private slots:
    void playsAsTheFloorDidWithEveryGenerator() {
        const auto rules = compile(test::sampleProject());
        std::set<Generator> generators;
        for (int depth = 1; depth <= rules->lastDepth(); ++depth) {
            for (std::uint64_t seed = 1; seed <= 40 && !rules->atDepth(depth)->level; ++seed) {
                const Floor floor = *buildFloor(*rules, {seed}, depth);
                generators.insert(rules->zones[floor.zone].design->generator);
                const auto edited = withLevelAt(*rules, levelFrom(*rules, floor), depth);
                QVERIFY(edited->problems().empty());
                const Floor played = *buildFloor(*edited, {seed + 99}, depth);
                QVERIFY(played.terrain == floor.terrain);
                QVERIFY(played.player == floor.player);
                QVERIFY(contentsOf(played) == contentsOf(floor));
            }
        }
        QCOMPARE(generators.size(), namesOf(Generator{}).size());
    }

    void keepsEncountersPatrolsAndCells() {
        const auto rules = test::minimalRules(
            {R"(encounters={"pair": {"enemies": {"rat": 2}}, "trio": {"enemies": {"rat": 3}}})",
             R"(levels={"hall": {"rows": ["<.........", "..........", ".........>"], "monsters": {
                 "2,0": {"enemy": "pair"}, "7,0": {"enemy": "trio"},
                 "1,2": {"enemy": "wisp", "patrol": ["5,2", "5,1"]}}}})",
             R"(zones.cellars.levels={"hall": 1})"});
        const Level level = levelFrom(*rules, *buildFloor(*rules, {1}, 1));
        QCOMPARE(level.monsters.size(), 3U);
        QCOMPARE(level.monsters.find("2,0")->enemy, "pair");
        QCOMPARE(level.monsters.find("7,0")->enemy, "trio");
        QVERIFY(level.monsters.find("1,2")->patrol == std::vector<std::string>({"5,2", "5,1"}));
    }

    void losesNothingOnACrowdedFloor() {
        const auto rules = test::minimalRules(
            {R"(items={"bun": {"effects": "heal 1"}})", "zones.cellars.width=24",
             "zones.cellars.height=24", "zones.cellars.locks=1",
             R"(encounters={"pack": {"enemies": {"rat": 3}}})",
             R"(zones.cellars.monsters={"count": 15, "table": {"pack": 1, "wisp": 1}})",
             R"(zones.cellars.loot={"count": 40, "table": {"bun": 1}})"});
        int made = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            if (const Result<Floor> floor = buildFloor(*rules, {seed}, 1)) {
                const auto edited = withLevelAt(*rules, levelFrom(*rules, *floor), 1);
                QVERIFY(edited->problems().empty());
                QVERIFY(contentsOf(*buildFloor(*edited, {seed}, 1)) == contentsOf(*floor));
                ++made;
            }
        }
        QVERIFY(made > 30);
    }
};

FROSTLINE_TEST(FloorLevelTest)
#include "floor_level_test.moc"
