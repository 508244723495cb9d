#pragma once

#include "core/content/project.h"

#include <QScrollArea>

class QToolButton;

namespace frostline {

/// The enemies that have Intents, by seat type and style. A cell without one is a gap.
class RosterGrid : public QScrollArea {
    Q_OBJECT

public:
    explicit RosterGrid(QWidget* parent = nullptr);

    void setDesign(const Project& project, const std::string& currentId);

signals:
    void enemyChosen(const std::string& id);
    void gapChosen(frostline::SeatType seat, frostline::IntentStyle style);

private:
    void rebuild(const Project& project);
    QWidget* cellFor(const Project& project, const std::vector<std::string>& ids);
    QWidget* gapFor(SeatType seat, IntentStyle style);

    std::optional<Table<Enemy>> shown_;
    std::map<std::string, QToolButton*> buttons_;
};

} // namespace frostline
