#include "core/battle/forecast.h"
#include "core/bots/bot.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// A fight against wisps that sit on 7 and jab for 3, with a deck of one page that moves 3.
Session fightWith(const std::string& effects, Assignments edits = {}, int wisps = 1) {
    edits.insert(edits.begin(), {"enemies.wisp.seat.type=fixed",
                                 "enemies.wisp.intents.pool={\"jab\": {\"effects\": \"damage 3\"}}",
                                 "player.deck={\"lunge\": 12}", "pages.lunge.cost=1",
                                 "pages.lunge.effects=" + effects});
    return {minimalRules(edits), 1, {.enemies = std::vector<std::string>(wisps, "wisp")}};
}

std::optional<Refusal> play(Session& fight, std::optional<int> target = {}) {
    return fight.apply(PlayPage{fight.battle().piles.hand.front(), target});
}

std::vector<int> foeHps(const Session& fight) {
    std::vector<int> hps;
    for (const Foe& foe : fight.battle().foes) {
        hps.push_back(foe.actor.hp);
    }
    return hps;
}

Swap anySwap(const Session& fight) {
    Swap swap;
    fight.state().hero.board.legalSwaps().forEach([&](Point first, Point second) {
        swap = {first, second};
    });
    return swap;
}

} // namespace

class BattleTest : public QObject {
    Q_OBJECT

private slots:
    void roundStartsWithOmenInkAndAHand() {
        Session fight = fightWith("");
        QCOMPARE(fight.take<event::Omen>().front().seat, 7);
        QCOMPARE(fight.battle().marker, 5);
        QCOMPARE(fight.battle().ink, 3);
        QCOMPARE(fight.battle().piles.hand.size(), 5U);
        for (const int ink : {6, 9, 9}) {
            fight.apply(EndRound{});
            QCOMPARE(fight.battle().ink, ink);
            QCOMPARE(fight.battle().piles.hand.size(), 5U);
        }
    }

    void pagePaysMovesCrossesThenRunsItsEffects() {
        Session fight = fightWith("damage 10 * crossings + ink");
        QVERIFY(!play(fight));
        QCOMPARE(fight.battle().marker, 8);
        QCOMPARE(fight.battle().foes[0].row.size(), 1U);
        QCOMPARE(foeHps(fight), (std::vector{40 - 12}));
    }

    void crossingCountsEvenIfTheRowIsEmpty() {
        Session fight = fightWith("", {"enemies.wisp.intents.count=0"});
        play(fight);
        QCOMPARE(fight.battle().crossings, 1);
    }

    void damageIsReducedByDefenceThenAbsorbedByBlock() {
        Session fight = fightWith("block 3", {"player.defence=1", "pages.lunge.inscription=0"});
        play(fight);
        fight.apply(EndRound{});
        const auto hits = fight.take<event::Damaged>();
        QCOMPARE(hits.size(), 2U);
        QCOMPARE(std::tuple(hits[0].defended, hits[0].blocked, hits[0].hpLost),
                 std::tuple(1, 2, 0));
        QCOMPARE(std::tuple(hits[1].defended, hits[1].blocked, hits[1].hpLost),
                 std::tuple(1, 1, 1));
    }

    void blockExpiresWhenItsOwnerNextActs() {
        Session fight =
            fightWith("block 50; damage 1", {"enemies.wisp.intents.pool.jab.effects=block 4",
                                             "pages.lunge.inscription=0"});
        for (int round = 0; round < 2; ++round) {
            play(fight);
            fight.apply(EndRound{});
            QCOMPARE(fight.state().hero.actor.block, 0);
            QCOMPARE(fight.battle().foes[0].actor.block, 8);
        }
        QCOMPARE(foeHps(fight), (std::vector{39}));
    }

    void loseHpIgnoresDefenceAndHealStopsAtFull() {
        Session fight =
            fightWith("block 9; lose_hp 5; heal 2; heal 99 to foe", {"player.defence=9"});
        play(fight);
        QCOMPARE(fight.state().hero.actor.hp, 57);
        QCOMPARE(foeHps(fight), (std::vector{40}));
    }

    void resourceActionsWork() {
        Session fight = fightWith("ink 2; draw 2; swaps 1; strike 1; freeze 5; melt 2",
                                  {"pages.lunge.inscription=0", "ice.on_iced_cell=pick_free"});
        play(fight);
        QCOMPARE(fight.battle().ink, 4);
        QCOMPARE(fight.battle().piles.hand.size(), 6U);
        QCOMPARE(fight.battle().swapsLeft, 2);
        QCOMPARE(fight.battle().foes[0].row.size(), 1U);
        QCOMPARE(fight.state().hero.board.ice().cellCount(), 3);
        fight.apply(EndRound{});
        QCOMPARE(fight.battle().ink, 4);
    }

    void targetsPickAmongAGroup() {
        Session fight = fightWith("damage 1; damage 2 to all; damage 4 to crossed", {}, 3);
        play(fight, 1);
        QCOMPARE(foeHps(fight), (std::vector{34, 33, 34}));
        QCOMPARE(fight.battle().crossings, 3);
        play(fight);
        QCOMPARE(foeHps(fight), (std::vector{31, 31, 32}));
    }

    void deadEnemyIsNoTargetAndDoesNotAct() {
        Session fight = fightWith("damage 40", {"pages.lunge.inscription=0"}, 2);
        play(fight);
        QCOMPARE(play(fight, 0), Refusal::NoSuchTarget);
        fight.apply(EndRound{});
        QCOMPARE(fight.state().hero.actor.hp, 54);
        play(fight);
        QCOMPARE(fight.state().outcome, Outcome::Victory);
    }

