#pragma once

#include <QApplication>
#include <QTest>
#include <QWidget>

namespace frostline::test {

/// Returns once the window takes the keys.
inline void activate(QWidget& window) {
    window.activateWindow();
    QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }));
}

} // namespace frostline::test
