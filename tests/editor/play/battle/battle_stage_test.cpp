#include "core/bots/bot.h"
#include "editor/files/project_file.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/event_player.h"
#include "editor/text/core_text.h"
#include "tests/editor/play/battle/battle_places.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QAbstractAnimation>
#include <QGraphicsView>
#include <QTest>

using namespace frostline;

namespace {

/// A stage in a view, with the commands it has chosen.
struct Shown {
    explicit Shown(const test::Assignments& assignments = {},
                   const StartOptions& options = {.enemies = {"wisp"}})
        : session(test::minimalRules(assignments), 1, options), view(&stage) {
        QObject::connect(&stage, &Stage::commandChosen,
                         [this](const Command& command) { chosen.push_back(command); });
        view.resize(1020, 640);
        view.show();
        stage.showState(session.game);
    }

    QPoint at(QPointF place) const { return view.mapFromScene(place); }
    void click(QPointF place) { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at(place)); }
    void press(Qt::Key key) { QTest::keyClick(&view, key); }
    Card card(int index) const { return session.battle().piles.hand[index]; }

    test::Session session;
    BattleStage stage;
    QGraphicsView view;
    std::vector<Command> chosen;
};

QStringList wordsOf(const ActorItem& actor) {
    QStringList words;
    for (const Badge& badge : actor.badges().badges()) {
        words << (badge.turns ? badge.name + ' ' + QString::number(*badge.turns) : badge.name);
    }
    return words;
}

/// Every Intent of the wisp is then `effects`, and the project has a status that doubles damage
/// taken.
test::Session hexFight(const std::string& effects, test::Assignments more = {}) {
    more.push_back(R"(statuses.hex={"name": "Old curse", "look": "skull", "damage_taken": 2.0})");
    more.push_back("enemies.wisp.intents.count=1");
    for (const std::string intent : {"jab", "lash", "smash"}) {
        more.push_back("enemies.wisp.intents.pool." + intent + ".effects=" + effects);
    }
    return test::wispFight(more);
}

/// All that events keep up to date, as text.
QStringList picture(const BattleItems& parts, int boardSize) {
    const PlayerFace& player = parts.player->face();
    QStringList lines;
    for (const int number :
         {player.vitals.hp, player.vitals.block, player.ink, player.swapsLeft, player.round,
          player.drawPile, player.discardPile, parts.line->face().marker}) {
        lines << QString::number(number);
    }
    for (const EnemyItem* enemy : parts.enemies) {
        const EnemyFace face = enemy->isVisible() ? enemy->face() : EnemyFace();
        lines << face.name << face.seat << QString::number(face.vitals.hp)
              << QString::number(face.vitals.block);
        lines << (enemy->isVisible() ? wordsOf(*enemy) : QStringList());
        for (const IntentFace& intent : face.row) {
            lines << intent.tip;
        }
    }
    for (const CardFace& card : parts.hand->cards()) {
        lines << card.tip << card.effects;
    }
    lines << wordsOf(*parts.player);
    for (int index = 0; index < boardSize * boardSize; ++index) {
        const Point cell{index % boardSize, index / boardSize};
        lines << QString::number(parts.board->gemAt(cell).index())
              << QString::number(parts.board->ice().layersAt(cell));
    }
    return lines;
}

} // namespace

