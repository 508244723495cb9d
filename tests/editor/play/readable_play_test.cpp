#include "editor/files/recorded_run.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/panel/victory_card.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

const BattleItems& partsOf(const PlayDriver& play) {
    return play.view.findChild<BattleStage*>()->parts();
}

constexpr const char* dart = R"(items.dart={"kind": "ammunition", "effects": "damage 6"})";

} // namespace

class ReadablePlayTest : public QObject {
    Q_OBJECT

private slots:
    void aPagesPreviewGivesDamageKillsAndStatuses() {
        const auto previewOf = [](const std::string& page) {
            PlayDriver play(
                duel(page, "damage 3") +
                Assignments{"enemies.wisp.name=Wisp", R"(statuses.sore={"name": "Sore"})"});
            play.start({.enemies = {"wisp"}});
            play.press(Qt::Key_1);
            return partsOf(play).message->text().section(": ", 1).section(". Enter", 0, 0);
        };
        QCOMPARE(previewOf("damage 2; block 1; damage 3"), "5 damage to Wisp, +1 block");
        QCOMPARE(previewOf("damage 99"), "40 damage to Wisp, kills Wisp, wins the battle");
        QVERIFY(previewOf("status sore 2").contains(QRegularExpression("^Sore.* on Wisp$")));
        QCOMPARE(previewOf(""), "strikes nothing");
    }

    void theCursorPreviewsTheSwapsOfItsGem() {
        PlayDriver play;
        play.start({.enemies = {"wisp"}});
        for (int step = 0; step < 64; ++step) {
            play.press(step % 8 == 7       ? Qt::Key_Down
                       : step / 8 % 2 == 0 ? Qt::Key_Right
                                           : Qt::Key_Left);
            if (partsOf(play).message->text().contains(
                    QRegularExpression(R"(^Swap .: \+\d ink)"))) {
                return;
            }
        }
        QFAIL("No gem had a preview.");
    }

    void aMoveIsTakenBackEvenInWhatIsRecorded() {
        PlayDriver play(duel("damage 4", "damage 3"));
        play.start({.enemies = {"wisp"}});
        const std::uint64_t before = stateHash(play.game());
        play.press(Qt::Key_1);
        play.press(Qt::Key_1);
        QVERIFY(partsOf(play).takeBack->isEnabled());
        play.press(Qt::Key_Z);
        QCOMPARE(stateHash(play.game()), before);
        QCOMPARE(play.view.run()->replay().length(), 0);
        QVERIFY(!play.log().contains("You play"));
        play.press(Qt::Key_E);
        play.press(Qt::Key_Z);
        QCOMPARE(play.state().battle->round, 2);
        QVERIFY(play.lastLogLine().contains("revealed nothing"));
    }

    void theBattleShowsGemsPilesSeatsAndWhatIceCosts() {
        PlayDriver play({"enemies.wisp.seat.type=chaser", "enemies.wisp.seat.position=9",
                         "enemies.wisp.seat.speed=1"});
        play.start({.icedCells = {{0, 0}, {1, 0}}, .enemies = {"wisp"}});
        const BattleItems& parts = partsOf(play);
        QVERIFY(parts.message->text().startsWith(
            "Ice on 2 of your gems cuts each round's ink from 3 to 1."));
        QCOMPARE(parts.gems->entries()[1].text, "Deal 3 damage.");
        QCOMPARE(parts.piles->entries()[0].text.count(QRegularExpression(R"([+−]\d)")), 5);
        const std::vector<int> said = parts.line->face().seats[0].next;
        play.press(Qt::Key_E);
        QCOMPARE(said, std::vector{play.state().battle->foes[0].seat.position});
    }

    void tThrowsInBattle() {
        PlayDriver play({dart, "player.items.dart=1"});
        play.start({.enemies = {"wisp"}});
        play.press(Qt::Key_T);
        QCOMPARE(play.state().battle->foes[0].actor.hp, 34);
        play.press(Qt::Key_T);
        QCOMPARE(partsOf(play).message->text(), "You have nothing to throw.");
    }

    void exploreStopsForAnAttackerAndOneKeyFightsIt() {
        PlayDriver play(drawnFloor({"..........", "<r.......>"}));
        play.press(Qt::Key_O);
        QCOMPARE(play.state().commands, 0);
        QCOMPARE(play.lastLogLine(), "Rat is next to you. Press A to fight.");
        play.press(Qt::Key_A);
        play.clickButton("fight");
        QVERIFY(play.log().contains("Rat dies."));
        QVERIFY(play.shown<QAbstractButton>("explore"));
    }

    void thePackWarnsOfWastedFood() {
        PlayDriver play({R"(hunger={"food": 100})",
                         R"(items.bread={"kind": "food", "effects": "feed 30"})",
                         "player.items.bread=1"});
        play.press(Qt::Key_I);
        QVERIFY(play.label("obstacle").contains("30 of its food would be wasted"));
        QCOMPARE(play.shown<QAbstractButton>("choose")->text(), "Eat anyway (Enter)");
    }

    void aVictoryShowsItsDropsUntilTheNextCommand() {
        PlayDriver play(drawnFloor(
            {"<w..>"},
            duel("damage 99", "damage 1") +
                Assignments{dart, "items.dart.name=Dart",
                            R"(enemies.wisp.drops={"chance": 1, "table": {"dart": 1}})"}));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_1, Qt::Key_1}) {
            play.press(key);
        }
        QVERIFY(play.shown<VictoryCard>());
        QVERIFY(play.label("unlocked").startsWith("Dropped: Dart"));
        play.press(Qt::Key_Period);
        QVERIFY(!play.shown<VictoryCard>());
    }
};

FROSTLINE_TEST(ReadablePlayTest)
#include "readable_play_test.moc"
