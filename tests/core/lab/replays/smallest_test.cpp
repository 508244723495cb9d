#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/lab/replays/run_watch.h"
#include "core/lab/replays/smallest.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// As a file.
bool verifies(const Replay& replay) {
    const Result<ReplayFile> file = readReplay(writeReplay(replay));
    EventLog log = EventLog::silent();
    return file && !file->fault && !verify(file->replay, log)->divergence;
}

} // namespace

class SmallestTest : public QObject {
    Q_OBJECT

private slots:
    void everyCutVerifiesAndEndsInTheSameState() {
        const Replay whole = botReplay(
            compile(withAssignments(firstSample(inventions()), floorInventions())), 2, {}, 400);
        for (int from = 0; from < whole.length(); from += 23) {
            const int to = std::min(from + 40, whole.length());
            const Replay part = *cutReplay(whole, from, to);
            QVERIFY(verifies(part));
            QCOMPARE(part.length(), to - from);
            QCOMPARE(part.hashAt(part.length()), whole.hashAt(to));
        }
    }

    void aConditionIsReadAtEachCommand() {
        const Replay replay = botReplay(minimalRules(), 1);
        QCOMPARE(**firstPositionWhere(replay, "commands == 17"), 17);
        QCOMPARE(**firstPositionWhere(replay, "hp > 0"), 0);
        QCOMPARE(**firstPositionWhere(replay, "won or died"), replay.length());
        QVERIFY(!*firstPositionWhere(replay, "depth > 9"));
        QCOMPARE(firstPositionWhere(replay, "slain.rta").problem().suggestion, "slain.rat");
    }

    void aDeathAtTheEndOfALongRunShrinksToLittle() {
        Replay whole =
            botReplay(compile(firstSample({"enemies.archivist.attack=30",
                                           "enemies.archivist.hp=900", "player.hp=200"})),
                      1);
        whole.notes.push_back({5, "It hurts"});
        QVERIFY(whole.length() >= 2000);
        const Replay small = *shrinkReplay(whole, "killed_by.archivist");
        QVERIFY(verifies(small) && small.length() <= 30);
        QCOMPARE(**firstPositionWhere(small, "killed_by.archivist"), small.length());
        QVERIFY(writeProject(small.start.rules().project).size() <
                writeProject(whole.start.rules().project).size() / 4);
        QCOMPARE(small.notes.front().text, "It hurts");
        QCOMPARE(small.depth, whole.depth);
    }

    void aConditionThatCountsKeepsWhatItCounts() {
        const Replay whole = botReplay(minimalRules(), 1);
        const Replay small = *shrinkReplay(whole, "played.cleave >= 2");
        QVERIFY(verifies(small) && small.length() >= 2 &&
                small.length() < **firstPositionWhere(whole, "played.cleave >= 2"));
        QCOMPARE(**firstPositionWhere(small, "played.cleave >= 2"), small.length());
        QCOMPARE(shrinkReplay(whole, "depth > 9").problem().kind.code, "never_holds");
    }

    void theChangesThatBreakAReplayAreFound() {
        const Assignments calm = {"enemies.wisp.attack=0", "enemies.wisp.intents.count=6"};
        const Replay replay = botReplay(minimalRules(calm), 1, {.enemies = {"wisp", "wisp"}});
        const auto culpritsIn = [&](const Project& later) {
            return *culpritsOf(replay, diffProjects(minimalProject(calm), later));
        };
        const Assignments idle =
            calm + Assignments{"enemies.rat.hp=9", "name=Other", "zones.cellars.sight=5"};
        QVERIFY(culpritsIn(minimalProject(idle)).empty());
        QVERIFY(culpritsIn(minimalProject(idle + Assignments{"enemies.wisp.hp=400"})) ==
                std::vector{Path::parse("enemies.wisp.hp")});
        QCOMPARE(
            culpritsIn(
                minimalProject(
                    idle + Assignments{"enemies.wisp.attack=5",
                                       "enemies.wisp.intents.pool.jab.effects=damage 3 + attack"}))
                .size(),
            2U);
        QVERIFY(culpritsIn(withRenamed(minimalProject(idle), {"enemies", "wisp"}, "spark")) ==
                std::vector{Path::parse("enemies.wisp")});
        QVERIFY(
            !culpritsOf(replay, diffProjects(minimalProject({"player.hp=9"}), minimalProject())));
    }
};

FROSTLINE_TEST(SmallestTest)
#include "smallest_test.moc"
