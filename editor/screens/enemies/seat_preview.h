#pragma once

#include "core/battle/intent_row.h"
#include "core/battle/line.h"
#include "core/rules/ruleset.h"
#include "editor/screens/common/preview_panel.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class DamageChart;
class FittedView;
class IntentRowItem;
class LineItem;
class MessageItem;

/// An enemy on a live line: where its seat goes for any marker, the exact damage of its row, and
/// samples of its rows.
class SeatPreview : public PreviewPanel {
    Q_OBJECT

public:
    SeatPreview();

    /// The marker stays where it is. So do the seat and the round, unless the enemy, its starting
    /// seat, the line or the seed is another.
    void setDesign(std::shared_ptr<const Ruleset> rules, const std::string& enemyId, Seed seed,
                   int depth);

    /// The HP that the user has chosen for the odds and for a test fight, unless that is full.
    std::optional<int> woundedHp() const;

    const LineItem& line() const { return *line_; }

    struct Sample {
        int round = 1;
        MessageItem* label = nullptr;
        IntentRowItem* row = nullptr;
    };
    std::span<const Sample> samples() const { return samples_; }

private:
    /// What the seat's walk so far depends on.
    struct Origin {
        std::string enemyId;
        int position = 0;
        int lineLength = 0;
        Seed seed;

        friend bool operator==(const Origin&, const Origin&) = default;
    };

    FittedView* makeLineView();
    QWidget* makeRowTabs();
    FittedView* makeSamplesView();
    void restart();
    void nextOmen();
    void refresh();
    void showLine();
    void showOdds();
    void showSamples();
    SeatState nextSeat() const;
    EnemyView viewFrom(int seat) const;

    std::shared_ptr<const Ruleset> rules_;
    /// In `rules_`; null while there is nothing to show.
    const EnemyRules* enemy_ = nullptr;
    Origin origin_;
    int depth_ = 1;
    int marker_ = 0;
    SeatState seat_;
    int omens_ = 0;
    int sampling_ = 0;

    LineItem* line_;
    std::array<Sample, 5> samples_;
    QLabel* seatType_;
    QLabel* nextMove_;
    QSpinBox* round_;
    QSpinBox* hp_;
    QLabel* oddsBasis_;
    DamageChart* damage_;
};

} // namespace frostline
