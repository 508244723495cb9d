#include "core/battle/forecast.h"
#include "core/bots/bot.h"
#include "core/run/previews.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Calls `check` in each state of battle that a bot meets in the first floors of some runs.
void inManyBattles(const std::function<void(const Game&)>& check) {
    const auto rules = compile(firstSample(inventions()));
    for (int seed = 0; seed < trials(20); ++seed) {
        Session run(rules, seed, {.depth = 1 + seed % 6});
        Bot bot(BotKind::Greedy, run.state().seed);
        for (int count = 0; count < 400 && !run.state().isOver() && !QTest::currentTestFailed();
             ++count) {
            if (run.state().battle) {
                check(run.game);
            }
            run.apply(bot.nextCommand(PlayerView(run.game)));
        }
    }
}

} // namespace

class MovePreviewsTest : public QObject {
    Q_OBJECT

private slots:
    void intentsShowTheirDamageAfterStatusesAndDefence() {
        Session fight =
            wispFight(duel("block 2", "damage 4; status sore 2; damage 4") +
                      Assignments{"player.defence=1", R"(statuses.sore={"damage_taken": 2})"});
        fight.apply(PlayPage{fight.battle().piles.hand[0]});
        const ForecastParts parts =
            forecastParts(fight.game.rules(), fight.state().hero, fight.battle());
        QCOMPARE(parts.rows[0][0][0].amount, 3);
        QCOMPARE(parts.rows[0][0][2].amount, 7);
        QCOMPARE(parts.blocked, 2);
        fight.apply(EndRound{});
        QCOMPARE(fight.state().hero.actor.hp, 60 - parts.hits + parts.blocked);
    }

    void aSeatGoesWhereItWasSaidTo() {
        int moves = 0;
        inManyBattles([&](const Game& game) {
            Game next = game;
            EventLog log;
            next.apply(EndRound{}, log);
            const Battle& battle = *game.state().battle;
            for (const event::Omen& omen : Session::eventsOf<event::Omen>(log.take())) {
                const Foe* foe = omen.who.number < std::ssize(battle.foes)
                                     ? &battle.foes[omen.who.number]
                                     : nullptr;
                if (foe != nullptr && foe->actor.isAlive() && foe->enemy == omen.who.enemy) {
                    const std::optional<int> said = nextSeat(game.rules(), *foe, battle.marker);
                    moves += said ? 1 : 0;
                    QCOMPARE(omen.seat, said.value_or(omen.seat));
                }
            }
        });
        QVERIFY(moves > trials(100));
    }

    void aSwapsPreviewIsItsFirstMatch() {
        const auto gainsIn = [](std::span<const LoggedEvent> events) {
            std::vector<int> gains;
            for (const LoggedEvent& logged : events) {
                const auto* cleared = std::get_if<event::GemsCleared>(&logged.event);
                if (cleared != nullptr && cleared->cascade != 1) {
                    break;
                }
                if (const auto* ink = std::get_if<event::InkGained>(&logged.event)) {
                    gains.push_back(ink->amount);
                } else if (const auto* hit = std::get_if<event::Damaged>(&logged.event)) {
                    gains.push_back(-hit->hpLost);
                }
            }
            return gains;
        };
        int swaps = 0;
        inManyBattles([&](const Game& game) {
            const Command command = Bot(BotKind::Greedy, {}).nextCommand(PlayerView(game));
            if (const auto* swap = std::get_if<Swap>(&command)) {
                EventLog log;
                Game(game).apply(command, log);
                QCOMPARE(gainsIn(previewSwap(game.rules(), game.state().hero, *game.state().battle,
                                             *swap)),
                         gainsIn(log.events()));
                ++swaps;
            }
        });
        QVERIFY(swaps > trials(100));
    }

    void foodBeyondAFullStomachIsWasted() {
        Session run(minimalRules({R"(hunger={"food": 100})",
                                  R"(items.bread={"kind": "food", "effects": "feed 30"})",
                                  "player.items.bread=1"}),
                    1);
        const int full = run.state().food;
        while (run.state().food > full - 10) {
            QVERIFY(!run.apply(Wait{}));
        }
        QCOMPARE(foodWastedBy(run.game, ItemId(0)), 20);
    }
};

FROSTLINE_TEST(MovePreviewsTest)
#include "move_previews_test.moc"
