#include "core/bots/bot.h"
#include "core/run/state_description.h"
#include "editor/play/panel/end_screen.h"
#include "editor/play/panel/help_screen.h"
#include "editor/play/panel/hud.h"
#include "editor/play/panel/rules_reference.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>

using namespace frostline;
using test::PlayDriver;

namespace {

template <class Kind>
bool leadsTo(const std::vector<LoggedEvent>& events) {
    return !test::Session::eventsOf<Kind>(events).empty();
}

/// One rat that hits for 1 and outlasts any test.
test::Assignments toughRat() {
    return {"zones.cellars.monsters.table.wisp=0", "zones.cellars.monsters.count=1",
            "zones.cellars.width=24", "zones.cellars.height=18", "enemies.rat.hp=999"};
}

} // namespace

class PlayViewTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeRunGivesTheHashOfABareGame() {
        const PlayDriver play({"player.hp=200"}, 3);
        test::Session bare(play.rules, 3);
        Bot bot(BotKind::Greedy, {3});
        while (!bare.state().isOver()) {
            const Command command = bot.nextCommand(PlayerView(bare.game));
            QVERIFY(!bare.apply(command));
            play.give(command);
            QCOMPARE(play.state().commands, bare.state().commands);
        }
        QCOMPARE(stateHash(play.game()), stateHash(bare.game));
        QVERIFY(play.state().battlesWon > 0);
        QVERIFY(play.view.findChild<EndScreen*>()->isVisible());
        QCOMPARE(play.label("title"), "Victory");
        QCOMPARE(play.label("fact"), QString::number(bare.game.score()));
        QCOMPARE(play.view.findChild<QProgressBar*>()->value(), bare.state().hero.actor.hp);
    }

    void inputDuringAnimationIsQueuedAndAHeldKeyIsNot() {
        PlayDriver play(toughRat());
        const Command bump = play.playUntil(leadsTo<event::Bumped>);
        play.give(bump);
        play.view.setAnimationSpeed(AnimationSpeed::Fast);
        const int before = play.state().commands;

        play.press(Qt::Key_Period);
        QVERIFY(play.view.isBusy());
        play.repeat(Qt::Key_Period);
        play.press(Qt::Key_Period);
        play.press(Qt::Key_Period);
        play.repeat(Qt::Key_Period);
        QCOMPARE(play.state().commands, before + 1);
        play.settle();
        QCOMPARE(play.state().commands, before + 3);

        play.repeat(Qt::Key_Period);
        QCOMPARE(play.state().commands, before + 4);
    }

    void aHeldKeyStopsWhenDangerComesIntoView() {
        const PlayDriver play(toughRat());
        play.give(play.playUntil(leadsTo<event::MonsterSighted>));
        const int before = play.state().commands;
        play.repeat(Qt::Key_Period);
        QCOMPARE(play.state().commands, before);
        play.press(Qt::Key_Period);
        QCOMPARE(play.state().commands, before + 1);
    }

    void queuedInputIsDroppedWhenABattleOpens() {
        PlayDriver play({"zones.cellars.monsters.table.rat=0"});
        const Command bump = play.playUntil(leadsTo<event::BattleStarted>);
        play.view.setAnimationSpeed(AnimationSpeed::Fast);
        play.give(bump);
        QVERIFY(play.view.isBusy());
        play.press(Qt::Key_Left);
        play.press(Qt::Key_O);
        play.settle();
        QVERIFY(play.lastLogLine().startsWith("You draw"));
        QCOMPARE(play.label("wave"), "Wave 1");
    }

    void aStartInTheMiddleOfAnAnimationIsClean() {
        PlayDriver play({}, 1, AnimationSpeed::Fast);
        play.start({.enemies = {"wisp"}});
        QVERIFY(play.view.isBusy());
        play.press(Qt::Key_E);
        play.start({}, 2);
        play.settle();
        QCOMPARE(stateHash(play.game()), stateHash(test::Session(play.rules, 2).game));
        QCOMPARE(play.log(), "Depth 1: Cellars");
    }

    void aFloorThatFailsIsExplained() {
        const std::string crowded = R"(zones.cellars.monsters.count={"1": 0, "2": 500})";
        PlayDriver play({"zones.cellars.width=20", "zones.cellars.height=20", crowded});
        while (play.floor().player != play.floor().stairs) {
            play.press(play.floor().seen.test(play.floor().stairs) ? Qt::Key_Greater : Qt::Key_O);
            play.settle();
        }
        play.press(Qt::Key_Return);
        QVERIFY2(play.lastLogLine().contains("Lower monsters.count (“Count”)"),
                 qPrintable(play.log()));
    }

    void theEndScreenWorksFromTheKeyboard() {
        test::Assignments doomed = toughRat();
        doomed.insert(doomed.end(), {"player.hp=1", "enemies.rat.name=<i>Rat"});
        const PlayDriver play(doomed, 1);
        const std::uint64_t first = stateHash(play.game());
        play.give(play.playUntil(leadsTo<event::RunEnded>));
        QCOMPARE(play.label("cause"), "Killed by <i>Rat at depth 1.");
        QVERIFY(play.log().contains("<i>Rat hits you"));
        for (const QLabel* label : play.view.findChildren<QLabel*>()) {
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
        }

        play.press(Qt::Key_Return);
        QVERIFY(play.state().isOver());
        play.press(Qt::Key_Right);
        play.press(Qt::Key_Return);
        QCOMPARE(stateHash(play.game()), first);

        play.give(play.playUntil(leadsTo<event::RunEnded>));
        play.press(Qt::Key_Right);
        play.press(Qt::Key_Right);
        play.press(Qt::Key_Return);
        QVERIFY(!play.state().isOver());
        QVERIFY(play.state().seed != Seed{1});
        QCOMPARE(play.label("seed"), "Seed " + QString::number(play.state().seed.value));
    }

    void theFingerprintFollowsTheProject() {
        const QString plain = PlayDriver().label("build");
        QCOMPARE(PlayDriver({}, 2).label("build"), plain);
        QCOMPARE(PlayDriver({"id=another"}).label("build"), plain);
        QVERIFY(PlayDriver({"ice.min_wave=4"}).label("build") != plain);
    }

    void helpSpeedAndStopHaveKeysAndButtons() {
        const PlayDriver play({}, 1, AnimationSpeed::Normal);
        const auto* help = play.view.findChild<HelpScreen*>();
        play.press(Qt::Key_Question);
        QVERIFY(help->isVisible());
        play.press(Qt::Key_Period);
        QVERIFY(!play.shown<RulesReference>());
        play.press(Qt::Key_Tab);
        QVERIFY(play.shown<RulesReference>());
        play.press(Qt::Key_Escape);
        QVERIFY(!help->isVisible());
        play.press(Qt::Key_F1);
        QVERIFY(play.shown<RulesReference>());
        play.press(Qt::Key_F1);
        QVERIFY(!help->isVisible());
        QCOMPARE(play.state().commands, 0);
        play.press(Qt::Key_Period);
        QCOMPARE(play.state().commands, 1);
        play.clickButton("help");
        QVERIFY(help->isVisible());
        play.clickButton("help");

        play.clickButton("speed");
        QCOMPARE(PlayView().animationSpeed(), AnimationSpeed::Fast);
        play.press(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(PlayView().animationSpeed(), AnimationSpeed::Off);

        const QSignalSpy stops(&play.view, &PlayView::stopRequested);
        play.press(Qt::Key_Q, Qt::ShiftModifier);
        QTest::mouseClick(play.view.findChild<Hud*>()->parentWidget()->findChild<QWidget*>("stop"),
                          Qt::LeftButton);
        QCOMPARE(stops.size(), 2);
    }
};

FROSTLINE_TEST(PlayViewTest)
#include "play_view_test.moc"
