#pragma once

#include "core/run/game.h"
#include "editor/play/panel/curtain.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class OptionList;

/// The open offer, as cards. A click takes one; so does its digit twice, or an arrow and then
/// Enter, so that a key left over from the battle takes nothing.
class OfferScreen : public Curtain {
    Q_OBJECT

public:
    OfferScreen();

    /// The game must have an open offer.
    void showOffer(const Game& game);

signals:
    /// The game accepts it.
    void chosen(const frostline::Command& command);
    /// By a right click or F2. It may be empty.
    void definitionChosen(const frostline::Path& place);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void showHeading(const Game& game);
    void fitOptions();
    void select(int step);
    void take(int place);
    void answer(const Choose& choose);

    std::vector<OptionKey> keys_;
    Path definition_;
    QLabel* title_;
    QLabel* purse_;
    QLabel* description_;
    OptionList* options_;
    QPushButton* leave_;
};

} // namespace frostline
