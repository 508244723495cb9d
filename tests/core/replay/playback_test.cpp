#include "core/replay/playback.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void everyPositionIsTheRecordedStateWithItsOwnEvents() {
        const Playback playback = *Playback::load(botReplay(minimalRules(), 7));
        QCOMPARE(playback.length(), playback.replay().length());
        for (int position = playback.length(); position >= 0; --position) {
            QCOMPARE(stateHash(playback.gameAt(position)), playback.replay().hashAt(position));
        }
        std::size_t count = 0;
        for (int position = 0; position <= playback.length(); ++position) {
            for (const LoggedEvent& event : playback.eventsAt(position)) {
                QCOMPARE(event.moment.command, std::max(position - 1, 0));
                ++count;
            }
        }
        EventLog whole;
        QVERIFY(verify(playback.replay(), whole));
        QCOMPARE(count, whole.events().size());
    }

    void chaptersAreTheFloorsAndBattles() {
        const Playback playback = *Playback::load(botReplay(minimalRules(), 7));
        const GameState last = playback.gameAt(playback.length()).state();
        QCOMPARE(std::ssize(playback.floors()), last.depth);
        for (const Playback::Chapter& floor : playback.floors()) {
            QCOMPARE(playback.gameAt(floor.first).state().depth, floor.depth);
            QCOMPARE(playback.gameAt(floor.last).state().depth, floor.depth);
        }
        QCOMPARE(playback.floors()[1].first, playback.floors()[0].last + 1);
        QVERIFY(last.battlesWon > 1 && std::ssize(playback.battles()) >= last.battlesWon);
        for (const Playback::Chapter& battle :
             std::span(playback.battles()).first(last.battlesWon)) {
            QCOMPARE(playback.gameAt(battle.first).state().battle->wave, battle.wave);
            QCOMPARE(playback.gameAt(battle.last - 1).state().battlesWon, battle.wave - 1);
            QCOMPARE(playback.gameAt(battle.last).state().battlesWon, battle.wave);
        }
    }

    void itEndsBeforeADivergence() {
        Replay replay = botReplay(minimalRules(), 7, {}, 100);
        replay.commands[64].hash = 0;
        const Playback playback = *Playback::load(replay);
        QCOMPARE(playback.length(), 64);
        QCOMPARE(playback.divergence()->position, 65);
        QCOMPARE(playback.eventsAt(playback.length()).back().moment.command, 63);
    }
};

FROSTLINE_TEST(PlaybackTest)
#include "playback_test.moc"
