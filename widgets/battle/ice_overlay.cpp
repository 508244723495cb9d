#include "widgets/battle/ice_overlay.h"

#include "widgets/animation.h"
#include "widgets/battle/battle_style.h"
#include "widgets/looks.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double longestSeconds = 3600;

void paintGlints(QPainter& painter, const QRectF& tile, double opacity) {
    const auto at = [&](double x, double y) {
        return tile.topLeft() + QPointF(x, y) * tile.width();
    };
    painter.setPen(
        QPen(style::withAlpha(Qt::white, opacity), tile.width() / 28, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(0.12, 0.30), at(0.30, 0.12));
    painter.drawLine(at(0.12, 0.46), at(0.46, 0.12));
    painter.drawLine(at(0.72, 0.88), at(0.88, 0.72));
}

void paintLayerCount(QPainter& painter, const QRectF& tile, int layers) {
    const double side = tile.width() * 0.42;
    const QRectF badge(tile.right() - side - 1, tile.top() + 1, side, side);
    style::paintPanel(painter, badge, style::ground, style::frost);
    style::paintText(painter, badge, QString::number(layers),
                     {qRound(side * 0.66), style::text, true});
}

} // namespace

void IceOverlay::setSettings(const IceSettings& settings) {
    settings_ = settings;
    emit changed();
}

void IceOverlay::showIce(const CoverSheet& ice) {
    for (Cell& cell : cells_) {
        cell.layers = 0;
    }
    for (const CoverSheet::Patch patch : ice.patches()) {
        land(patch.cell(), patch.layers);
    }
    emit changed();
}

void IceOverlay::land(Point cell, int layers) {
    Cell& iced = cells_[indexOfCell(cell)];
    iced.layers = layers;
    delete iced.fade;
    emit changed();
}

void IceOverlay::melt(Point cell, int layers) {
    Cell& melted = cells_[indexOfCell(cell)];
    melted.layers = layers;
    if (layers == 0) {
        delete melted.shake;
        const Decimal speed = std::max(settings_.meltSpeed, Decimal{1});
        restart(melted.fade, settings_.alpha.toDouble() / speed.toDouble());
    }
    emit changed();
}

void IceOverlay::shake(Point cell) {
    if (layersAt(cell) > 0) {
        restart(cells_[indexOfCell(cell)].shake,
                settings_.shake.period.toDouble() * settings_.shake.count);
    }
}

void IceOverlay::settle() {
    for (const Cell& cell : cells_) {
        delete cell.fade;
        delete cell.shake;
    }
    emit changed();
}

void IceOverlay::restart(QPointer<QAbstractAnimation>& clock, double seconds) {
    delete clock;
    clock = tween(this, qRound(std::min(seconds, longestSeconds) * 1000 / pace_),
                  [this](double) { emit changed(); });
    connect(clock, &QAbstractAnimation::finished, this, [&clock] { clock.clear(); });
    runAlongside(clock, this);
}

double IceOverlay::opacityAt(Point cell) const {
    const double alpha = settings_.alpha.toDouble();
    if (layersAt(cell) > 0) {
        return alpha;
    }
    const QAbstractAnimation* fade = fadeAt(cell);
    return fade ? alpha * (1 - 1.0 * fade->currentTime() / fade->duration()) : 0;
}

double IceOverlay::shakeOffsetAt(Point cell) const {
    const QAbstractAnimation* shake = shakeAt(cell);
    if (!shake) {
        return 0;
    }
    const double cycles = 1.0 * settings_.shake.count * shake->currentTime() / shake->duration();
    return settings_.shake.amplitude * std::sin(2 * std::numbers::pi * cycles);
}

void IceOverlay::paint(QPainter& painter, const QRectF& tile, Point cell) const {
    if (const double opacity = opacityAt(cell); opacity > 0) {
        painter.fillRect(tile, style::withAlpha(toQColor(settings_.colour), opacity));
        paintGlints(painter, tile, opacity);
    }
    if (layersAt(cell) > 1) {
        paintLayerCount(painter, tile, layersAt(cell));
    }
}

} // namespace frostline
