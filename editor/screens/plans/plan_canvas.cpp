#include "editor/screens/plans/plan_canvas.h"

#include "core/content/plan_edits.h"
#include "editor/text/place_name.h"
#include "widgets/map/map_item.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QMouseEvent>

namespace frostline {

PlanCanvas::PlanCanvas(Document& document) : document_(document) {
    setAccessibleName(tr("Plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(260, 170);
}

void PlanCanvas::showPlan(const std::string& id) {
    const auto plan = document_.project().plans.find(id);
    const bool isAnother = std::exchange(id_, id) != id;
    drag_.reset();
    picture_ = PlanPicture(plan ? *plan : Plan(), rect());
    markFaults();
    if (isAnother || std::ranges::count(picture_.parts(), selected()) == 0) {
        select({});
    }
    update();
}

void PlanCanvas::markFaults() {
    marks_.faults.clear();
    for (const Problem& problem : document_.problemsIn({"plans", id_})) {
        if (problem.path.size() > 3) {
            marks_.faults.emplace(Path{problem.path[2], problem.path[3]}, problem.kind.severity);
        }
    }
    if (const std::optional<PlanId> plan = document_.rules()->plans.find(id_)) {
        for (const std::string& passage : document_.rules()->plans[*plan].graph->crossing) {
            marks_.faults[{"passages", passage}] = Severity::Error;
        }
    }
}

void PlanCanvas::select(const Path& part) {
    if (std::exchange(marks_.selected, part) != part) {
        update();
        emit selectionChanged();
    }
}

void PlanCanvas::commit(const QString& stepName, const Plan& plan, const Path& part) {
    const Path path{"plans", id_};
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edit may change `part`.
    const Path shown = part;
    const Project& project = document_.project();
    document_.apply({stepName.arg(entryName(project, path)), path, path, path},
                    withValue(project, path, plan));
    showPlan(std::string(id_));
    select(shown);
}

void PlanCanvas::addRoomAt(QPointF point, const std::string& from) {
    Plan plan = picture_.plan();
    if (plan.rooms.size() >= maxPlanRooms) {
        emit refused(tr("A plan may have %1 rooms.").arg(maxPlanRooms));
        return;
    }
    const std::string id = addRoom(plan, picture_.placeAt(point));
    if (!from.empty()) {
        addPassage(plan, {from, id});
    }
    commit(tr("Add a room to %1"), plan, {"rooms", id});
}

void PlanCanvas::addRoomBeside() {
    const QPointF centre =
        hasRoomSelected() ? picture_.boxOf(selected()[1]).center() : QRectF(rect()).center();
    const auto isFree = [this](QPointF point) {
        return rect().contains(point.toPoint()) &&
               std::ranges::none_of(picture_.plan().rooms, [&](const auto& room) {
                   return picture_.boxOf(room.first).adjusted(-64, -40, 64, 40).contains(point);
               });
    };
    QPointF place = centre;
    for (int turn = 0; turn < 48 && !isFree(place); ++turn) {
        const QPointF aside = QLineF::fromPolar(1 + turn / 8.0, -45.0 * turn).p2();
        place = centre + QPointF(aside.x() * 140, aside.y() * 90);
    }
    addRoomAt(place, hasRoomSelected() ? std::string(selected()[1]) : std::string());
}

void PlanCanvas::join(const std::string& from, const std::string& to) {
    Plan plan = picture_.plan();
    const std::string id = addPassage(plan, {from, to});
    commit(tr("Add a passage to %1"), plan, {"passages", id});
}

void PlanCanvas::drop(const Path& part, const Path& thing) {
    if (Plan plan = picture_.plan();
        !part.empty() && !thing.empty() && dropOnPlan(plan, part, document_.project(), thing)) {
        commit(tr("Furnish %1"), plan, part);
    } else {
        emit refused(tr("A lock goes on a passage, and all else on a room. Drag it there, or "
                        "select that first."));
    }
}

void PlanCanvas::arrangeLike(const Layout& layout) {
    Plan plan = picture_.plan();
    for (const auto& [id, area] : layout.rooms) {
        if (plan.rooms.find(id)) {
            moveRoom(plan, id, {13 * area.centre().x, 9 * area.centre().y});
        }
    }
    commit(tr("Tidy %1"), plan, selected());
}

void PlanCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), mapBackground);
    picture_.paint(painter, document_.project(), marks_);
    if (drag_ && drag_->draws == Drag::Draws::Passage) {
        painter.setPen(QPen(Qt::white, 2, Qt::DashLine));
        painter.drawLine(drag_->from, drag_->to);
    }
}

void PlanCanvas::resizeEvent(QResizeEvent*) {
    picture_ = PlanPicture(picture_.plan(), rect());
}

void PlanCanvas::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    select(picture_.partAt(point));
    if (hasRoomSelected()) {
        const std::string& room = selected()[1];
        const bool draws = picture_.handleOf(room).contains(point) ||
                           event->button() == Qt::RightButton ||
                           event->modifiers() == Qt::ShiftModifier;
        drag_ = {draws ? Drag::Draws::Passage : Drag::Draws::Room, room, point, point,
                 picture_.boxOf(room).center() - point};
    }
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event) {
    marks_.hovered = picture_.partAt(event->position());
    if (drag_) {
        drag_->to = event->position();
        if (drag_->draws == Drag::Draws::Room && (drag_->to - drag_->from).manhattanLength() > 4) {
            picture_.moveRoom(drag_->room, drag_->to + drag_->toCentre);
        }
    }
    update();
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const Path target = picture_.partAt(event->position());
    if (!drag || (drag->to - drag->from).manhattanLength() <= 4) {
        showPlan(std::string(id_));
    } else if (drag->draws == Drag::Draws::Room) {
        commit(tr("Move a room of %1"), Plan(picture_.plan()), selected());
    } else if (target.empty() || target[0] != "rooms") {
        addRoomAt(event->position(), drag->room);
    } else if (target[1] != drag->room) {
        join(drag->room, target[1]);
    }
    update();
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (picture_.partAt(event->position()).empty()) {
        addRoomAt(event->position(), {});
    } else {
        mousePressEvent(event);
    }
}

void PlanCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const std::vector<Path> parts = picture_.parts();
    if (step.isNull() || parts.empty()) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers() == Qt::ShiftModifier && hasRoomSelected()) {
        picture_.moveRoom(selected()[1], picture_.boxOf(selected()[1]).center() + 20 * step);
        commit(tr("Move a room of %1"), Plan(picture_.plan()), selected());
    } else {
        const auto place =
            selected().empty() ? -1 : std::ranges::find(parts, selected()) - parts.begin();
        select(parts[(place + std::ssize(parts) + step.x() + step.y()) % std::ssize(parts)]);
    }
}

// Files are left to the window.
void PlanCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(qobject_cast<QListWidget*>(event->source()) != nullptr);
}

void PlanCanvas::dragMoveEvent(QDragMoveEvent* event) {
    marks_.hovered = picture_.partAt(event->position());
    event->accept();
    update();
}

void PlanCanvas::dropEvent(QDropEvent* event) {
    emit droppedOn(picture_.partAt(event->position()));
}

} // namespace frostline