    void ifBothSidesDieThePlayerHasLost() {
        Session fight = fightWith("damage 99; lose_hp 99");
        play(fight);
        QCOMPARE(fight.state().outcome, Outcome::Death);
        QCOMPARE(fight.apply(EndRound{}), Refusal::RunOver);
    }

    void blankedPageKeepsCostAndInscriptionAndLosesItsEffects() {
        Session fight = fightWith("damage 5", {"enemies.wisp.intents.pool.jab.effects=blank 7"});
        fight.apply(EndRound{});
        QCOMPARE(fight.take<event::PageBlanked>().size(), 12U);
        play(fight);
        QCOMPARE(fight.battle().ink, 5);
        QCOMPARE(fight.battle().marker, 8);
        QCOMPARE(foeHps(fight), (std::vector{40}));
    }

    void swapGivesInkForEachGemAndRunsEachKindsEffects() {
        Session fight =
            fightWith("", {"battle.ink_cap=999", "enemies.wisp.hp=999",
                           "gems.ward.effects=damage tiles", "gems.quill.effects=damage tiles",
                           "gems.moss.effects=damage tiles", "gems.amber.effects=damage tiles"});
        QVERIFY(!fight.apply(anySwap(fight)));
        int cleared = 0;
        for (const event::GemsCleared& step : fight.take<event::GemsCleared>()) {
            cleared += std::popcount(step.cells);
        }
        QVERIFY(cleared >= 3);
        QCOMPARE(fight.battle().ink, 3 + cleared);
        QCOMPARE(foeHps(fight), (std::vector{999 - cleared}));
        QCOMPARE(fight.apply(anySwap(fight)), Refusal::NoSwapsLeft);
    }

    void theInkOfAGemIsAField() {
        const auto inkFromASwap = [](const std::string& perGem) {
            Session fight = fightWith("", {"battle.ink_cap=999", "battle.ink_per_gem=" + perGem});
            const int before = fight.battle().ink;
            return fight.apply(anySwap(fight)) ? -1 : fight.battle().ink - before;
        };
        QCOMPARE(inkFromASwap("0"), 0);
        QVERIFY(inkFromASwap("1") >= 3);
        QCOMPARE(inkFromASwap("4"), 4 * inkFromASwap("1"));
    }

    void refusedCommandLeavesNoTrace() {
        Session fight = fightWith("", {"pages.lunge.cost=4"});
        fight.log.take();
        const std::uint64_t before = stateHash(fight.game);
        QCOMPARE(play(fight), Refusal::NotEnoughInk);
        QCOMPARE(fight.apply(PlayPage{{PageId(0)}}), Refusal::NotInHand);
        QCOMPARE(fight.apply(Swap{{0, 0}, {1, 1}}), Refusal::NotSideBySide);
        QCOMPARE(fight.apply(Swap{{7, 0}, {8, 0}}), Refusal::NotSideBySide);
        QCOMPARE(fight.apply(Wait{}), Refusal::InBattle);
        QCOMPARE(stateHash(fight.game), before);
        QVERIFY(fight.log.take().empty());
    }

    void hundredRoundsAreAStalemate() {
        Session fight = fightWith("", {"player.defence=3"});
        for (int round = 0; round < 100; ++round) {
            QVERIFY(!fight.apply(EndRound{}));
        }
        QCOMPARE(fight.state().outcome, Outcome::Stalemate);
    }

    void roundAllowsAHundredCommands() {
        Session fight =
            fightWith("draw 1", {"pages.lunge.cost=0", "player.deck={\"lunge\": 99, \"step\": 99}",
                                 "pages.step={\"cost\": 0, \"effects\": \"draw 1\"}"});
        for (int command = 0; command < 100; ++command) {
            QVERIFY(!play(fight));
        }
        QCOMPARE(play(fight), Refusal::TooManyCommands);
        QVERIFY(!fight.apply(EndRound{}));
    }

    void previewMatchesPlayingThePage() {
        Session fight = fightWith("strike 1", {"enemies.wisp.intents.count=3"});
        const PagePreview preview =
            previewPage(fight.game.rules(), fight.state().hero, fight.battle(),
                        {fight.battle().piles.hand.front()});
        QCOMPARE(std::tuple(preview.landing, preview.crossed[0], preview.struck[0], preview.hpLoss),
                 std::tuple(8, true, 2, 3));
    }

    void forecastEqualsDamageTaken() {
        const auto rules = minimalRules(
            {"player.defence=1", "player.hp=150", "ice.spawn_chance=0.6",
             "enemies.wisp.intents.count=3",
             "enemies.wisp.intents.pool.jab.effects=damage distance; freeze 2; blank 1",
             "enemies.wisp.intents.pool.lash.effects=lose_hp 2 to foe; lose_hp 9",
             "enemies.wisp.intents.pool.smash.effects=damage 6 if marker > seat"});
        int rounds = 0;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Session fight(rules, seed,
                          {.wave = 3, .enemies = std::vector<std::string>(1 + seed % 3, "wisp")});
            for (Bot bot(BotKind::Random, {seed}); !fight.state().isOver();) {
                const Command command = bot.nextCommand(PlayerView(fight.game));
                const int expected = fight.state().hero.actor.hp -
                                     forecastHpLoss(*rules, fight.state().hero, fight.battle());
                QVERIFY(!fight.apply(command));
                if (std::holds_alternative<EndRound>(command)) {
                    QCOMPARE(fight.state().hero.actor.hp, expected);
                    ++rounds;
                }
            }
        }
        QVERIFY(rounds > 1000);
    }
};

FROSTLINE_TEST(BattleTest)
#include "battle_test.moc"
