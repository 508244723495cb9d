#include "core/run/items.h"
#include "editor/play/dungeon/inspection.h"
#include "editor/play/panel/badge_row.h"
#include "editor/text/item_text.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/battle/battle_item.h"

#include <QAbstractButton>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocumentFragment>

using namespace frostline;
using test::PlayDriver;

namespace {

/// An empty floor, rats that keep still, and items to be given out.
test::Assignments stocked(const test::Assignments& more = {}) {
    test::Assignments all{
        "zones.cellars.monsters.count=0",
        "zones.cellars.width=40",
        "zones.cellars.height=24",
        "enemies.rat.speed=10",
        "enemies.wisp.name=Wisp",
        R"(statuses.poison={"effects": "lose_hp 1"})",
        R"(items.darts={"kind": "ammunition", "effects": "damage 1", "range": 3})",
        R"(items.knife={"kind": "weapon", "modifiers": {"attack": 2}})",
        R"(items.smite={"kind": "scroll", "effects": "damage 2"})",
        R"(items.venom={"kind": "potion", "look": "skull", "effects": "status poison 3 to self"})"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

void cheat(const PlayDriver& play, int tab, const QString& line) {
    play.clickButton("cheats");
    play.clickTab(tab);
    play.clickLine(line);
    play.clickButton("choose");
    play.settle();
}

void useFirstItem(const PlayDriver& play) {
    play.press(Qt::Key_I);
    play.press(Qt::Key_Return);
    play.settle();
}

QStringList captions(const PlayDriver& play, const QString& row) {
    QStringList texts;
    for (const BadgeRow::Badge& badge : play.shown<BadgeRow>(row)->badges()) {
        texts << badge.caption;
    }
    return texts;
}

const MapItem& mapOf(const PlayDriver& play) {
    return play.dungeon().scenery().map();
}

bool isAiming(const PlayDriver& play) {
    return !mapOf(play).overlay().isNull();
}

} // namespace

class BelongingsTest : public QObject {
    Q_OBJECT

private slots:
    void lettersEquipAndTheMouseTakesOff() {
        const PlayDriver play(stocked({"player.items.darts=3", "player.items.knife=1"}));
        play.press(Qt::Key_I);
        QCOMPARE(play.lines(), QStringList({"a|Darts × 3|Ammunition", "b|Knife|Weapon"}));
        QVERIFY(!play.shown<QAbstractButton>("choose")->isEnabled());
        play.press(Qt::Key_B);
        QCOMPARE(play.label("description"), "Attack +2");
        QCOMPARE(play.state().commands, 0);
        play.press(Qt::Key_B);
        QCOMPARE(captions(play, "equipment"), QStringList{"Knife"});

        play.clickButton("bag");
        QCOMPARE(play.lines().last(), "b|Knife|Equipped");
        play.clickLine("Knife");
        play.clickButton("choose");
        QVERIFY(captions(play, "equipment").isEmpty());

        play.press(Qt::Key_I);
        play.press(Qt::Key_Tab);
        QCOMPARE(play.lines().size(), play.rules->project.player.deck.size());
        play.press(Qt::Key_Down);
        play.press(Qt::Key_Return);
        play.press(Qt::Key_I);
        play.press(Qt::Key_Period);
        QCOMPARE(play.state().commands, 3);
    }

    void anUnknownItemGivesNothingAwayUntilItIsUsed() {
        PlayDriver play(
            stocked({"zones.cellars.loot.count=9", "zones.cellars.loot.table.venom=1"}));
        const ItemId venom = *play.rules->items.find("venom");
        const QString disguise = itemName(*play.rules, seenAs(*play.rules, play.state(), venom));
        QCOMPARE(std::ssize(mapOf(play).picture().figures),
                 std::ranges::count(play.floor().items, true, &FloorItem::seen) + 1);
        play.view.setInEditor(true);
        cheat(play, 0, "Reveal");
        QCOMPARE(mapOf(play).picture().figures.size(), 10);
        for (const MapFigure& figure : mapOf(play).picture().figures) {
            QVERIFY(figure.look.source != "skull");
            QCOMPARE(figure.opacity < 1, !play.floor().visible.test(figure.cell));
        }
        QCOMPARE(inspect(play.game(), play.floor().items[0].cell),
                 QStringList({disguise, "Unidentified."}));

        cheat(play, 3, "Venom");
        play.press(Qt::Key_I);
        QCOMPARE(play.lines(), QStringList{"a|" + disguise + "|Potion"});
        QCOMPARE(play.label("description"), "Unidentified.");
        QVERIFY(!play.log().contains("Venom"));
        play.press(Qt::Key_Return);
        QVERIFY(play.log().contains(disguise + " turns out to be Venom."));
        QCOMPARE(mapOf(play).picture().figures.front().look.source, "skull");
        QCOMPARE(
            captions(play, "statuses"),
            QStringList{"Poison " + QString::number(play.state().hero.actor.statuses[0].turns)});
    }

    void aimingOffersOnlyWhatTheGameAccepts() {
        PlayDriver play(stocked({"player.items.darts=9", "items.darts.range=1"}), 1,
                        AnimationSpeed::Fast);
        play.press(Qt::Key_T);
        QVERIFY(!isAiming(play));
        play.view.setInEditor(true);
        for (int rat = 0; rat < 10; ++rat) {
            cheat(play, 2, "Rat");
        }
        const Item& darts = *play.rules->items[*play.rules->items.find("darts")].design;
        play.press(Qt::Key_F);
        int inRange = 0;
        for (const Monster& rat : play.floor().monsters) {
            const bool reaches = isInRange(darts, play.floor().player, rat.cell);
            QCOMPARE(mapOf(play).overlay().pixelColor(rat.cell.x, rat.cell.y).alpha() > 0, reaches);
            inRange += reaches ? 1 : 0;
        }
        QVERIFY(inRange > 1 && inRange < 10);
        play.press(Qt::Key_Escape);
        QVERIFY(!isAiming(play));

        for (int turns = 0; turns < inRange; ++turns) {
            play.press(Qt::Key_T);
            for (int turn = 0; turn < turns + inRange; ++turn) {
                play.press(turn % 2 == 0 ? Qt::Key_Tab : Qt::Key_Right);
            }
            play.press(Qt::Key_Return);
            QVERIFY(play.view.isBusy());
            play.settle();
        }
        const auto isHit = [](const Monster& rat) { return rat.actor.hp == rat.actor.maxHp - 1; };
        QCOMPARE(std::ranges::count_if(play.floor().monsters, isHit), inRange);
        QCOMPARE(mapOf(play).picture().figures.size(), 11);
    }

    void theMouseAimsAScrollOnceItIsKnown() {
        PlayDriver play(stocked());
        play.view.setInEditor(true);
        for (int time = 0; time < 2; ++time) {
            cheat(play, 2, "Rat");
            cheat(play, 3, "Smite");
        }
        useFirstItem(play);
        QVERIFY(!isAiming(play));
        useFirstItem(play);
        QVERIFY(isAiming(play));
        play.rightClick();
        QVERIFY(!isAiming(play));

        useFirstItem(play);
        const Monster second = play.floor().monsters[1];
        play.click(play.floor().player);
        play.click(second.cell);
        QCOMPARE(play.floor().monsters[1].actor.hp, second.actor.hp - 2);
        QCOMPARE(play.state().commands, 6);
    }

    void inBattleAnItemGoesToTheChosenTarget() {
        PlayDriver play(stocked({"player.items.darts=1"}));
        play.start({.enemies = {"wisp", "wisp"}});
        play.press(Qt::Key_Tab);
        useFirstItem(play);
        const auto& foes = play.state().battle->foes;
        QCOMPARE(foes[1].actor.hp, foes[0].actor.hp - 1);
        QVERIFY(play.log().contains("against Wisp A, Wisp B."));
        QVERIFY(play.log().contains(" at Wisp B."));
    }

    void exploringGathersWhatLiesAbout() {
        const PlayDriver play(
            stocked({R"(zones.cellars.loot={"count": 6, "table": {"knife": 1}})"}));
        QCOMPARE(play.floor().items.size(), 6U);
        for (int time = 0; time < 2; ++time) {
            play.clickButton("explore");
            play.settle();
        }
        QVERIFY(play.floor().items.empty());
    }

    void travelStopsForHungerWhichTheHudShowsAndTheEndNames() {
        QVERIFY(!PlayDriver().shown<QProgressBar>("food"));
        const PlayDriver play(stocked(
            {R"(hunger={"food": 6, "hungry_below": 4, "starve_every": 2})", "player.hp=2"}));
        QCOMPARE(play.shown<QProgressBar>("food")->text(), "Food 6");
        QVERIFY(play.shown<QPlainTextEdit>()->height() >= 200);
        for (const auto& [reason, food] :
             {std::pair{"hungry", "Hungry 3"}, std::pair{"starving", "Starving"},
              std::pair{"losing HP", "Starving"}}) {
            play.press(Qt::Key_O);
            play.settle();
            QCOMPARE(play.lastLogLine(), QString("You stop: you are %1.").arg(reason));
            QCOMPARE(play.shown<QProgressBar>("food")->text(), food);
        }
        play.press(Qt::Key_O);
        play.settle();
        QCOMPARE(play.label("cause"), "Starved to death at depth 1.");
    }

    void aStatusThatKillsIsNamed() {
        const PlayDriver play(stocked({"player.items.venom=1", "player.hp=2"}));
        useFirstItem(play);
        play.press(Qt::Key_Period);
        play.press(Qt::Key_Period);
        QCOMPARE(play.label("cause"), "Killed by Poison at depth 1.");
    }

    void cheatsAreOfferedOnlyIfAllowedAndMarkTheRun() {
        PlayDriver play(stocked({"zones.cellars.boss=wisp"}));
        play.press(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(play.lines().isEmpty() && !play.shown<QAbstractButton>("cheats"));
        QCOMPARE(play.label("cheated"), "");
        play.view.setInEditor(true);
        play.press(Qt::Key_C, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_C, Qt::Key_C}) {
            play.press(key);
        }
        QCOMPARE(play.label("depth"), "Depth 3 of 3");
        QCOMPARE(play.label("cheated"), "Cheats used");
        cheat(play, 0, "Reveal");
        QCOMPARE(inspect(play.game(), play.floor().stairs).first(), "Barred stairs");
    }

    void theLastFightIsOfferedInTheEditor() {
        PlayDriver play({"enemies.wisp.name=Wisp", "ice.min_wave=1", "ice.spawn_chance=1"});
        QVERIFY(!play.view.mayRetry());
        play.give(play.playUntil([](const std::vector<LoggedEvent>& events) {
            return !test::Session::eventsOf<event::BattleStarted>(events).empty();
        }));
        QVERIFY(play.view.mayRetry());
        const auto lose = [&] {
            play.start({.hp = 1, .enemies = {"wisp"}});
            while (!play.state().isOver()) {
                play.press(Qt::Key_E);
            }
        };
        lose();
        QVERIFY(play.log().endsWith("You die.\nKilled by Wisp at depth 1."));
        QVERIFY(!play.shown<QAbstractButton>("fight"));

        play.view.setInEditor(true);
        const QSignalSpy retries(&play.view, &PlayView::retryRequested);
        lose();
        play.press(Qt::Key_Right);
        play.press(Qt::Key_Return);
        QCOMPARE(retries.size(), 1);
        play.view.setInEditor(false);
        lose();
        QVERIFY(!play.shown<QAbstractButton>("fight"));
    }

    void namesStayText() {
        const QString name = "<b>x</b> & %1";
        test::Assignments all{R"(statuses.hex={"effects": "block 1"})",
                              R"(items.knife={"kind": "weapon"})", "player.weapon=knife",
                              "enemies.wisp.hp=80",
                              R"(player.each_round=ink 3; status hex 2 to self)"};
        for (const std::string entity :
             {"enemies.wisp", "enemies.wisp.intents.pool.jab", "pages.lunge", "items.knife",
              "statuses.hex", "zones.cellars"}) {
            all.push_back(entity + ".name=" + name.toStdString());
        }
        PlayDriver play(all);
        QCOMPARE(play.label("zone"), name);
        play.start({.enemies = {"wisp"}});
        QStringList texts;
        const auto readTips = [&] {
            for (QGraphicsItem* item : play.stageView().items()) {
                const auto* part = dynamic_cast<BattleItem*>(item);
                for (int place = 0; part != nullptr && place < 100; ++place) {
                    const QPointF at(part->rect().width() * place / 100, part->rect().center().y());
                    texts << QTextDocumentFragment::fromHtml(titledToolTip(part->tipAt(at)))
                                 .toPlainText();
                }
            }
        };
        play.playUntil([&](const std::vector<LoggedEvent>&) {
            readTips();
            return play.state().battle->round == 3;
        });
        play.press(Qt::Key_I);
        for (int tab = 0; tab < 3; ++tab) {
            play.clickTab(tab);
            QVERIFY(play.lines().join(' ').contains(name));
            texts << play.lines();
        }
        QVERIFY(play.log().contains(name) && captions(play, "equipment") == QStringList{name});
        for (const QLabel* label : play.view.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
            texts << label->text();
        }
        for (const QString& text : texts + play.log().split('\n')) {
            QVERIFY2(text.count(" & ") == text.count(name), qPrintable(text));
        }
    }

    void teleportsAndIceInACorridorAreShown() {
        const PlayDriver play(
            stocked({R"(items.warp={"kind": "scroll", "effects": "freeze 3; melt 2; teleport"})",
                     "player.items.warp=1"}),
            1, AnimationSpeed::Fast);
        const Point from = play.floor().player;
        useFirstItem(play);
        QVERIFY(play.floor().player != from);
        QCOMPARE(mapOf(play).picture().figures.back().cell, play.floor().player);
        QCOMPARE(play.label("quiet").right(5), "Ice 1");
    }

    void battlesThatEndAsTheyOpenAreShownOneAfterAnother() {
        PlayDriver play(
            stocked(
                {R"(player.traits.doom={"trigger": "battle_start", "effects": "damage 999 to all"})",
                 "enemies.wisp.speed=400"}),
            1, AnimationSpeed::Fast);
        play.view.setInEditor(true);
        for (int wisp = 0; wisp < 4; ++wisp) {
            cheat(play, 2, "Wisp");
        }
        play.press(Qt::Key_Period);
        play.settle();
        QVERIFY(play.log().count("a battle opens") >= 2);
        QCOMPARE(play.shown<QGraphicsView>()->scene() == &play.dungeon(), !play.state().battle);
    }
};

FROSTLINE_TEST(BelongingsTest)
#include "belongings_test.moc"
