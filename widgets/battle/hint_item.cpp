#include "widgets/battle/hint_item.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr QSizeF buttonSize{92, 24};

QPointF nearestIn(const QRectF& box, QPointF place) {
    return {std::clamp(place.x(), box.left(), box.right()),
            std::clamp(place.y(), box.top(), box.bottom())};
}

} // namespace

HintItem::HintItem(const QString& key, QGraphicsItem* parent)
    : BattleItem(parent), button_(new ButtonItem(tr("Hide"), key, this)) {
    setZValue(2);
    hide();
    connect(button_, &ButtonItem::clicked, this, &HintItem::dismissed);
}

void HintItem::setFace(std::optional<HintFace> face) {
    face_ = std::move(face);
    setVisible(face_.has_value());
    if (face_) {
        button_->setGeometry(
            {face_->bubble.topRight() + QPointF(-buttonSize.width() - 8, 8), buttonSize});
    }
    update();
}

QPainterPath HintItem::shape() const {
    return {};
}

void HintItem::draw(QPainter& painter) const {
    if (!face_) {
        return;
    }
    const QRectF& bubble = face_->bubble;
    for (const QRectF& subject : face_->subjects) {
        const QRectF frame = subject.adjusted(-4, -4, 4, 4);
        style::paintPanel(painter, frame, Qt::transparent, style::accent, 3);
        const QPointF tail = nearestIn(bubble.adjusted(12, 12, -12, -12), frame.center());
        style::paintArrow(painter, tail, nearestIn(frame, tail), style::accent, 4);
    }
    style::paintPanel(painter, bubble, style::raised, style::accent, 2);
    const QRectF inside = bubble.adjusted(12, 8, -12, -6);
    style::paintText(
        painter,
        {inside.topLeft(), QSizeF(inside.width() - buttonSize.width(), buttonSize.height())},
        face_->title, {15, style::accent, true, Qt::AlignLeft | Qt::AlignVCenter});
    style::paintParagraph(painter, inside.adjusted(0, buttonSize.height() + 4, 0, 0), face_->text,
                          {14, style::text, false, Qt::AlignLeft | Qt::AlignVCenter});
}

} // namespace frostline
