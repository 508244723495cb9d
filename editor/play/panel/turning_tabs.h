#pragma once

#include <QTabBar>

namespace frostline {

/// A tab bar that never takes the focus: its owner handles the keys and changes the tab.
class TurningTabs : public QTabBar {
public:
    TurningTabs() {
        setFocusPolicy(Qt::NoFocus);
        setDrawBase(false);
        setExpanding(false);
        setUsesScrollButtons(false);
    }

    /// Goes to the next tab for 1 and the previous for -1, and wraps round.
    void turn(int step) { setCurrentIndex((currentIndex() + step + count()) % count()); }
};

} // namespace frostline
