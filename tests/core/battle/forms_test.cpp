#include "core/battle/forecast.h"
#include "core/lab/run_trace.h"
#include "core/lab/surveys/odds.h"
#include "core/run/state_description.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments cast() {
    return {R"(enemies.giant={"hp": 30, "attack": 9, "seat": {"type": "chaser", "speed": 1},)"
            R"("intents": {"count": 2, "pool": {"stomp": {"effects": "damage 7"}}}})",
            R"(enemies.aide={"hp": 4, "intents": {"count": 1,)"
            R"("pool": {"nip": {"effects": "damage 1"}}}})"};
}

Session bossFight(const std::string& page, const std::string& intent, const Assignments& edits) {
    return wispFight(cast() + duel(page, intent) + edits);
}

void playAt(Session& run, std::optional<int> target = {}) {
    QVERIFY(!run.apply(PlayPage{run.battle().piles.hand.front(), target}));
}

/// Each foe's id and HP, by slot.
QString foesOf(const Session& run) {
    QStringList foes;
    for (const Foe& foe : run.battle().foes) {
        foes << QString("%1 %2")
                    .arg(run.game.rules().enemies[foe.enemy].id.c_str())
                    .arg(foe.actor.hp);
    }
    return foes.join(", ");
}

int lossByEnding(Session& run) {
    const int before = run.state().hero.actor.hp;
    const int forecast = forecastHpLoss(run.game.rules(), run.state().hero, run.battle());
    run.apply(EndRound{});
    return before - run.state().hero.actor.hp == forecast ? forecast : -999;
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewFormKeepsItsRowAndTakesItsSeatAndPoolFromTheNextOmen() {
        Session run =
            bossFight("damage 5", "damage 2", {traitOn("enemies.wisp", "damaged", "become giant")});
        playAt(run);
        QCOMPARE(foesOf(run), "giant 30");
        QCOMPARE(run.battle().foes[0].actor.attack, 9);
        QCOMPARE(run.battle().foes[0].seat.position, 7);
        QCOMPARE(stateText(*readState(stateText(run.game), run.game.sharedRules())),
                 stateText(run.game));
        QCOMPARE(lossByEnding(run), 2);
        QCOMPARE(run.battle().foes[0].seat.position, 6);
        QCOMPARE(lossByEnding(run), 14);
    }

    void aDeathTraitRaisesItWithFullHpAndItsRow() {
        Session run =
            bossFight("damage 99", "damage 2", {traitOn("enemies.wisp", "death", "become giant")});
        playAt(run);
        QCOMPARE(foesOf(run), "giant 30");
        QCOMPARE(lossByEnding(run), 2);
        playAt(run);
        QCOMPARE(run.state().outcome, Outcome::Victory);
    }

    void aWeaponsTraitLetsNoBossSkipAPhase() {
        const Session run = bossFight("", "",
                                      {traitOn("player", "battle_start", "damage 15"),
                                       traitOn("enemies.wisp", "damaged", "become giant")});
        QCOMPARE(foesOf(run), "giant 25");
    }

    void onceIsSpentOnlyWhenAnEffectRuns() {
        Session run = bossFight("damage 15", "",
                                {traitOn("enemies.wisp", "damaged", "heal 20 if hp < 20", true)});
        for (const char* expected : {"wisp 25", "wisp 30", "wisp 15"}) {
            playAt(run);
            QCOMPARE(foesOf(run), expected);
        }
    }

    void summonsesFillTheRoomAndActFromTheNextOmen() {
        Session run = bossFight("damage 9", "summon aide 9999", {});
        QCOMPARE(lossByEnding(run), 0);
        QCOMPARE(foesOf(run), "wisp 40, aide 4, aide 4");
        playAt(run, 1);
        QCOMPARE(lossByEnding(run), 1);
        QCOMPARE(foesOf(run), "wisp 40, aide 4, aide 4");
    }

    void aSplitTakesTheDeadOnesSlotAndEscapesTheBlowThatCausedIt() {
        Session run = bossFight("damage 99; damage 99 to all", "",
                                {traitOn("enemies.wisp", "death", "summon aide 3")});
        playAt(run);
        QCOMPARE(foesOf(run), "aide 4, aide 4, aide 4");
        QVERIFY(!run.state().isOver());
    }

    void thornsDoNotLetABossSkipItsForm() {
        Session run = bossFight("", "damage 1",
                                {traitOn("player", "damaged", "damage 99"),
                                 traitOn("enemies.wisp", "death", "become giant")});
        QCOMPARE(lossByEnding(run), 1);
        QCOMPARE(foesOf(run), "giant 30");
    }

    void alliesAreTheOthersAndAnswerADeath() {
        Session run = bossFight("damage 4", "damage 1 to allies",
                                {traitOn("enemies.wisp", "battle_start", "summon aide 2"),
                                 traitOn("enemies.aide", "ally_died", "damage 5"),
                                 traitOn("enemies.wisp", "round_end", "damage 10")});
        playAt(run, 2);
        QCOMPARE(run.state().hero.actor.hp, 55);
        QCOMPARE(lossByEnding(run), 11);
        QCOMPARE(foesOf(run), "wisp 40, aide 3, aide 0");
    }

    void iceMeltedAnswersThePlayerAlone() {
        Session run = bossFight("freeze 1; melt 1", "freeze 1; melt 1",
                                {traitOn("enemies.wisp", "ice_melted", "damage 3")});
        playAt(run);
        QCOMPARE(run.state().hero.actor.hp, 57);
        QCOMPARE(lossByEnding(run), 0);
    }

    void endlessFormsEndInAStalemate() {
        Session run = bossFight("damage 99", "",
                                {traitOn("enemies.wisp", "death",
                                         "become wisp; summon wisp 2; lose_hp 99; become wisp")});
        while (!run.state().isOver()) {
            playAt(run);
            run.apply(EndRound{});
        }
        QCOMPARE(run.state().outcome, Outcome::Stalemate);
    }

    void powerHasAnExactMeanAndTheOddsIncludeIt() {
        const Assignments edits = duel("", "damage 3; damage 3") +
                                  Assignments{"enemies.wisp.power=0.9", "player.hp=9999"};
        std::map<int, int> rounds;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            for (Session run = wispFight(edits, seed); !run.state().isOver();) {
                ++rounds[lossByEnding(run)];
            }
        }
        QCOMPARE(rounds[5] + rounds[6], 2000);
        QVERIFY(std::abs(rounds[6] - 800) < 70);
        const auto rules = minimalRules(edits);
        const RowOdds odds(*rules, rules->enemies[*rules->enemies.find("wisp")], 1, {});
        QCOMPARE(odds.meanDamage()[0], 5.4);
        QCOMPARE(odds.distributions()[0].size(), 2U);
        QCOMPARE(odds.distributions()[0][1].chance, 0.4);
    }

    void figuresCountAllFormsAsTheOneThatWasMet() {
        const auto rules = minimalRules(
            cast() + duel("damage 8", "damage 2") +
            Assignments{traitOn("enemies.wisp", "death", "become giant"), "enemies.giant.hp=99"});
        const RunLedger ledger =
            observeRun(*Start::prepare(rules, {.enemies = {"wisp"}}), {1}, BotKind::Greedy).ledger;
        const RunLedger::EnemyEntry& wisp = ledger.enemies[rules->enemies.find("wisp")->index()];
        const RunLedger::EnemyEntry& giant = ledger.enemies[rules->enemies.find("giant")->index()];
        QVERIFY(wisp.battled == 1 && wisp.slain == 1 && wisp.hpTaken > 2);
        QVERIFY(giant.battled == 0 && giant.slain == 0 && giant.hpTaken == 0);
    }

    void inTheDungeonSummonsesAppearNearbyUpToALimitAndDropNothing() {
        Session run(
            minimalRules(drawnFloor({"<r.......>", "..........", "..........", ".........."},
                                    {"enemies.rat.hp=1", "enemies.rat.attack=0", "player.hp=999",
                                     "items.bread={}",
                                     R"(enemies.rat.drops={"chance": 1, "table": {"bread": 1}})",
                                     traitOn("enemies.rat", "death", "summon rat 99")})),
            1);
        run.apply(Move{Direction::East});
        QCOMPARE(run.state().floor->monsters.size(), 24U);
        run.apply(Move{Direction::East});
        QCOMPARE(run.take<event::Died>().size(), 2U);
        QCOMPARE(run.state().floor->monsters.size(), 24U);
        QCOMPARE(run.state().floor->items.size(), 1U);
    }

    void aBossStillBarsTheStairsInItsNextForm() {
        Session run(
            minimalRules(cast() +
                         drawnFloor({"<>"}, {"zones.cellars.last_depth=1", "zones.cellars.boss=rat",
                                             "enemies.rat.hp=1",
                                             traitOn("enemies.rat", "death", "become giant")})),
            1);
        run.apply(Move{Direction::East});
        QCOMPARE(foesOf(run), "giant 30");
        QVERIFY(run.state().floor->areStairsBarred());
    }

    void aFightCanStartAtAnyHp() {
        QCOMPARE(foesOf(Session(minimalRules(), 1, {.enemies = {"wisp"}, .enemyHp = 7})), "wisp 7");
    }
};

FROSTLINE_TEST(FormsTest)
#include "forms_test.moc"
