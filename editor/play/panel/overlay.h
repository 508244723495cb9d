#pragma once

#include "editor/play/panel/curtain.h"
#include "editor/play/panel/turning_tabs.h"

namespace frostline {

/// A curtain with tabs, which the player opens and puts away. Tab, Left and Right turn the tabs;
/// Escape, its button or a click beside the card closes it. It keeps the focus to itself.
class Overlay : public Curtain {
    Q_OBJECT

public:
    Overlay();

    void open();
    /// Does nothing unless it is open.
    void dismiss();

signals:
    /// Comes while it still has the focus.
    void dismissed();

protected:
    QTabBar& tabs() { return *tabs_; }

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    TurningTabs* tabs_;
};

} // namespace frostline
