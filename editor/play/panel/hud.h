#pragma once

#include "editor/play/run_identity.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class BadgeRow;

/// The state that is always in view.
class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(QWidget* parent = nullptr);

    void showIdentity(const RunIdentity& identity);
    void showState(const Game& game);
    /// Keeps HP and wave in step with the picture while a command's events are shown.
    void showHpAndWave(const GameState& state);

private:
    QHBoxLayout* createStatusRow();
    void showFood(const Game& game);
    void showEquipment(const Game& game);
    void showCounters(const Game& game);
    void showStatuses(const Game& game);
    void showKeys(KeyRing keys);

    QLabel* zone_;
    QLabel* depth_;
    QLabel* wave_;
    QProgressBar* hp_;
    QProgressBar* food_;
    QLabel* stats_;
    BadgeRow* equipment_;
    BadgeRow* counters_;
    BadgeRow* statuses_;
    std::array<QLabel*, keyLetterCount> keys_{};
    QLabel* seed_;
    QLabel* mark_;
    QLabel* cheated_;
    QLabel* build_;
};

} // namespace frostline
