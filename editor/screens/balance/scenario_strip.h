#pragma once

#include "editor/screens/balance/scenario.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

class QActionGroup;

namespace frostline {

/// The inputs that say what is played.
class ScenarioStrip : public QWidget {
    Q_OBJECT

public:
    ScenarioStrip();

    /// Offers the design's opponents and depths.
    void follow(const std::shared_ptr<const Ruleset>& rules);
    /// With no opponent, whole runs.
    void chooseFight(const std::string& opponent, int depth);
    /// Nothing unless the seeds are a range of at most `mostSimulatedSeeds`.
    std::optional<Scenario> scenario() const;
    bool isFight() const;

signals:
    void changed();
    /// Enter was pressed.
    void confirmed();

private:
    QWidget* createHandicaps();
    BotSettings bot() const;

    QComboBox* opponent_;
    QSpinBox* depth_;
    QComboBox* bot_;
    QActionGroup* skills_;
    /// By GameSystem.
    QList<QAction*> ignored_;
    QLineEdit* seeds_;
    std::shared_ptr<ArrivalsCache> arrivals_;
    std::shared_ptr<RunCache> runs_;
    std::shared_ptr<const Ruleset> rules_;
};

} // namespace frostline
