#pragma once

#include "core/content/project.h"
#include "widgets/qt_fwd.h"

#include <QScrollArea>

namespace frostline {

/// The enemies that have Intents, by seat type and style. A cell without one is a gap.
class RosterGrid : public QScrollArea {
    Q_OBJECT

public:
    RosterGrid();

    void setDesign(const Project& project, const std::string& currentId);

signals:
    void enemyChosen(const std::string& id);
    void templateChosen(frostline::SeatType seat, frostline::IntentStyle style);

private:
    /// The ids in each cell that is no gap.
    using Cells = std::map<std::pair<SeatType, IntentStyle>, std::vector<std::string>>;

    void rebuild();
    QWidget* templateButton();
    QWidget* cellFor(const std::vector<std::string>& ids);
    QWidget* gapFor(SeatType seat, IntentStyle style);

    Cells cells_;
    /// What the buttons have their looks and names from.
    Table<Enemy> described_;
    std::map<std::string, QToolButton*> buttons_;
};

} // namespace frostline
