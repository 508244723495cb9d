#include "tests/editor/play/play_driver.h"

#include "core/bots/bot.h"
#include "editor/files/recorded_run.h"

#include <QAbstractButton>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

namespace frostline::test {

PlayDriver::PlayDriver(const Assignments& assignments, std::uint64_t seed, AnimationSpeed speed)
    : Hands(view), rules(minimalRules(assignments)) {
    view.setAnimationSpeed(speed);
    view.resize(1280, 640);
    view.show();
    QVERIFY(QTest::qWaitForWindowActive(&view));
    start({}, seed);
}

void PlayDriver::start(const StartOptions& options, std::uint64_t seed) {
    EventLog opening = EventLog::withDetails();
    RecordedRun::Started run =
        RecordedRun::beginTest(*Start::prepare(rules, options), {seed}, opening);
    QVERIFY(run);
    view.play(*std::move(run), opening.take());
}

QString PlayDriver::log() const {
    return view.findChild<QPlainTextEdit*>()->toPlainText();
}

QString PlayDriver::label(const QString& name) const {
    const QLabel* found = shown<QLabel>(name);
    return found != nullptr ? found->text() : QString();
}

void PlayDriver::repeat(Qt::Key key) const {
    QKeyEvent event(QEvent::KeyPress, key, {}, {}, true);
    QApplication::sendEvent(view.focusWidget(), &event);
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
