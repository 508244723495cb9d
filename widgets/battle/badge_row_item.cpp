#include "widgets/battle/badge_row_item.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double badgeGap = 3;
constexpr int textPixels = 12;
constexpr double widestText = 96;

QString textOf(const Badge& badge) {
    return badge.turns ? QString::number(*badge.turns) : badge.name;
}

} // namespace

void BadgeRowItem::setBadges(std::vector<Badge> badges) {
    prepareGeometryChange();
    badges_ = std::move(badges);
}

QAbstractAnimation* BadgeRowItem::flash(const QString& name) {
    flashName_ = name;
    return progress(flashed_, 260);
}

void BadgeRowItem::settle() {
    flashed_ = 1;
    update();
}

double BadgeRowItem::widthOf(const Badge& badge, bool withName) const {
    if (!badge.turns && !withName) {
        return rect().height();
    }
    QFont font;
    font.setPixelSize(textPixels);
    font.setBold(badge.turns.has_value());
    const double text = QFontMetricsF(font).horizontalAdvance(textOf(badge));
    return rect().height() + std::min(text, widestText) + 6;
}

std::vector<QRectF> BadgeRowItem::places() const {
    double needed = -badgeGap;
    for (const Badge& badge : badges_) {
        needed += widthOf(badge, true) + badgeGap;
    }
    std::vector<QRectF> boxes;
    double left = 0;
    for (const Badge& badge : badges_) {
        const double width = widthOf(badge, needed <= rect().width());
        if (left + width > rect().width() && !boxes.empty()) {
            break;
        }
        boxes.emplace_back(left, 0, width, rect().height());
        left += width + badgeGap;
    }
    return boxes;
}

bool BadgeRowItem::standsForTheRest(std::size_t index, std::size_t placeCount) const {
    return index + 1 == placeCount && placeCount < badges_.size();
}

QString BadgeRowItem::tipAt(QPointF place) const {
    const std::vector<QRectF> boxes = places();
    const auto found =
        std::ranges::find_if(boxes, [&](const QRectF& box) { return box.contains(place); });
    if (found == boxes.end()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(found - boxes.begin());
    const std::size_t end = standsForTheRest(index, boxes.size()) ? badges_.size() : index + 1;
    QStringList tips;
    for (std::size_t told = index; told < end; ++told) {
        tips << badges_[told].tip;
    }
    return tips.join('\n');
}

QPainterPath BadgeRowItem::shape() const {
    QPainterPath path;
    for (const QRectF& box : places()) {
        path.addRect(box);
    }
    return path;
}

void BadgeRowItem::draw(QPainter& painter) const {
    const std::vector<QRectF> boxes = places();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (standsForTheRest(index, boxes.size())) {
            style::paintPanel(painter, boxes[index], style::raised, style::edge);
            style::paintText(painter, boxes[index],
                             QStringLiteral("+%1").arg(badges_.size() - index), {textPixels});
        } else {
            drawBadge(painter, boxes[index], badges_[index]);
        }
    }
}

void BadgeRowItem::drawBadge(QPainter& painter, const QRectF& box, const Badge& badge) const {
    const double glow = badge.name == flashing() ? std::sin(flashed_ * std::numbers::pi) : 0;
    const double swell = 4 * glow;
    style::paintPanel(painter, box.adjusted(-swell, -swell, swell, swell),
                      badge.outline.darker(qRound(450 - 310 * glow)),
                      badge.outline.darker(qRound(160 - 60 * glow)), 1 + glow);
    const double side = box.height();
    paintLook(painter, {box.left() + 3, box.top() + 3, side - 6, side - 6}, badge.look);
    if (box.width() > side) {
        style::paintText(painter, box.adjusted(side - 2, 0, -3, 0), textOf(badge),
                         {textPixels, style::text, badge.turns.has_value()});
    }
}

} // namespace frostline
