#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/balance/balance_tab.h"
#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/dungeon/contact_sheet.h"
#include "editor/screens/replays/find_panel.h"
#include "editor/window/screen_stack.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/latched_job.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QThreadPool>

using namespace frostline;

class BusyWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

private slots:
    /// The long jobs can get no thread, so none of them ends before the test does.
    void theWindowWorksWhileEveryLongJobRuns() {
        const int cores = QThread::idealThreadCount();
        const test::LatchedJob holder(Priority::Long, cores);
        QVERIFY(holder.starts(cores));
        test::EditorDriver editor(test::minimalProject());
        const BalanceScreen* balance = editor.window.findChild<ScreenStack*>()->balanceScreen();
        balance->findChild<QLineEdit*>("balanceSeeds")->setText("1..1000000");
        for (const Qt::Key tab : {Qt::Key_C, Qt::Key_R}) {
            editor.press(Qt::CTRL | Qt::ALT | tab);
            editor.press(Qt::CTRL | Qt::Key_Return);
            QVERIFY(balance->currentTab()->isBusy());
        }
        FindPanel find({editor.document, editor.viewpoint});
        auto* findButton = find.findChild<QPushButton*>("findButton");
        find.findChild<QLineEdit*>("findCondition")->setText("depth == 1");
        findButton->click();
        QCOMPARE(findButton->text(), "Cancel");

        editor.goTo("ice.spawn_chance");
        const LiveSimulation& live = editor.shown<LiveStrip>()->simulation();
        QTRY_VERIFY_WITH_TIMEOUT(live.isCurrent() && live.result()->seedsPlayed() > 0, patience);
        QVERIFY(!editor.window.grab().isNull());
        QTRY_COMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);

        editor.goTo("zones.cellars");
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        const auto showsFloor = [](const QAbstractButton* thumbnail) {
            return thumbnail->text() == "Seed 1";
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::any_of(editor.shown<ContactSheet>()->findChildren<QAbstractButton*>(),
                                showsFloor),
            patience);

        findButton->click();
        QCOMPARE(findButton->text(), "Find");
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_R);
        QVERIFY(balance->currentTab()->isBusy());
        editor.press(Qt::Key_Escape);
        QVERIFY(!balance->currentTab()->isBusy());
        QVERIFY(editor.window.close());
    }
};

FROSTLINE_TEST(BusyWindowTest)
#include "busy_window_test.moc"
