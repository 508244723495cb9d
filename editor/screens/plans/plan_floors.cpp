#include "editor/screens/plans/plan_floors.h"

#include "editor/play/dungeon/floor_picture.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/map/map_item.h"

#include <QPainter>

namespace frostline {
namespace {

constexpr QColor captionColour(0xc8, 0xd0, 0xdc);
constexpr QColor failureColour(0xff, 0x8a, 0x80);
constexpr QColor planColour(0x6c, 0xc8, 0xff);

/// The part of the floor that is dug, with its walls.
Rect dugPart(const Layout& layout) {
    Rect dug = layout.rooms.front().area;
    layout.terrain.walkable().forEachSpan([&](int y, int left, int right) {
        dug = {std::min(dug.left, left), std::min(dug.top, y), std::max(dug.right, right),
               std::max(dug.bottom, y)};
    });
    return dug.grown(1);
}

} // namespace

PlanFloors::PlanFloors() {
    setAccessibleName(tr("Floors from this plan"));
    setMinimumHeight(110);
}

Result<PlanFloors::Shown> PlanFloors::generate(const Ruleset& rules, Seed seed, int depth) {
    const Result<Layout> layout = layoutAt(rules, seed, depth);
    const Result<Floor> floor = layout ? populate(rules, seed, depth, *layout) : layout.problem();
    if (!floor) {
        return floor.problem();
    }
    return Shown{seed, *layout, *floor};
}

void PlanFloors::showFloors(std::shared_ptr<const Ruleset> rules, int depth, Seed first) {
    task_.start(
        [this, rules = std::move(rules), depth, first](const BackgroundTask::Progress& progress) {
            std::vector<Result<Shown>> floors;
            for (std::uint64_t index = 0; index < floorCount && progress.goesOn(); ++index) {
                floors.push_back(generate(*rules, {first.value + index}, depth));
            }
            return [this, rules, floors] {
                rules_ = rules;
                floors_ = floors;
                notice_.clear();
                update();
                emit floorsChanged();
            };
        });
}

void PlanFloors::showNotice(const QString& notice) {
    task_.cancel();
    floors_.clear();
    notice_ = notice;
    update();
    emit floorsChanged();
}

void PlanFloors::highlight(const Path& part) {
    highlighted_ = part;
    update();
}

const Layout* PlanFloors::firstLayout() const {
    const auto made = std::ranges::find_if(
        floors_, [](const Result<Shown>& floor) { return static_cast<bool>(floor); });
    return made != floors_.end() ? &(*made)->layout : nullptr;
}

void PlanFloors::paintFloor(QPainter& painter, const Shown& floor, const QRect& room) const {
    const Rect dug = dugPart(floor.layout);
    const MapPicture picture = wholePictureOf(floor.floor, *rules_);
    QRectF target({}, QSizeF(dug.width(), dug.height()).scaled(room.size(), Qt::KeepAspectRatio));
    target.moveCenter(QRectF(room).center());
    const double scale = target.width() / dug.width();
    const auto middleOf = [&](Point cell) {
        return target.topLeft() + QPointF(cell.x - dug.left + 0.5, cell.y - dug.top + 0.5) * scale;
    };
    const auto penFor = [&](const Path& part) {
        return part == highlighted_ ? QPen(Qt::white, 2.5) : QPen(planColour, 1);
    };
    painter.drawImage(target, picture.flatImage(dug));
    painter.setPen(Qt::NoPen);
    for (const MapFigure& figure : picture.figures) {
        painter.setBrush(figure.marker);
        painter.drawEllipse(middleOf(figure.cell), std::max(scale * 0.4, 1.2),
                            std::max(scale * 0.4, 1.2));
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [id, cells] : floor.layout.passages) {
        QPolygonF line;
        std::ranges::transform(cells, std::back_inserter(line), middleOf);
        painter.setPen(penFor({"passages", id}));
        painter.drawPolyline(line);
    }
    floor.layout.terrain.fixtures().forEachCell([&](Point cell) {
        if (const Tile tile = floor.layout.terrain.at(cell); tile != Tile::Door) {
            const int side = std::max(qRound(scale), 11);
            painter.drawPixmap(
                QRect(middleOf(cell).toPoint() - QPoint(side, side) / 2, QSize(side, side)),
                picture.tiles.pixmap(tile, qRound(side * devicePixelRatioF())));
        }
    });
    for (const auto& [id, area] : floor.layout.rooms) {
        const QRectF box =
            QRectF(middleOf({area.left, area.top}), middleOf({area.right, area.bottom}))
                .marginsAdded(QMarginsF() + scale / 2);
        painter.setPen(penFor({"rooms", id}));
        painter.drawRect(box);
        QRectF label = painter.fontMetrics().boundingRect(toQt(id)).adjusted(-2, 0, 2, 0);
        label.moveCenter({box.center().x(), box.top() - label.height() / 2});
        if (label.width() < box.width() + 4 * scale || highlighted_ == Path{"rooms", id}) {
            painter.fillRect(label, QColor(0, 0, 0, 150));
            painter.setPen(Qt::white);
            painter.drawText(label, Qt::AlignCenter, toQt(id));
        }
    }
}

void PlanFloors::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), mapBackground);
    painter.setPen(captionColour);
    painter.drawText(rect().marginsRemoved(QMargins() + 16), Qt::AlignCenter | Qt::TextWordWrap,
                     notice_);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (int index = 0; index < std::ssize(floors_); ++index) {
        const QRect room = QRect(index * width() / floorCount, 0, width() / floorCount, height())
                               .marginsRemoved(QMargins() + 4);
        const Result<Shown>& floor = floors_[index];
        painter.setPen(floor ? captionColour : failureColour);
        painter.drawText(
            room,
            floor ? int{Qt::AlignBottom | Qt::AlignHCenter} : Qt::AlignCenter | Qt::TextWordWrap,
            floor ? tr("Seed %1").arg(floor->seed.value) : problemMessage(floor.problem()));
        if (floor) {
            paintFloor(painter, *floor, room.adjusted(0, 10, 0, -15));
        }
    }
}

} // namespace frostline