class BattleStageTest : public QObject {
    Q_OBJECT

private slots:
    void eventsAloneLeadToTheStateThatFollows() {
        Project project = newProject(ProjectTemplate::Sample);
        project.ice.spawnChance = Chance::percent(60);
        project.ice.onIcedCell = OnIcedCell::Stack;
        const auto rules = compile(project);
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const StartOptions fight{
                .wave = 3,
                .hp = 150,
                .enemies = {"moth", "knight", seed == 2 ? "wolf" : "archivist"}};
            EventLog log = EventLog::withDetails();
            Game game = *Game::begin(
                *Start::prepare(rules, seed % 2 == 0 ? fight : StartOptions{.depth = 3}), {seed},
                log);
            Game shown(rules, {});
            BattleStage stage;
            const auto follow = [&](const Command&) {
                for (const LoggedEvent& event : log.take()) {
                    shown.follow(event);
                    if (event.moment.wave > 0 &&
                        !std::holds_alternative<event::Detail>(event.event)) {
                        delete stage.animate(event, shown);
                    }
                }
                const QStringList followed = picture(stage.parts(), project.board.size);
                stage.showState(game);
                if (game.state().battle && !game.state().isOver()) {
                    QCOMPARE(followed, picture(stage.parts(), project.board.size));
                    ++compared;
                }
            };
            follow(Wait{});
            QVERIFY(playOut(game, BotKind::Greedy, log, follow));
        }
        QVERIFY(compared > 100);
    }

    void showStateMendsAnAnimationLeftHalfDone() {
        Shown shown({"enemies.wisp.attack=9"});
        const QImage before = shown.view.grab().toImage();
        const Game start = shown.session.game;
        QVERIFY(!shown.session.apply(EndRound{}));
        for (const LoggedEvent& event : shown.session.log.take()) {
            if (QAbstractAnimation* animation = shown.stage.animate(event, shown.session.game)) {
                animation->setCurrentTime(animation->duration() / 2);
                delete animation;
            }
        }
        QVERIFY(shown.view.grab().toImage() != before);
        shown.stage.showState(shown.session.game);
        shown.stage.showState(start);
        QCOMPARE(shown.view.grab().toImage(), before);
    }

    void noForecastIsShownOnceIntentsFire() {
        Shown shown;
        shown.session.log.take();
        QVERIFY(shown.stage.parts().player->face().forecast > 0);
        QVERIFY(!shown.session.apply(EndRound{}));
        delete shown.stage.animate(shown.session.log.take().front(), shown.session.game);
        QVERIFY(!shown.stage.parts().player->face().forecast);
    }

    void theOmenCountsTheCrossingsThatEmptyARow() {
        QCOMPARE(Shown({"enemies.wisp.intents.count=1"}).stage.parts().enemies[0]->caption(),
                 "1 crossing empties this row.");
        QCOMPARE(Shown({"enemies.wisp.intents.count=3"}).stage.parts().enemies[0]->caption(),
                 "3 crossings empty this row.");
    }

    void aBattleWonAsItOpensCanBeShown() {
        test::Session session = test::wispFight({"player.each_round=damage 999"});
        BattleStage stage;
        for (const LoggedEvent& event : session.log.take()) {
            delete stage.animate(event, session.game);
        }
        QCOMPARE(stage.parts().enemies[0]->caption(), "Defeated.");
    }

    void statusesAreShownOnIntentsAndThenOnTheirBearer() {
        test::Session session = hexFight("status hex 3");
        BattleStage stage;
        stage.showState(session.game);
        const IntentFace intent = stage.parts().enemies[0]->face().row.at(0);
        QCOMPARE(intent.symbols.at(0).sprite, "skull");
        QCOMPARE(intent.symbols.at(0).amount, "3");
        QVERIFY(intent.tip.contains("Give Old curse to the player for 3 turns."));

        QVERIFY(!session.apply(EndRound{}));
        stage.showState(session.game);
        const BadgeRowItem& badges = stage.parts().player->badges();
        QCOMPARE(wordsOf(*stage.parts().player), QStringList{"Old curse 2"});
        QVERIFY(badges.tipAt(badges.places().at(0).center()).contains("2 rounds"));
    }

    void anAttackShowsWhatItWillTake() {
        const auto shown = [](const test::Session& session) {
            BattleStage stage;
            stage.showState(session.game);
            const IntentFace intent = stage.parts().enemies[0]->face().row.at(0);
            return std::pair(intent.symbols.back().amount.toInt(),
                             intent.tip.contains("turn its 4 into"));
        };
        QCOMPARE(shown(hexFight("damage 4")), std::pair(4, false));
        QCOMPARE(shown(hexFight("damage 4", {"player.defence=1"})), std::pair(3, true));
        test::Session hexed = hexFight("status hex 1; damage 4");
        const auto [amount, isNoted] = shown(hexed);
        hexed.apply(EndRound{});
        QVERIFY(isNoted);
        QCOMPARE(hexed.take<event::Damaged>().at(0).hpLost, amount);
    }

    void traitsFlashAndWhatTheyGiveOutlastsTheFirstRoundsStart() {
        test::Session session = hexFight(
            "damage 1",
            {R"(player.traits.ready={"trigger": "battle_start", "effects": "block 4; swaps 1"})",
             R"(enemies.wisp.traits.glare={"trigger": "battle_start", "effects": "status hex 2"})"});
        BattleStage stage;
        const BattleItems& parts = stage.parts();
        QStringList flashed;
        for (const LoggedEvent& event : session.log.take()) {
            delete stage.animate(event, session.game);
            if (const auto* fired = std::get_if<event::TraitFired>(&event.event)) {
                flashed << (fired->who.isPlayer() ? parts.player->badges()
                                                  : parts.enemies[0]->badges())
                               .flashing();
            }
        }
        QCOMPARE(flashed, QStringList({"Ready", "Glare"}));
        QVERIFY(
            parts.enemies[0]->face().badges.at(0).tip.contains("At battle start: Give Old curse"));
        const QStringList followed = picture(parts, 8);
        stage.showState(session.game);
        QCOMPARE(followed, picture(parts, 8));
        QCOMPARE(parts.player->face().vitals.block, 4);
    }

    void itemsChangeThePilesAndWhatCardsSay() {
        test::Session session = test::wispFight(
            {R"(pages.jab={"effects": "damage 1 + attack"})", R"(player.deck={"jab": 5})",
             "player.attack=3", R"(items.leaf={"kind": "page", "page": "jab"})",
             R"(items.pike={"kind": "weapon", "modifiers": {"attack": 2}})",
             R"(player.items={"leaf": 1, "pike": 1})"});
        BattleStage stage;
        stage.showState(session.game);
        session.log.take();
        QCOMPARE(stage.parts().hand->cards().at(0).effects, "Deal 4 damage.");
        for (const char* item : {"leaf", "pike"}) {
            QVERIFY(!session.apply(UseItem{*session.game.rules().items.find(item)}));
        }
        for (const LoggedEvent& event : session.log.take()) {
            delete stage.animate(event, session.game);
        }
        QCOMPARE(stage.parts().player->face().discardPile, 1);
        QCOMPARE(stage.parts().hand->cards().at(0).effects, "Deal 6 damage.");
        QVERIFY(stage.parts().hand->cards().at(0).tip.contains("1 + attack"));
    }

    void meltedIceFadesWithoutEvents() {
        Shown shown(
            {R"(pages.warm={"effects": "melt 1", "cost": 0})", R"(player.deck={"warm": 5})"},
            {.icedCells = {{1, 1}}, .enemies = {"wisp"}});
        const Game start = shown.session.game;
        const IceOverlay& ice = shown.stage.parts().board->ice();
        QVERIFY(!shown.session.apply(PlayPage{shown.card(0)}));
        shown.stage.showState(shown.session.game);
        QCOMPARE(ice.layersAt({1, 1}), 0);
        QVERIFY(ice.opacityAt({1, 1}) > 0);

        shown.stage.showState(start);
        shown.stage.showState(test::wispFight().game);
        QVERIFY2(!ice.fadeAt({1, 1}), "Another battle's ice has not melted.");
    }

    void slowMotionSlowsWhatMovesByItself() {
        const auto durationsAt = [](double pace) {
            const test::Session fight(test::minimalRules(), 1,
                                      {.icedCells = {{1, 1}}, .enemies = {"wisp"}});
            const test::Session walk(test::minimalRules(), 1);
            DungeonStage dungeon;
            BattleStage battle;
            EventPlayer(dungeon, battle).setPace(pace);
            battle.showState(fight.game);
            dungeon.showState(walk.game);
            const Moment inBattle{.wave = 1};
            battle.animate({.moment = inBattle, .event = event::IceMelted{{1, 1}, 0}}, fight.game);
            battle.animate({.moment = inBattle, .event = event::InkGained{}}, fight.game);
            dungeon.animate({.event = event::Fed{}}, walk.game);
            QList<int> durations{battle.parts().board->ice().fadeAt({1, 1})->duration()};
            for (QGraphicsItem* item : battle.items() + dungeon.items()) {
                const QObject* mark = item->toGraphicsObject();
                if (const auto* moving = mark ? mark->findChild<QAbstractAnimation*>() : nullptr) {
                    durations << moving->duration();
                }
            }
            std::ranges::sort(durations);
            return durations;
        };
        QCOMPARE(durationsAt(1), QList({420, 850, 900, 1400}));
        QCOMPARE(durationsAt(0.25), QList({1680, 3400, 3600, 5600}));
    }

    void swapsByDragClicksAndKeys() {
        Shown shown;
        const QPointF first = test::cellCentre(shown.stage, {2, 3});
        const QPointF second = test::cellCentre(shown.stage, {3, 3});
        QTest::mousePress(shown.view.viewport(), Qt::LeftButton, {}, shown.at(first));
        QTest::mouseMove(shown.view.viewport(), shown.at(second));
        QTest::mouseRelease(shown.view.viewport(), Qt::LeftButton, {}, shown.at(second));
        shown.click(test::cellCentre(shown.stage, {7, 7}));
        shown.click(first);
        shown.click(second);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Right}) {
            shown.press(key);
        }
        QVERIFY(shown.chosen == std::vector<Command>(3, Swap{{2, 3}, {3, 3}}));
    }

    void playsPagesAndEndsTheRoundByMouseAndKeys() {
        Shown shown;
        shown.click(test::cardCentre(shown.stage, 1));
        shown.click(test::endRoundCentre(shown.stage));
        for (const Qt::Key key : {Qt::Key_9, Qt::Key_Return, Qt::Key_3, Qt::Key_3, Qt::Key_Comma,
                                  Qt::Key_Return, Qt::Key_E}) {
            shown.press(key);
        }
        const std::vector<Command> expected{PlayPage{shown.card(1)}, EndRound{},
                                            PlayPage{shown.card(2)}, PlayPage{shown.card(4)},
                                            EndRound{}};
        QVERIFY(shown.chosen == expected);
    }

    void targetIsChosenByClickOrTab() {
        Shown shown({}, {.enemies = {"wisp", "wisp", "wisp"}});
        shown.click(test::enemyCentre(shown.stage, 2));
        QVERIFY(shown.stage.parts().enemies[2]->face().isTarget);
        QVERIFY(shown.stage.target() == 2);
        shown.click(test::cardCentre(shown.stage, 0));
        shown.press(Qt::Key_Tab);
        shown.press(Qt::Key_Tab);
        shown.click(test::cardCentre(shown.stage, 0));
        const std::vector<Command> expected{PlayPage{shown.card(0), 2}, PlayPage{shown.card(0), 1}};
        QVERIFY(shown.chosen == expected);
    }

    void previewShowsWhatThePageThenDoes() {
        int struck = 0;
        for (int index = 0; index < 5; ++index) {
            Shown shown({"enemies.wisp.seat.type=fixed", "enemies.wisp.seat.position=6"});
            const BattleItems& parts = shown.stage.parts();
            shown.press(static_cast<Qt::Key>(Qt::Key_1 + index));
            const std::optional<int> landing = parts.line->face().landing;
            const std::optional<int> forecast = parts.player->face().forecastAfterPage;
            const int doomed = parts.enemies[0]->row().doomed();

            QVERIFY(!shown.session.apply(PlayPage{shown.card(index)}));
            shown.stage.showState(shown.session.game);
            QVERIFY(landing == parts.line->face().marker);
            QVERIFY(forecast == parts.player->face().forecast);
            QCOMPARE(doomed, std::ssize(shown.session.take<event::IntentStruck>()));
            struck += doomed;
        }
        QVERIFY(struck > 0);
    }

    void hoveringPreviewsAPage() {
        Shown shown;
        const auto moveTo = [&](QPointF place) {
            const QPoint point = shown.at(place);
            QMouseEvent move(QEvent::MouseMove, point, shown.view.viewport()->mapToGlobal(point),
                             Qt::NoButton, Qt::NoButton, Qt::NoModifier);
            QCoreApplication::sendEvent(shown.view.viewport(), &move);
        };
        moveTo(test::cardCentre(shown.stage, 0));
        QVERIFY(shown.stage.parts().line->face().landing);
        shown.press(Qt::Key_1);
        QVERIFY2(shown.chosen.empty(), "A page's key previews it first, wherever the mouse rests.");
        moveTo(test::cellCentre(shown.stage, {0, 0}));
        QVERIFY(!shown.stage.parts().line->face().landing);
        QVERIFY(shown.stage.parts().board->toolTip().contains("1 ink"));
    }

    void anIcedSwapShakesAndSaysWhy() {
        Shown shown({}, {.icedCells = {{1, 1}}, .enemies = {"wisp"}});
        shown.click(test::cellCentre(shown.stage, {1, 1}));
        shown.click(test::cellCentre(shown.stage, {1, 2}));
        shown.stage.showRefusal(shown.chosen.at(0), *shown.session.apply(shown.chosen.at(0)));
        QVERIFY(shown.stage.parts().board->ice().shakeAt({1, 1}));
        QCOMPARE(shown.stage.parts().message->text(), labelText(Refusal::Iced));
    }
};

FROSTLINE_TEST(BattleStageTest)
#include "battle_stage_test.moc"
