#include "core/bots/bot.h"
#include "core/lab/arrivals.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

std::shared_ptr<const Ruleset> smallDungeon(const Assignments& more = {}) {
    return minimalRules(
        Assignments{
            "zones.cellars.width=40", "zones.cellars.height=24", "zones.cellars.monsters.count=7",
            "player.hp=30", R"(items.club={"kind": "weapon", "modifiers": {"attack": 2}})",
            R"(zones.cellars.loot={"count": 1, "table": {"club": 1}})",
            R"(enemies.boss={"hp": 70, "intents": {"count": 3, "pool": {"hit": {"effects": "damage 5"}}}})"} +
        more);
}

Start bossFight(const std::shared_ptr<const Ruleset>& rules) {
    return *Start::prepare(
        rules,
        {.depth = 3, .enemies = {"boss"}, .arrivals = *findArrivals(rules, 3, BotKind::Greedy)});
}

} // namespace

class ArrivalsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedHasItsOwnRunsArrivalOrAnothers() {
        const auto rules = smallDungeon();
        const Start fight = bossFight(rules);
        std::set<int> hps;
        int died = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Session run(rules, seed);
            for (Bot bot(BotKind::Greedy, {seed});
                 run.state().depth < 3 && !run.state().isOver();) {
                QVERIFY(!run.apply(bot.nextCommand(PlayerView(run.game))));
            }
            const StartOptions own = fight.forSeed({seed}).options();
            QVERIFY(!own.arrivals && own.wave > 1);
            hps.insert(*own.hp);
            died += run.state().isOver() ? 1 : 0;
            QVERIFY(run.state().isOver() ||
                    (own.hp == run.state().hero.actor.hp && own.wave == run.state().wave &&
                     own.kit->weapon == kitOf(*rules, run.state()).weapon));
        }
        QVERIFY(died > 0 && died < 30 && hps.size() > 8);
    }

    void rangesOfSeedsStillAddUp() {
        Report sum = reportOn(bossFight(smallDungeon()), {{21}, {40}}, BotKind::Greedy);
        sum += reportOn(bossFight(smallDungeon()), {{1}, {20}}, BotKind::Greedy);
        QVERIFY(sum == reportOn(bossFight(smallDungeon()), {{1}, {40}}, BotKind::Greedy));
        QVERIFY(sum.tally({}).amount > 0 && sum.tally({}).amount < 40);
    }

    void optionsOverrideTheirPartAndAnotherVersionDropsWhatItLacks() {
        const auto rules = smallDungeon({"player.weapon=club"});
        Arrivals arrivals = **findArrivals(rules, 2, BotKind::Greedy);
        arrivals.replaced = {KitPart::Deck};
        const StartOptions options{.depth = 2,
                                   .kit = Kit{{{"step", 3}}},
                                   .hp = 7,
                                   .arrivals = std::make_shared<Arrivals>(arrivals)};
        const StartOptions own = withArrival(options, *rules, {1});
        QVERIFY(own.hp == 7 && own.kit->deck == options.kit->deck && own.kit->weapon == "club");
        QCOMPARE(withArrival(options, *minimalRules(), {1}).kit->weapon, "");
    }

    void whatStopsRunsIsSaidAndNothingStandsIn() {
        const FoundArrivals few = findArrivals(
            smallDungeon({"player.hp=1", "enemies.rat.speed=400", "enemies.rat.hp=99"}), 3,
            BotKind::Random);
        QVERIFY(!few && few.problem().kind.code == "no_arrivals");
        QCOMPARE(findArrivals(smallDungeon({"enemies.rat.hp=0"}), 2, BotKind::Greedy)
                     .problem()
                     .path.toString(),
                 "enemies.rat.hp");
        QVERIFY(!findArrivals(smallDungeon(), 4, BotKind::Greedy));
        QVERIFY(findArrivals(smallDungeon({"enemies.rat.hp=0"}), 1, BotKind::Greedy));
    }

    void arrivalsAreKeptUntilAnEditCanReachThem() {
        ArrivalsCache cache;
        const auto found = [&](const Assignments& edits) {
            return *cache.find(smallDungeon(edits), 3, BotKind::Greedy, {});
        };
        const auto first = found({});
        QVERIFY(found({"enemies.boss.hp=99", "enemies.rat.name=Ratty"}) == first);
        QVERIFY(found({"enemies.rat.hp=6"}) != first);
    }
};

FROSTLINE_TEST(ArrivalsTest)
#include "arrivals_test.moc"
