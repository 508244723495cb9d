#include "core/run/appearance.h"
#include "core/run/items.h"
#include "core/run/run_actions.h"
#include "core/run/state_description.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments items() {
    return {
        R"(items.axe={"kind": "weapon", "modifiers": {"attack": 4}, "traits": {"spikes": {"trigger": "damaged", "effects": "damage 1"}}})",
        R"(items.knife={"kind": "weapon", "modifiers": {"attack": 1}})",
        R"(items.mail={"kind": "armour", "modifiers": {"defence": 2, "speed": -20}})",
        R"(items.salve={"effects": "heal 10"})",
        R"(items.tonic={"effects": "ink 3; block 2"})",
        R"(items.index={"kind": "scroll", "effects": "identify 1"})",
        R"(items.warp={"kind": "scroll", "effects": "teleport"})",
        R"(items.map={"kind": "scroll", "effects": "reveal"})",
        R"(items.bread={"kind": "food", "effects": "feed 6"})",
        R"(items.dart={"kind": "ammunition", "quantity": 3, "range": 3, "effects": "damage 2"})",
        R"(items.leaf={"kind": "page", "page": "cleave"})"};
}

Session runOn(const std::vector<std::string>& rows, const Assignments& edits,
              std::uint64_t seed = 1) {
    return {minimalRules(drawnFloor(rows, items() + edits)), seed};
}

std::string lying(const std::string& cell, const std::string& item) {
    return "levels.drawn.items." + cell + R"(={"item": ")" + item + "\"}";
}

ItemId idOf(const Session& run, const char* item) {
    return *run.game.rules().items.find(item);
}

std::optional<Refusal> use(Session& run, const char* item, std::optional<int> target = {}) {
    return run.apply(UseItem{idOf(run, item), target});
}

