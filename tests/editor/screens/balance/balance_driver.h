#pragma once

#include "editor/screens/balance/balance_screen.h"
#include "editor/screens/balance/balance_tab.h"
#include "editor/screens/balance/swept_field_picker.h"
#include "editor/screens/replays/replay_viewer.h"
#include "editor/window/screen_stack.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "widgets/charts/plot_view.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

namespace frostline::test {

/// The editor on the Balance screen, set to play a few seeds of the minimal project.
struct BalanceDriver : EditorDriver {
    explicit BalanceDriver(const Assignments& edits = {}, const QString& seeds = "1..20")
        : EditorDriver(minimalProject(edits)) {
        screen->findChild<QLineEdit*>("balanceSeeds")->setText(seeds);
        showTab(Qt::Key_R);
    }

    void showTab(Qt::Key key) { press(Qt::CTRL | Qt::ALT | key); }
    void wait() const {
        // Under a sanitizer a search takes over a minute.
        QVERIFY(QTest::qWaitFor([&] { return !tab().isBusy(); }, 240'000));
    }
    void run() {
        press(Qt::CTRL | Qt::Key_Return);
        wait();
    }
    void fightTheWisp() const { shown<QComboBox>("balanceOpponent")->setCurrentIndex(1); }
    void set(const char* path, int value) { document.setLeaf(Path::parse(path), value); }
    BalanceTab& tab() const { return *screen->currentTab(); }
    QString said(const QString& name = "balanceStatus") const {
        return shown<QLabel>(name)->text();
    }

    static void setRange(SweptFieldPicker& field, const char* path, const char* low,
                         const char* high) {
        field.setPath(Path::parse(path));
        field.findChild<QLineEdit*>("dialLow")->setText(low);
        field.findChild<QLineEdit*>("dialHigh")->setText(high);
    }
    static void click(PlotView* plot, PlotPlace place) {
        QCoreApplication::processEvents();
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->spotOf(place).toPoint());
    }

    /// Clicks the first seed that is listed, and waits for its replay.
    const Playback& watchFirstSeed(int column = 0) const {
        QCoreApplication::processEvents();
        auto* list = shown<QTreeWidget>("seedList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, column)).center());
        auto* viewer = window.findChild<ReplayViewer*>();
        if (!QTest::qWaitFor([&] { return viewer->isVisible(); }, 60'000)) {
            qFatal("No replay opened.");
        }
        return viewer->playhead().playback();
    }

    BalanceScreen* screen = window.findChild<ScreenStack*>()->balanceScreen();
};

} // namespace frostline::test
