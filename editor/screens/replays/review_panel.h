#pragma once

#include "core/lab/replays/second_opinions.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Playhead;
class TaskBar;

/// The rounds of the replay on show in which `expert` would have lost much less, and how.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(Playhead& playhead);

    const std::vector<CostlyRound>& rounds() const { return rounds_; }
    static QString summaryOf(const CostlyRound& round);

signals:
    void roundsChanged();

private:
    void start();
    void showRounds(std::vector<CostlyRound> rounds);
    void showLine(int row);

    Playhead& playhead_;
    TaskBar* task_;
    QLabel* verdict_;
    QTreeWidget* table_;
    QLabel* line_;
    std::vector<CostlyRound> rounds_;
};

} // namespace frostline
