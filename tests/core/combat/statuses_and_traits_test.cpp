#include "core/battle/forecast.h"
#include "core/content/references.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments statuses() {
    return {R"(statuses.poison={"effects": "lose_hp 2"})", R"(statuses.weak={"damage_dealt": 0.5})",
            R"(statuses.vulnerable={"damage_taken": 1.5})",
            R"(statuses.haste={"harmful": false, "modifiers": {"speed": 50}})",
            R"(statuses.fury={"harmful": false, "modifiers": {"attack": 4, "defence": 1}})"};
}

Session fight(const std::string& page, const std::string& intent, const Assignments& edits = {}) {
    return wispFight(statuses() + duel(page, intent) + edits);
}

void play(Session& run) {
    QVERIFY(!run.apply(PlayPage{run.battle().piles.hand.front()}));
}

/// The player's HP, then the enemy's.
std::pair<int, int> hps(const Session& run) {
    return {run.state().hero.actor.hp, run.battle().foes[0].actor.hp};
}

/// In a corridor, with a draught of these effects to drink.
Session withDraught(const std::string& row, const std::string& effects,
                    const Assignments& edits = {}) {
    Session run(minimalRules(drawnFloor({row}, statuses() +
                                                   Assignments{"items.draught={}",
                                                               "items.draught.effects=" + effects,
                                                               "player.items.draught=1"} +
                                                   edits)),
                1);
    run.apply(UseItem{ItemId(0)});
    return run;
}

} // namespace

class StatusesAndTraitsTest : public QObject {
    Q_OBJECT

private slots:
    void statusTicksAfterAllRowsForItsRoundsOnBothSides() {
        Session run = fight("status poison 2", "status poison 1 if hp == 40");
        play(run);
        for (const auto& expected : {std::pair{58, 38}, {58, 36}, {58, 36}}) {
            run.apply(EndRound{});
            QCOMPARE(hps(run), expected);
        }
        QVERIFY(run.battle().foes[0].actor.statuses.empty());
    }

    void durationIsTheLargerOfNewAndLeft() {
        Session run = fight("status poison 5; status poison 3; status haste 1; status haste 4", "");
        play(run);
        QCOMPARE(run.battle().foes[0].actor.turnsOf(*run.game.rules().statuses.find("poison")), 5);
        QCOMPARE(run.state().hero.actor.turnsOf(*run.game.rules().statuses.find("haste")), 4);
    }

    void damageIsAdjustedByStatusesBeforeDefence() {
        Session run = fight("status weak 2; status vulnerable 2; damage 7", "damage 9",
                            {"player.defence=1", "enemies.wisp.defence=2"});
        play(run);
        QCOMPARE(forecastHpLoss(run.game.rules(), run.state().hero, run.battle()), 3);
        run.apply(EndRound{});
        QCOMPARE(hps(run), std::pair(60 - 3, 40 - 8));
    }

    void modifiersHoldOnlyWhileTheStatusLasts() {
        Session run = fight("status fury 1; damage attack", "damage 3");
        play(run);
        run.apply(EndRound{});
        QCOMPARE(hps(run), std::pair(58, 33));
        QCOMPARE(run.state().hero.actor.attack, 3);
    }

    void cureRemovesTheNamedStatusOrAllHarmfulOnes() {
        Session run = fight("status poison 3 to self; status weak 3 to self; status haste 3; "
                            "status fury 3; cure; cure fury",
                            "");
        play(run);
        QCOMPARE(run.state().hero.actor.statuses.size(), 1U);
        QCOMPARE(run.state().hero.actor.speed, 150);
    }

    void inTheDungeonDurationCountsTheOwnersActions() {
        Session run =
            withDraught("<.....r>", "status poison 2 to self; status poison 2 to all",
                        {"enemies.rat.speed=400", "enemies.rat.attack=0", "enemies.rat.hp=9"});
        QCOMPARE(run.state().floor->monsters.front().actor.hp, 5);
        QCOMPARE(run.state().hero.actor.turnsOf(*run.game.rules().statuses.find("poison")), 1);
    }

    void hasteGivesThreeActionsForTwo() {
        Session run = withDraught("<r>", "status haste 99");
        const int before = run.state().hero.actor.hp;
        for (int action = 0; action < 30; ++action) {
            run.apply(Wait{});
        }
        QCOMPARE(before - run.state().hero.actor.hp, 20);
    }

    void deathByAStatusNamesIt() {
        const Session run = withDraught("<>", "status poison 9 to self", {"player.hp=2"});
        QCOMPARE(run.state().outcome, Outcome::Death);
        QCOMPARE(run.state().hero.killer, Killer(*run.game.rules().statuses.find("poison")));
    }

