#pragma once

#include <QMenu>

namespace frostline {

/// Has an entry for each tab and each offered button that is in view, which presses it.
class ButtonMenu : public QMenu {
    Q_OBJECT

public:
    /// The window owns it.
    explicit ButtonMenu(QWidget* window);

private:
    void listTabs();
    void listButtons();
};

} // namespace frostline
