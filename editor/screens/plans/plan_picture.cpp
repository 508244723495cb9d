#include "editor/screens/plans/plan_picture.h"

#include "core/content/plan_edits.h"
#include "editor/text/core_text.h"
#include "widgets/entry_look.h"
#include "widgets/map/map_picture.h"

#include <QPainterPath>

namespace frostline {
namespace {

constexpr QSizeF boxSize(96, 46);
constexpr double smallestScale = 0.45;
constexpr double signSide = 20;
constexpr QColor boxColour(0x2b, 0x33, 0x42);
constexpr QColor lineColour(0x8c, 0x98, 0xb0);
constexpr QColor textColour(0xe4, 0xe9, 0xf2);
constexpr QColor selectedColour(0x6c, 0xc8, 0xff);
constexpr QColor errorColour(0xff, 0x5c, 0x5c);
constexpr QColor warningColour(0xff, 0xc2, 0x4c);

/// A tile or a look, with a count if there are several.
struct Sign {
    std::variant<Tile, Look> picture;
    int count = 1;
};

std::vector<Sign> signsOf(const PlanRoom& room, const Project& project) {
    std::vector<Sign> signs;
    if (room.role != RoomRole::Plain) {
        signs.push_back({room.role == RoomRole::Start ? Tile::Start : Tile::Stairs});
    }
    if (const std::optional<int> letter = chosenIndex(room.key)) {
        signs.push_back({keyTile(*letter)});
    }
    for (const Path& entity : {Path{"objects", room.object}, Path{"levels", room.vault}}) {
        if (!entity[1].empty()) {
            signs.push_back({entityLook(project, entity).value_or(Look{"?"})});
        }
    }
    for (const auto& [spawns, look] : {std::pair{&room.monsters, Look{"skull", MapFigure().marker}},
                                       {&room.loot, Look{"potion", itemMarker}},
                                       {&room.objects, Look{"spikes", objectMarker}}}) {
        if (spawns->count != Curve(0)) {
            signs.push_back({look, spawns->count.isConstant() ? spawns->count.at(1) : 1});
        }
    }
    return signs;
}

void paintSign(QPainter& painter, const QRectF& square, const Sign& sign) {
    if (const auto* tile = std::get_if<Tile>(&sign.picture)) {
        const int pixels = qRound(square.width() * painter.deviceTransform().m11());
        painter.drawPixmap(square.toRect(), TileSet().pixmap(*tile, pixels));
    } else {
        paintLook(painter, square, std::get<Look>(sign.picture));
    }
    if (sign.count > 1) {
        paintLook(painter, {square.center(), square.size() * 0.62},
                  {QString::number(std::min(sign.count, 9))});
    }
}

/// The largest size of the boxes, up to 1, at which those round these points stay apart.
double scaleThatParts(const QPolygonF& centres) {
    const QSizeF pitch = boxSize + QSizeF(16, 16);
    double scale = 1;
    for (qsizetype first = 0; first < centres.size(); ++first) {
        for (qsizetype second = 0; second < first; ++second) {
            const QPointF apart = centres[first] - centres[second];
            scale = std::min(scale, std::max(std::abs(apart.x()) / pitch.width(),
                                             std::abs(apart.y()) / pitch.height()));
        }
    }
    return scale;
}

QPen penFor(const Path& part, const PlanPicture::Marks& marks) {
    const auto fault = marks.faults.find(part);
    const QColor usual = part == marks.selected  ? selectedColour
                         : part == marks.hovered ? textColour
                                                 : lineColour;
    return {fault == marks.faults.end()        ? usual
            : fault->second == Severity::Error ? errorColour
                                               : warningColour,
            part == marks.selected ? 4.0 : 2.0};
}

} // namespace

// It shrinks only as far as it must, and moves only if it must, so that a room stays where it is
// put.
PlanPicture::PlanPicture(const Plan& plan, QRectF area) : plan_(withAllPlaced(plan)) {
    QPolygonF places;
    for (const auto& [id, room] : plan_.rooms) {
        places << QPointF(room->x, room->y);
    }
    const QRectF drawn = places.boundingRect();
    const QRectF room = area.adjusted(boxSize.width() / 2 + 6, boxSize.height() / 2 + 6,
                                      -boxSize.width() / 2 - 12, -boxSize.height() / 2 - 6);
    const double across = std::clamp(room.width() / std::max(drawn.width(), 1.0), 1e-6, 1.0);
    const double down = std::clamp(room.height() / std::max(drawn.height(), 1.0), 1e-6, 1.0);
    toScreen_ = {across,
                 0,
                 0,
                 down,
                 std::max(room.left() - drawn.left() * across,
                          std::min(0.0, room.right() - drawn.right() * across)),
                 std::max(room.top() - drawn.top() * down,
                          std::min(0.0, room.bottom() - drawn.bottom() * down))};
    boxScale_ =
        std::max({scaleThatParts(toScreen_.map(places)), std::min(across, down), smallestScale});
}

void PlanPicture::moveRoom(const std::string& id, QPointF to) {
    frostline::moveRoom(plan_, id, placeAt(to));
}

Point PlanPicture::placeAt(QPointF point) const {
    constexpr int grid = 10;
    const QPointF place = toScreen_.inverted().map(point) / grid;
    return {qRound(place.x()) * grid, qRound(place.y()) * grid};
}

QRectF PlanPicture::boxOf(const std::string& room) const {
    QRectF box({}, boxSize * boxScale_);
    box.moveCenter(toScreen_.map(QPointF(plan_.rooms.find(room)->x, plan_.rooms.find(room)->y)));
    return box;
}

QRectF PlanPicture::handleOf(const std::string& room) const {
    const QRectF box = boxOf(room);
    return {box.right() - 8, box.center().y() - 8, 16, 16};
}

// Passages between the same two rooms bow out further and further.
QPolygonF PlanPicture::lineOf(const std::string& passage) const {
    const Passage& own = *plan_.passages.find(passage);
    if (!plan_.rooms.find(own.from) || !plan_.rooms.find(own.to)) {
        return {};
    }
    const auto [first, second] = std::minmax(own.from, own.to);
    const auto earlier = std::ranges::count_if(plan_.passages, [&](const auto& other) {
        return other.first < passage &&
               std::minmax(other.second->from, other.second->to) == std::minmax(own.from, own.to);
    });
    const QLineF line(boxOf(first).center(), boxOf(second).center());
    const QPointF aside = QPointF(-line.dy(), line.dx()) / std::max(line.length(), 1.0);
    return QPolygonF(
        {line.p1(), line.center() + aside * 26 * static_cast<double>(earlier), line.p2()});
}

std::vector<Path> PlanPicture::parts() const {
    std::vector<Path> parts;
    for (const auto& [id, room] : plan_.rooms) {
        parts.push_back({"rooms", id});
    }
    for (const auto& [id, passage] : plan_.passages) {
        parts.push_back({"passages", id});
    }
    return parts;
}

Path PlanPicture::partAt(QPointF point) const {
    for (const Path& part : parts()) {
        QPainterPath line;
        line.addPolygon(part[0] == "passages" ? lineOf(part[1]) : QPolygonF());
        if (part[0] == "rooms"
                ? (boxOf(part[1]) | handleOf(part[1])).contains(point)
                : QPainterPathStroker(QPen(Qt::black, 22)).createStroke(line).contains(point)) {
            return part;
        }
    }
    return {};
}

void PlanPicture::paintRoom(QPainter& painter, const Project& project, const std::string& id,
                            const QPen& edge) const {
    const QRectF box = boxOf(id);
    QFont font = painter.font();
    font.setPixelSize(std::max(9, qRound(12 * boxScale_)));
    painter.setFont(font);
    const std::vector<Sign> signs = signsOf(*plan_.rooms.find(id), project);
    painter.setPen(edge);
    painter.setBrush(boxColour);
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(textColour);
    painter.drawText(
        box.adjusted(2, 3 * boxScale_ - 1, -2, 0),
        signs.empty() ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignTop,
        painter.fontMetrics().elidedText(toQt(id), Qt::ElideRight, qRound(box.width()) - 4));
    const auto count = static_cast<double>(signs.size());
    const double pitch =
        std::min(signSide * boxScale_ + 2, (box.width() - 6) / std::max(count, 1.0));
    QRectF square(box.center().x() - pitch * count / 2 + 1, box.bottom() - pitch - 2, pitch - 2,
                  pitch - 2);
    for (const Sign& sign : signs) {
        paintSign(painter, square, sign);
        square.translate(pitch, 0);
    }
}

void PlanPicture::paint(QPainter& painter, const Project& project, const Marks& marks) const {
    for (const auto& [id, passage] : plan_.passages) {
        const QPolygonF line = lineOf(id);
        painter.setPen(penFor({"passages", id}, marks));
        painter.drawPolyline(line);
        if (const std::optional<int> letter = chosenIndex(passage->lock);
            letter && !line.isEmpty()) {
            paintSign(painter, {line[1] - QPointF(13, 13), QSizeF(26, 26)}, {lockTile(*letter)});
        }
        // Messages name a passage by its id.
        if (marks.faults.contains({"passages", id}) && !line.isEmpty()) {
            painter.drawText(line[1] + QPointF(14, -4), toQt(id));
        }
    }
    for (const auto& [id, room] : plan_.rooms) {
        const Path part{"rooms", id};
        paintRoom(painter, project, id, penFor(part, marks));
        if (part == marks.selected || part == marks.hovered) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(selectedColour);
            painter.drawEllipse(handleOf(id).adjusted(2, 2, -2, -2));
        }
    }
}

} // namespace frostline
