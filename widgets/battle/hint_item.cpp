#include "widgets/battle/hint_item.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr QSizeF buttonSize{76, 24};
constexpr double titleWidth = 84;

} // namespace

HintItem::HintItem(const QRectF& band, const QString& key, QGraphicsItem* parent)
    : BattleItem(parent), band_(band), button_(new ButtonItem(tr("Hide"), key, this)) {
    setZValue(2);
    button_->setGeometry({QPointF(band.right() - buttonSize.width() - 6,
                                  band.center().y() - buttonSize.height() / 2),
                          buttonSize});
    hide();
    connect(button_, &ButtonItem::clicked, this, &HintItem::dismissed);
}

void HintItem::setFace(std::optional<HintFace> face) {
    face_ = std::move(face);
    setVisible(face_.has_value());
    update();
}

void HintItem::setSilent(bool isSilent) {
    isSilent_ = isSilent;
    button_->setVisible(!isSilent);
    update();
}

QPainterPath HintItem::shape() const {
    return {};
}

void HintItem::draw(QPainter& painter) const {
    if (!face_) {
        return;
    }
    for (const QRectF& subject : face_->subjects) {
        style::paintPanel(painter, subject.adjusted(-2, -2, 2, 2), Qt::transparent, style::accent,
                          3);
    }
    if (isSilent_) {
        return;
    }
    style::paintPanel(painter, band_, style::raised, style::accent, 2);
    const QRectF inside = band_.adjusted(8, 2, -buttonSize.width() - 10, -2);
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    style::paintParagraph(painter, {inside.topLeft(), QSizeF(titleWidth, inside.height())},
                          face_->title, {13, style::accent, true, left});
    style::paintParagraph(painter, inside.adjusted(titleWidth + 10, 0, 0, 0), face_->text,
                          {13, style::text, false, left});
}

} // namespace frostline
