#pragma once

#include <QMenu>

class QAbstractButton;

namespace frostline {

/// Gives a button that has no action of its own an entry in the ButtonMenu.
void offerInMenu(QAbstractButton* button, const QString& text);

/// Has an entry for each offered button that is in view, which presses it.
class ButtonMenu : public QMenu {
    Q_OBJECT

public:
    /// The window owns it.
    explicit ButtonMenu(QWidget* window);

private:
    void listButtons();
};

} // namespace frostline
