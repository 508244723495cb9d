#include "widgets/battle/hazard_mark.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

void paintCountdown(QPainter& painter, const QRectF& disc, int rounds) {
    painter.setPen(QPen(style::ground, disc.width() / 12));
    painter.setBrush(rounds == 1 ? QColor(226, 36, 36) : style::accent);
    painter.drawEllipse(disc);
    style::paintText(
        painter, disc, QString::number(rounds),
        {qRound(disc.height() * 0.74), rounds == 1 ? QColor(Qt::white) : style::ground, true});
}

void paintLayers(QPainter& painter, const QRectF& badge, int layers, const QColor& colour) {
    style::paintPanel(painter, badge, style::ground, colour);
    style::paintText(painter, badge, u'×' + QString::number(layers),
                     {qRound(badge.height() * 0.78), style::text, true});
}

} // namespace

void paintHazard(QPainter& painter, const QRectF& tile, const CoverSheet::Patch& patch,
                 const Look& look) {
    const double side = tile.width();
    const auto part = [&](double x, double y, double width, double height) {
        return QRectF(tile.topLeft() + QPointF(x, y) * side, QSizeF(width, height) * side);
    };
    const bool hidesGem = patch.grip.blocksMatch;
    const QColor edge = patch.countdown == 1 ? style::harm : look.tint;
    style::paintPanel(painter, part(0.04, 0.04, 0.92, 0.92),
                      style::withAlpha(style::ground, hidesGem ? 0.75 : 0), edge,
                      side / (patch.grip.blocksSwap ? 11 : 24));
    const QRectF picture = hidesGem ? part(0.12, 0.12, 0.76, 0.76) : part(0, 0.48, 0.52, 0.52);
    if (!hidesGem) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(style::withAlpha(style::ground, 0.85));
        painter.drawEllipse(picture);
    }
    paintLook(painter, picture, look);
    if (patch.countdown > 0) {
        paintCountdown(painter, part(0.5, -0.02, 0.52, 0.52), patch.countdown);
    }
    if (patch.layers > 1) {
        paintLayers(painter, part(0.52, 0.66, 0.48, 0.34), patch.layers, look.tint);
    }
}

} // namespace frostline
