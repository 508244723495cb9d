#pragma once

#include "core/base/path.h"
#include "core/content/project.h"
#include "core/generation/plans/plan_graph.h"

#include <QPainter>
#include <QTransform>

namespace frostline {

/// A plan as the editor draws it, fitted into an area. A part is a room or a passage, by a path
/// such as `rooms.hall`; an empty path is none.
class PlanPicture {
public:
    PlanPicture() = default;
    PlanPicture(const Plan& plan, QRectF area);

    /// With all its rooms placed.
    const Plan& plan() const { return plan_; }
    /// Nothing else moves.
    void moveRoom(const std::string& id, QPointF to);

    QRectF boxOf(const std::string& room) const;
    /// Where a passage is drawn out from.
    QRectF handleOf(const std::string& room) const;
    /// As the plan stores it.
    Point placeAt(QPointF point) const;
    Path partAt(QPointF point) const;
    /// The rooms, and then the passages.
    std::vector<Path> parts() const;

    struct Marks {
        Path selected;
        Path hovered;
        std::map<Path, Severity> faults;
    };
    void paint(QPainter& painter, const Project& project, const Marks& marks) const;

private:
    /// Its ends and its middle. Empty if a room is missing.
    QPolygonF lineOf(const std::string& passage) const;
    void paintRoom(QPainter& painter, const Project& project, const std::string& id,
                   const QPen& edge) const;

    Plan plan_;
    QTransform toScreen_;
    double boxScale_ = 1;
};

} // namespace frostline
