#include "core/bots/bot_recording.h"
#include "core/lab/replays/second_opinions.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Playback fightBy(BotKind kind, int skillPercent, std::uint64_t seed) {
    static const Start start =
        *Start::prepare(minimalRules({"enemies.wisp.hp=60"}), {.enemies = {"wisp"}});
    BotSettings bot(kind);
    bot.skill = Chance::percent(skillPercent);
    return *Playback::load(*recordBotRun(start, {seed}, bot));
}

} // namespace

class SecondOpinionsTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkedRoundHasALineThatLosesWhatItSays() {
        int marked = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Playback playback = fightBy(BotKind::Random, 100, seed);
            for (const CostlyRound& round : reviewBattles(playback)) {
                Game game = playback.gameAt(round.position);
                const int hp = game.state().hero.actor.hp;
                EventLog log = EventLog::silent();
                for (const Command& command : round.line) {
                    QVERIFY(!game.apply(command, log));
                }
                QCOMPARE(hp - game.state().hero.actor.hp, round.expertLost);
                QVERIFY(round.expertLost < round.lost);
                ++marked;
            }
        }
        QVERIFY(marked >= 5);
    }

    void theExpertFindsNoFaultWithItself() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            QVERIFY(reviewBattles(fightBy(BotKind::Expert, 100, seed)).empty());
        }
    }

    void aMoveIsTheBotsHoweverItIsSpelt() {
        const Playback byBot = fightBy(BotKind::Greedy, 100, 1);
        Replay byPerson = byBot.replay();
        for (RecordedCommand& recorded : byPerson.commands) {
            if (auto* swap = std::get_if<Swap>(&recorded.command)) {
                *swap = {swap->second, swap->first};
            } else if (auto* play = std::get_if<PlayPage>(&recorded.command)) {
                play->target.reset();
            }
        }
        const Count same =
            likenessIn(*Playback::load(byPerson), 1, 0).at(BotKind::Greedy).sameMoves;
        QVERIFY(same.amount > 5);
        QCOMPARE(same.amount, likenessIn(byBot, 1, 0).at(BotKind::Greedy).sameMoves.amount);
    }

    void aPlantedPlayerIsFound() {
        for (const auto& [kind, skill] :
             {std::pair(BotKind::Greedy, 100), {BotKind::Planner, 70}}) {
            Likeness likeness;
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                addLikeness(likeness, likenessIn(fightBy(kind, skill, seed), 1, 0));
            }
            const StandIn nearest = standInsOf(likeness).front();
            QCOMPARE(nearest.bot.kind, kind);
            QVERIFY(nearest.losesAlike && nearest.bot.skill == Chance::percent(skill));
        }
    }
};

FROSTLINE_TEST(SecondOpinionsTest)
#include "second_opinions_test.moc"
