#include "widgets/battle/enemy_item.h"

#include <QPainter>

namespace frostline {

namespace style = battle_style;

EnemyItem::EnemyItem(QGraphicsItem* parent) : ActorItem(parent), row_(new IntentRowItem(this)) {}

void EnemyItem::setFace(EnemyFace face) {
    face_ = std::move(face);
    badges().setGeometry(layout().badges);
    badges().setBadges(face_.badges);
    row_->setGeometry(layout().row);
    row_->setIntents(face_.row, face_.doomed);
    update();
}

QString EnemyItem::caption() const {
    if (face_.vitals.hp <= 0) {
        return tr("Defeated.");
    }
    const qsizetype count = std::ssize(face_.row);
    if (count == 0) {
        return tr("The row is empty.");
    }
    return count == 1 ? tr("1 crossing empties this row.")
                      : tr("%1 crossings empty this row.").arg(count);
}

QRectF EnemyItem::portraitRect() const {
    const double side = std::min(rect().height() - 20, 168.0);
    return {12, (rect().height() - side) / 2, side, side};
}

EnemyItem::Layout EnemyItem::layout() const {
    const double margin = isTall() ? 16 : 5;
    const QRectF area = rect().adjusted(portraitRect().right() + 12, margin, -12, -margin);
    const auto band = [&](double top, double height) {
        return QRectF(area.left(), area.top() + top, area.width(), height);
    };
    const QRectF caption = band(area.height() - 15, 15);
    if (isTall()) {
        return {band(0, 28), band(34, 24), band(64, 24), area.adjusted(0, 94, 0, -22), caption};
    }
    const auto share = [&](double from, double to) {
        return QRectF(area.left() + from * area.width(), area.top() + 1, (to - from) * area.width(),
                      20);
    };
    return {share(0, 0.27), share(0.66, 1), share(0.28, 0.65), area.adjusted(0, 24, 0, -16),
            caption};
}

void EnemyItem::draw(QPainter& painter) const {
    const bool isAlive = face_.vitals.hp > 0;
    const QColor colour = isAlive ? style::slotColour(face_.slot) : style::dimText;
    style::paintPanel(painter, rect(), isAlive ? style::panel : style::ground,
                      face_.isTarget ? colour : style::edge, face_.isTarget ? 2 : 1);
    drawPortrait(painter, face_.look, colour, isAlive);
    if (face_.isTarget) {
        const QRectF tag(0, 0, 54, 17);
        style::paintPanel(painter, tag, colour, colour);
        style::paintText(painter, tag, tr("Target"), {11, style::ground, true});
    }

    const Layout places = layout();
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    style::paintText(painter, places.name, face_.name, {isTall() ? 22 : 15, colour, true, left});
    style::paintVitals(painter, places.vitals, face_.vitals, style::harm);
    const int pixels = isTall() ? 13 : 11;
    const double split = places.caption.width() * 0.56;
    style::paintText(painter, places.caption.adjusted(0, 0, split - places.caption.width(), 0),
                     caption(), {pixels, isAlive ? style::text : style::dimText, false, left});
    if (isAlive) {
        style::paintText(painter, places.caption.adjusted(split, 0, 0, 0), face_.seat,
                         {pixels, style::dimText, false, Qt::AlignRight | Qt::AlignVCenter});
    }
}

void EnemyItem::mousePressEvent(QGraphicsSceneMouseEvent*) {
    emit clicked();
}

} // namespace frostline
