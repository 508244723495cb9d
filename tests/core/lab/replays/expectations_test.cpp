#include "core/lab/replays/expectations.h"
#include "core/lab/replays/run_watch.h"
#include "core/replay/playback.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

using Standing = ExpectationCheck::Standing;

const Replay& wonRun() {
    static const Replay replay = botReplay(minimalRules({"player.hp=500"}), 1);
    return replay;
}

Standing standingOf(Demand demand, const char* condition, const Assignments& edits) {
    Replay replay = wonRun();
    replay.expectations = {{demand, condition}};
    return checkExpectations(replay, minimalRules(edits))->findings.front().standing;
}

} // namespace

class ExpectationsTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreCheckedWhateverTheHashes() {
        QCOMPARE(standingOf(Demand::Must, "won", {"player.hp=501"}), Standing::Met);
        QCOMPARE(standingOf(Demand::Never, "died", {"player.hp=501"}), Standing::Met);
        QCOMPARE(standingOf(Demand::Must, "won", {"player.hp=1"}), Standing::Broken);
        QCOMPARE(standingOf(Demand::Never, "died", {"player.hp=1"}), Standing::Broken);
        QCOMPARE(standingOf(Demand::Never, "slain.nobody", {}), Standing::Broken);
    }

    void aRefusalLeavesOpenWhatHasNotHeldYet() {
        const Assignments longer = {"player.hp=500", "enemies.wisp.hp=400"};
        QCOMPARE(standingOf(Demand::Never, "died", longer), Standing::Undecided);
        QCOMPARE(standingOf(Demand::Must, "won", longer), Standing::Undecided);
        QCOMPARE(standingOf(Demand::Must, "fought.wisp", longer), Standing::Met);
    }

    void theFileKeepsThemWithTheTesterAndTheTimes() {
        Replay replay = wonRun();
        replay.expectations = {{Demand::Never, "hp < 5"}, {Demand::Must, "won"}};
        replay.label.tester = "雪";
        replay.commands[3].milliseconds = 1234;
        const std::string text = writeReplay(replay);
        const Replay read = readReplay(text)->replay;
        QVERIFY(read.expectations == replay.expectations && read.label == replay.label);
        QCOMPARE(read.commands[3].milliseconds, 1234);
        QVERIFY(!Playback::load(read)->divergence());
        QCOMPARE(readHeading(text)->commands, replay.length());
        QCOMPARE(std::ssize(*readCommands(text, replay.start.rules())), replay.length());
        QVERIFY(readReplay(text + R"({"must": "won", "never": "died"})"
                                  "\n")
                    ->fault->isError());
    }

    void stretchesAreWhereTheConditionHolds() {
        const auto condition = SeedCondition::parse("commands < 3 or commands == 9",
                                                    wonRun().start.rules(), SearchKind::Runs);
        QVERIFY(stretchesWhere(wonRun(), *condition) ==
                (std::vector<PositionRange>{{0, 2}, {9, 9}}));
    }

    void aFigureLeadsToItsMoment() {
        const Replay& run = wonRun();
        QCOMPARE(positionBehind(run, {Measure::HpByDepth, 2}),
                 **firstPositionWhere(run, "depth == 2"));
        QCOMPARE(positionBehind(run, {Measure::WinRate}), run.length());
        const Playback playback = *Playback::load(run);
        const int hit = positionBehind(run, {Measure::EnemyCost, 0, "wisp"});
        QVERIFY(playback.gameAt(hit).state().hero.actor.hp <
                playback.gameAt(hit - 1).state().hero.actor.hp);
    }
};

FROSTLINE_TEST(ExpectationsTest)
#include "expectations_test.moc"
