#include "core/bots/bot.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace frostline;
using namespace frostline::test;

class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void suspendingAtRandomCommandsChangesNothing() {
        const auto rules = compile(sampleProject());
        RandomStream stream({1}, Purpose::Preview);
        int inBattle = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Replay straight =
                botReplay(rules, seed, {.depth = 2 * static_cast<int>(seed) - 1}, 700);
            EventLog log = EventLog::silent();
            Game game = *Game::begin(straight.start, straight.seed, log);
            Recording recording(straight.start, game);
            for (const RecordedCommand& next : straight.commands) {
                if (stream.below(game.state().battle ? 25 : 250) == 0) {
                    // Without the checkpoint it is a crash.
                    if (stream.below(4) > 0) {
                        recording.addCheckpoint(game);
                    }
                    recording = Recording(readReplay(writeReplay(recording.replay()))->replay);
                    game = *resume(recording.replay());
                    inBattle += game.state().battle ? 1 : 0;
                }
                QVERIFY(!game.apply(next.command, log));
                recording.addCommand(next.command, game);
            }
            QCOMPARE(game.state().commands, straight.length());
            QCOMPARE(stateHash(game), straight.hashAt(straight.length()));
        }
        QVERIFY(inBattle >= 5);
    }

    void resumingPlaysNothingBeforeTheLastCheckpoint() {
        Replay replay = botReplay(minimalRules(), 7);
        QVERIFY(!replay.checkpoints.empty());
        replay.commands.front().command = EndRound{};
        QCOMPARE(stateHash(*resume(replay)), replay.hashAt(replay.length()));
    }

    void aStateThatCannotBeIsRefusedWithItsPath() {
        const Session run(minimalRules(), 1);
        const auto pathAfter = [&](const char* pointer, const nlohmann::json& value) {
            nlohmann::json state = describeState(run.game);
            state[nlohmann::json::json_pointer(pointer)] = value;
            return readState(state.dump(), minimalRules()).problem().path.toString();
        };
        QCOMPARE(pathAfter("/floor/player", {999, 1}), "floor.player");
        QCOMPARE(pathAfter("/floor/monsters/0/enemy", "nobody"), "floor.monsters.0.enemy");
        QCOMPARE(pathAfter("/floor/monsters/0/waypoint", 3), "floor.monsters.0.waypoint");
        QCOMPARE(pathAfter("/floor/rows/2", "x"), "floor.rows");
        QCOMPARE(pathAfter("/board/rows/1", "a b"), "board.rows.1");
        QCOMPARE(pathAfter("/streams/gems", 4'000'000'000), "streams.gems");
        QCOMPARE(pathAfter("/depth", 50), "depth");
        QCOMPARE(pathAfter("/floor", nullptr), "battle");
    }
};

FROSTLINE_TEST(ResumeTest)
#include "resume_test.moc"
