#pragma once

#include "core/run/floor.h"
#include "editor/jobs/background_task.h"

#include <QWidget>

namespace frostline {

/// Floors of a few seeds that are laid out from one plan, side by side, with the plan over them.
/// They are generated off the GUI thread.
class PlanFloors : public QWidget {
    Q_OBJECT

public:
    static constexpr int floorCount = 3;

    PlanFloors();

    /// The depth is one whose zone has this as its only plan. The seeds begin with `first`.
    void showFloors(std::shared_ptr<const Ruleset> rules, int depth, Seed first);
    void showNotice(const QString& notice);
    /// A room or a passage, as in PlanPicture.
    void highlight(const Path& part);
    /// Null if none is shown.
    const Layout* firstLayout() const;

signals:
    void floorsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Shown {
        Seed seed;
        Layout layout;
        Floor floor;
    };

    static Result<Shown> generate(const Ruleset& rules, Seed seed, int depth);
    void paintFloor(QPainter& painter, const Shown& floor, const QRect& room) const;

    BackgroundTask task_{Priority::Preview};
    std::shared_ptr<const Ruleset> rules_;
    std::vector<Result<Shown>> floors_;
    QString notice_;
    Path highlighted_;
};

} // namespace frostline
