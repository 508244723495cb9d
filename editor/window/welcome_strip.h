#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

/// The first screen: a strip above the screens that leads to a first edit and a first fight. It
/// stays in view meanwhile, so that the next step is always at hand.
class WelcomeStrip : public QFrame {
    Q_OBJECT

public:
    /// Joins the layout of `column`, hidden.
    WelcomeStrip(const Document& document, QWidget* column);

    static bool wasDismissed();

signals:
    void placeChosen(const frostline::Path& place);
    void fightChosen(const std::string& enemy);
    void tutorialChosen();

private:
    /// The weakest that opens a battle, and if possible one that is met on a floor rather than
    /// summoned. Empty if there is none.
    std::string firstEnemy() const;
    void refresh();

    const Document& document_;
    QPushButton* edit_;
    QPushButton* fight_;
    /// Once it has been edited it stays the one to fight, though it may no longer be the weakest.
    std::string enemy_;
};

} // namespace frostline
