#include "tests/editor/play/play_driver.h"

#include "core/analysis/bot.h"
#include "editor/play/battle/battle_stage.h"

#include <QAbstractButton>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

namespace frostline::test {

PlayDriver::PlayDriver(const Assignments& assignments, std::uint64_t seed, AnimationSpeed speed)
    : rules(minimalRules(assignments)) {
    view.setAnimationSpeed(speed);
    view.resize(1280, 640);
    view.show();
    QVERIFY(QTest::qWaitForWindowActive(&view));
    QVERIFY(!view.start(*Start::prepare(rules, {}), {seed}));
}

QString PlayDriver::log() const {
    return view.findChild<QPlainTextEdit*>()->toPlainText();
}

QString PlayDriver::label(const QString& name) const {
    const QLabel* found = shown<QLabel>(name);
    return found != nullptr ? found->text() : QString();
}

QGraphicsView& PlayDriver::stageView() const {
    return *view.findChild<QGraphicsView*>();
}

void PlayDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(view.focusWidget(), key, modifiers);
}

void PlayDriver::repeat(Qt::Key key) const {
    QKeyEvent event(QEvent::KeyPress, key, {}, {}, true);
    QApplication::sendEvent(view.focusWidget(), &event);
}

void PlayDriver::clickScene(QPointF position) const {
    QTest::mouseClick(stageView().viewport(), Qt::LeftButton, {},
                      stageView().mapFromScene(position));
}

void PlayDriver::click(Point cell) const {
    clickScene(dungeon().scenery().squareOf(cell).center());
}

void PlayDriver::hover(Point cell) const {
    const QPoint position = stageView().mapFromScene(dungeon().scenery().squareOf(cell).center());
    QTest::mouseMove(view.windowHandle(), stageView().viewport()->mapTo(&view, position));
}

void PlayDriver::clickButton(const QString& name) const {
    QVERIFY(shown<QAbstractButton>(name));
    QTest::mouseClick(shown<QAbstractButton>(name), Qt::LeftButton);
}

void PlayDriver::rightClick() const {
    QTest::mouseClick(stageView().viewport(), Qt::RightButton);
}

void PlayDriver::clickTab(int index) const {
    auto* tabs = shown<QTabBar>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void PlayDriver::clickLine(const QString& name) const {
    auto* list = shown<QTreeWidget>();
    const QTreeWidgetItem* line = list->findItems(name, Qt::MatchStartsWith, 1).value(0);
    QVERIFY2(line, qPrintable(lines().join('\n')));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(line).center());
}

QStringList PlayDriver::lines() const {
    QStringList texts;
    const auto* list = shown<QTreeWidget>();
    for (int row = 0; list != nullptr && row < list->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& line = *list->topLevelItem(row);
        texts << QStringList{line.text(0), line.text(1), line.text(2).trimmed()}.join('|');
    }
    return texts;
}

Qt::Key PlayDriver::keyFor(Direction direction) {
    return static_cast<Qt::Key>("KLJHUNBY"[static_cast<int>(direction)]);
}

void PlayDriver::give(const Command& command) const {
    if (const auto* move = std::get_if<Move>(&command)) {
        press(keyFor(move->direction));
    } else if (std::holds_alternative<Wait>(command)) {
        press(Qt::Key_Period);
    } else if (std::holds_alternative<Descend>(command)) {
        press(Qt::Key_Greater);
    } else {
        giveInBattle(command);
    }
}

void PlayDriver::giveInBattle(const Command& command) const {
    const BattleStage& battle = *view.findChild<BattleStage*>();
    const auto aim = [&](std::optional<int> target) {
        clickScene(battle.enemyCentre(target.value_or(*state().battle->firstLivingSlot())));
    };
    if (const auto* swap = std::get_if<Swap>(&command)) {
        aim(swap->target);
        clickScene(battle.cellCentre(swap->first));
        clickScene(battle.cellCentre(swap->second));
    } else if (const auto* play = std::get_if<PlayPage>(&command)) {
        aim(play->target);
        const Pile& hand = state().battle->piles.hand;
        clickScene(battle.cardCentre(
            static_cast<int>(std::ranges::find(hand, play->card) - hand.begin())));
    } else {
        press(Qt::Key_E);
    }
}

void PlayDriver::settle() const {
    QVERIFY(QTest::qWaitFor([this] { return !view.isBusy(); }, 60'000));
}

Command
PlayDriver::playUntil(const std::function<bool(const std::vector<LoggedEvent>&)>& holds) const {
    Bot bot(BotKind::Greedy, state().seed);
    for (;;) {
        const Command command = bot.nextCommand(PlayerView(game()));
        Game next = game();
        EventLog events;
        next.apply(command, events);
        if (holds(events.take())) {
            return command;
        }
        give(command);
        settle();
        if (state().commands != next.state().commands || state().isOver()) {
            qFatal("The run never came to what the test needs.");
        }
    }
}

} // namespace frostline::test