bool knows(const Session& run, const char* item) {
    return isKnown(run.game.rules(), run.state(), idOf(run, item));
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private slots:
    void steppingOnItemsPicksThemUp() {
        Session run = runOn({"<..>"}, {lying("1,0", "dart"), lying("2,0", "dart")});
        QCOMPARE(use(run, "dart"), Refusal::NotCarried);
        run.apply(Move{Direction::East});
        run.apply(Move{Direction::East});
        QCOMPARE(run.state().pack.countOf(idOf(run, "dart")), 6);
        QVERIFY(run.state().floor->items.empty());
    }

    void equipmentChangesStatsAndLendsItsTraits() {
        Session run = runOn({"<r>"}, {"player.weapon=knife", "player.items.axe=1",
                                      "player.items.mail=1", "enemies.rat.hp=99"});
        const Actor& player = run.state().hero.actor;
        QCOMPARE(player.attack, 4);
        use(run, "axe");
        QCOMPARE(player.attack, 7);
        QCOMPARE(run.state().floor->monsters.front().actor.hp, 98);
        use(run, "axe");
        use(run, "mail");
        QCOMPARE(std::tuple(player.attack, player.defence, player.speed), std::tuple(3, 2, 80));
        QCOMPARE(run.state().floor->monsters.front().actor.hp, 98);
    }

    void potionsAndScrollsAreIdentifiedByUse() {
        Session run = runOn({"<...>"}, {lying("1,0", "salve"), lying("2,0", "tonic"),
                                        lying("3,0", "warp"), "player.items.index=1"});
        for (int step = 0; step < 3; ++step) {
            run.apply(Move{Direction::East});
        }
        QVERIFY(knows(run, "index") && knows(run, "bread") && !knows(run, "salve"));
        use(run, "salve");
        QVERIFY(knows(run, "salve") && !knows(run, "tonic"));
        use(run, "index");
        QVERIFY(knows(run, "tonic") && !knows(run, "warp"));
    }

    void appearancesAreShuffledPerRunAndNeverShared() {
        Project project = minimalProject();
        for (int index = 0; index < 30; ++index) {
            project.items.edit("potion" + std::to_string(index));
        }
        const auto rules = compile(project);
        std::set<std::pair<std::string, int>> ofOneRun;
        std::set<int> ofOneItem;
        for (std::size_t index = 0; index < 30; ++index) {
            const Appearance appearance =
                appearanceOf(ItemKind::Potion, appearanceIndex(*rules, {1}, ItemId(index)));
            ofOneRun.emplace(appearance.name, appearance.number);
            ofOneItem.insert(appearanceIndex(*rules, {index}, ItemId(0)));
        }
        QCOMPARE(ofOneRun.size(), 30U);
        QVERIFY(ofOneItem.size() > 12);
    }

    void ammunitionHitsExactlyWhatIsInSightAndRange() {
        Session run = runOn({"r...<~~r", "####.#..", "##r.+..>"},
                            {"player.items.dart=2", "enemies.rat.speed=10"});
        QCOMPARE(use(run, "dart", 0), Refusal::OutOfRange);
        QCOMPARE(use(run, "dart", 2), Refusal::NoSuchTarget);
        QVERIFY(!use(run, "dart"));
        QCOMPARE(run.state().floor->monsters[1].actor.hp, 3);
        QCOMPARE(run.state().pack.countOf(idOf(run, "dart")), 1);
    }

    void thrownHitOpensABattleInWhichItemsWork() {
        Session run = runOn({"<..w>"},
                            {"player.items.dart=2", "player.items.tonic=1", "player.items.warp=1",
                             "player.items.leaf=1", "player.items.map=1", "zones.cellars.sight=3"});
        use(run, "dart");
        for (const char* item : {"dart", "tonic", "warp", "leaf", "map"}) {
            QVERIFY(!use(run, item));
        }
        QCOMPARE(run.battle().foes[0].actor.hp, 36);
        QCOMPARE(run.battle().ink, 6);
        QCOMPARE(run.state().floor->player, Point({0, 0}));
        QVERIFY(run.state().floor->seen.test({4, 0}));
        QCOMPARE(run.state().deck.size(), 11U);
        QCOMPARE(run.battle().piles.discard.size(), 1U);
    }

    void teleportPicksOnlyCellsThatTheKeysHeldCanReach() {
        std::set<int> landings;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Session run = runOn({"...A.a<.bB.>"}, {"player.items.warp=1"}, seed);
            run.apply(Move{Direction::West});
            use(run, "warp");
            landings.insert(run.state().floor->player.x);
        }
        QCOMPARE(landings, (std::set{0, 1, 2, 4, 7}));
    }

    void foodRunsDownAndStarvationHurts() {
        Session run = runOn(
            {"<>"},
            {R"(hunger={"food": 10, "per_action": 2, "hungry_below": 5, "starve_every": 2, "starve_damage": 25})",
             "player.items.bread=1"});
        const auto wait = [&](int actions) {
            for (int action = 0; action < actions; ++action) {
                run.apply(Wait{});
            }
        };
        wait(3);
        QCOMPARE(hungerOf(run.game.rules(), run.state()), HungerLevel::Hungry);
        use(run, "bread");
        QCOMPARE(run.state().food, 8);
        wait(4 + 5);
        QCOMPARE(run.state().hero.actor.hp, 10);
        wait(1);
        QCOMPARE(run.state().hero.killer, Killer(Starvation()));
        QCOMPARE(run.take<event::HungerChanged>().size(), 4U);
    }

    void withoutHungerNobodyEats() {
        Session run = runOn({"<>"}, {"player.items.bread=1"});
        use(run, "bread");
        QCOMPARE(run.state().food, 0);
        QCOMPARE(hungerOf(run.game.rules(), run.state()), HungerLevel::Fed);
    }

    void dropsFollowTheirChanceAndTable() {
        const auto rules = minimalRules(drawnFloor(
            {"<r>"},
            items() +
                Assignments{
                    "enemies.rat.hp=1",
                    R"(enemies.rat.drops={"chance": 0.25, "table": {"dart": 1, "axe": 0}})"}));
        int drops = 0;
        for (std::uint64_t seed = 0; seed < 800; ++seed) {
            Session run(rules, seed);
            run.apply(Move{Direction::East});
            for (const FloorItem& dropped : run.state().floor->items) {
                QCOMPARE(std::tuple(dropped.item, dropped.count, dropped.cell),
                         std::tuple(idOf(run, "dart"), 3, Point{1, 0}));
                ++drops;
            }
        }
        QVERIFY(std::abs(drops - 200) < 40);
    }

    void lootScalesWithDepthAndRarityAndMovesNoMonster() {
        const auto rules = minimalRules(
            items() +
            Assignments{
                "items.axe.rarity=rare", R"(rarity.rare={"1": 0, "3": 50})",
                R"(zones.cellars.loot={"count": {"1": 2, "3": 10}, "table": {"axe": 2, "bread": 3}})"});
        for (const auto& [depth, count, axePercent] : {std::tuple{1, 2, 0}, {3, 10, 25}}) {
            std::ptrdiff_t axes = 0;
            for (std::uint64_t seed = 0; seed < 300; ++seed) {
                const Floor floor = *buildFloor(*rules, {seed}, depth);
                QCOMPARE(std::ssize(floor.items), count);
                axes += std::ranges::count(floor.items, ItemId(0), &FloorItem::item);
            }
            QVERIFY(std::abs(axes / (3 * count) - axePercent) <= axePercent / 8);
        }
        QCOMPARE(buildFloor(*rules, {1}, 3)->monsters.back().cell,
                 buildFloor(*minimalRules(), {1}, 3)->monsters.back().cell);
    }

    void cheatsTakeNoTimeMarkTheRunAndRefuseWhatIsFaulty() {
        Session run = runOn({"<..+..>"}, {R"(enemies.zombie={"hp": 0})"});
        const std::uint64_t honest = stateHash(run.game);
        QCOMPARE(run.apply(Cheat{CheatKind::Spawn, 0, *run.game.rules().findSpawn("zombie")}),
                 Refusal::FaultyDesign);
        QCOMPARE(run.apply(Cheat{CheatKind::GoToDepth, 4}), Refusal::FaultyDesign);
        QCOMPARE(stateHash(run.game), honest);

        run.apply(Cheat{CheatKind::Spawn, 0, *run.game.rules().findSpawn("rat")});
        run.apply(Cheat{CheatKind::Spawn, 0, idOf(run, "dart")});
        run.apply(Cheat{CheatKind::Reveal});
        QCOMPARE(run.state().floor->monsters.front().cell, Point({1, 0}));
        QCOMPARE(run.state().floor->seen.count(), 7);
        QCOMPARE(run.state().hero.actor.hp, 60);
        use(run, "dart");
        run.apply(Wait{});
        run.apply(Cheat{CheatKind::Heal});
        run.apply(Cheat{CheatKind::GoToDepth, 3});
        QCOMPARE(std::tuple(run.state().hero.actor.hp, run.state().depth, run.state().cheated),
                 std::tuple(60, 3, true));
    }
};

FROSTLINE_TEST(ItemsTest)
#include "items_test.moc"
