#pragma once

#include <QTabBar>

namespace frostline {

/// A tab bar that never takes the focus: its owner hears the keys and turns it.
class TurningTabs : public QTabBar {
public:
    TurningTabs() {
        setFocusPolicy(Qt::NoFocus);
        setDrawBase(false);
        setExpanding(false);
        setUsesScrollButtons(false);
    }

    /// By 1 or -1, and round again.
    void turn(int step) { setCurrentIndex((currentIndex() + step + count()) % count()); }
};

} // namespace frostline
