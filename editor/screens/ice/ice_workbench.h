#pragma once

#include "core/battle/board.h"
#include "core/rules/ruleset.h"
#include "editor/screens/common/preview_panel.h"
#include "widgets/qt_fwd.h"

#include <QAbstractAnimation>
#include <QPointer>

#include <deque>

namespace frostline {

class BoardItem;

/// A working board on which to try the ice: swap, freeze cells and fire attacks.
class IceWorkbench : public PreviewPanel {
    Q_OBJECT

public:
    explicit IceWorkbench(QWidget* parent = nullptr);

    /// The gems stay unless the seed, the board's size or the number of kinds is another; the ice
    /// stays wherever the board still has its cell.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed);

    const Board& board() const { return board_; }
    const BoardItem& boardItem() const { return *item_; }

private:
    QLayout* makeTools();
    QWidget* makeBoardView();
    QLayout* makeAttackControls();

    void deal();
    void dealUnderTheIce();
    void reset();
    void trySwap(Point first, Point second);
    void freeze(Point cell);
    void attack(int times);

    void play(const std::vector<LoggedEvent>& events);
    void playNext();
    void skipAnimations();
    void report(const QString& sentence);

    /// The latest rules whose board has no errors.
    std::shared_ptr<const Ruleset> rules_;
    Seed seed_;
    int resets_ = 0;
    Board board_;
    std::deque<Event> unshown_;
    QPointer<QAbstractAnimation> animation_;

    BoardItem* item_;
    QSpinBox* wave_;
    QLabel* report_;
    QLabel* iceCount_;
};

} // namespace frostline
