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

/// A working board on which to try ice or a hazard: swap, cover cells, fire attacks and end
/// rounds.
class BoardWorkbench : public PreviewPanel {
    Q_OBJECT

public:
    /// What its second tool puts on a cell.
    enum class Cover { Ice, Hazard };

    explicit BoardWorkbench(Cover cover = Cover::Ice);

    /// The gems stay unless the seed, the board's size or the number of kinds is another; ice and
    /// hazards stay wherever the board still has their cells. The depth's zone sets the chances.
    void setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth = 1,
                   const std::string& hazard = {});

    const Board& board() const { return board_; }
    const BoardItem& boardItem() const { return *item_; }

private:
    QLayout* makeTools();
    QWidget* makeBoardView();
    QLayout* makeAttackControls();

    void deal();
    void dealUnderTheIce();
    void layHazardsAgain(const CoverSheet& hazards, const Ruleset& earlier);
    void showOneOfTheHazard();
    void reset();
    void trySwap(Point first, Point second);
    void freeze(Point cell);
    void place(Point cell);
    void endRound();
    QString hazardNews(const std::vector<LoggedEvent>& events) const;
    void attack(int times);

    void play(const std::vector<LoggedEvent>& events);
    void playNext();
    void skipAnimations();
    void report(const QString& sentence);

    /// The latest rules whose board has no errors.
    std::shared_ptr<const Ruleset> rules_;
    Cover cover_;
    std::string hazard_;
    int depth_ = 1;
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