    void monstersStatusCannotUseThePlayersSide() {
        Session run = fight("status poison 1", "",
                            {"statuses.poison.effects=lose_hp 1 + ink + round; ink 5"});
        play(run);
        run.apply(EndRound{});
        QCOMPARE(hps(run).second, 39);
        QCOMPARE(run.battle().ink, 6);
    }

    void eachTriggerRunsForEitherSide() {
        for (const std::string owner : {"player", "enemies.wisp"}) {
            const auto foeHp = [&](const Session& run) {
                return owner == "player" ? hps(run).second : hps(run).first;
            };
            for (const auto& [trigger, times] : {std::pair{"battle_start", 1},
                                                 {"round_start", 2},
                                                 {"crossed", 1},
                                                 {"damaged", 1},
                                                 {"death", 0}}) {
                Session run =
                    fight("damage 1", "damage 1",
                          {"player.hp=100", "enemies.wisp.hp=100", "enemies.wisp.intents.count=2",
                           "pages.step.inscription=3", traitOn(owner, trigger, "damage 10")});
                play(run);
                run.apply(EndRound{});
                QCOMPARE(foeHp(run), 99 - 10 * times);
            }
        }
    }

    void traitSetsOffNoFurtherTraits() {
        Session run = fight("damage 1", "",
                            {traitOn("player", "damaged", "damage 5"),
                             traitOn("enemies.wisp", "damaged", "damage 7")});
        play(run);
        QCOMPARE(hps(run), std::pair(53, 39));
    }

    void battleEndsAfterDeathTraits() {
        Session run = fight("damage 99", "", {traitOn("enemies.wisp", "death", "damage 99")});
        play(run);
        QCOMPARE(run.state().outcome, Outcome::Death);
    }

    void blockFromBattleStartLastsTheFirstRound() {
        Session run = fight("", "damage 3", {traitOn("player", "battle_start", "block 9")});
        run.apply(EndRound{});
        run.apply(EndRound{});
        QCOMPARE(hps(run).first, 57);
    }

    void enemiesStepReadsIceAsItWasAtItsStart() {
        Session run = fight("status poison 1 to self", "freeze 9",
                            {"statuses.poison.effects=lose_hp 1 + ice"});
        play(run);
        run.apply(EndRound{});
        QCOMPARE(hps(run).first, 59);
    }

    void traitsWorkOnBumpsToo() {
        Drawn run("<r", {"enemies.rat.hp=3", traitOn("enemies.rat", "death", "damage 4")});
        run.turn(Direction::East);
        QCOMPARE(run.state.hero.actor.hp, 56);
    }

    void renamingAStatusRewritesEffectText() {
        const Project project = minimalProject(
            statuses() +
            Assignments{
                "pages.step.effects=damage　１; Status POISON 2; cure poison if hp; cure weak"});
        QCOMPARE(withRenamed(project, {"statuses", "poison"}, "venom").pages.find("step")->effects,
                 "damage　１; Status venom 2; cure venom if hp; cure weak");
        QVERIFY(newIdProblem(project, {"statuses"}, "block"));
    }

    void harmingOneselfSetsThornsOnNobody() {
        const Assignments thorns = {traitOn("player", "damaged", "damage 2"),
                                    traitOn("enemies.wisp", "damaged", "damage 2; block 1"),
                                    R"(statuses.burn={"effects": "damage 1 to self"})"};
        Session dungeon = withDraught("<.....r>", "status burn 2 to self", thorns);
        QCOMPARE(dungeon.state().hero.actor.hp, 59);
        QCOMPARE(dungeon.state().floor->monsters[0].actor.hp, 5);
        QVERIFY(dungeon.take<event::TraitFired>().empty());

        Session battle = fight("status burn 1 to self; status burn 1 to foe", "", thorns);
        const auto [player, wisp] = hps(battle);
        play(battle);
        QVERIFY(!battle.apply(EndRound{}));
        QCOMPARE(hps(battle), std::pair(player - 1, wisp - 1));
        QCOMPARE(battle.take<event::BlockGained>().size(), 1U);
    }

    void aTraitOrAStatusThatDoesNothingIsNotReported() {
        Session run = fight("damage 1; status sleep 9 to foe", "",
                            {traitOn("enemies.wisp", "damaged", "status fury 2 if hp < max_hp - 1"),
                             R"(statuses.sleep={"effects": "heal 1 if hp < 0"})"});
        play(run);
        QVERIFY(run.take<event::TraitFired>().empty());
        play(run);
        QCOMPARE(run.take<event::TraitFired>().size(), 1U);
        QVERIFY(!run.apply(EndRound{}));
        QVERIFY(run.take<event::StatusActed>().empty());
    }
};

FROSTLINE_TEST(StatusesAndTraitsTest)
#include "statuses_and_traits_test.moc"
