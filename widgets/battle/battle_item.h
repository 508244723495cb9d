#pragma once

#include "widgets/animation.h"
#include "widgets/tool_tips.h"

#include <QGraphicsObject>

namespace frostline {

/// A rectangular part of a battle's picture. It draws the plain values it is given.
class BattleItem : public QGraphicsObject {
    Q_OBJECT

public:
    explicit BattleItem(QGraphicsItem* parent = nullptr);

    /// In the parent's coordinates.
    void setGeometry(const QRectF& geometry);
    QRectF rect() const { return {{}, size_}; }

    /// The tool tip for a place in the item, as plain text.
    virtual QString tipAt(QPointF /*place*/) const { return {}; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    /// May reach `overhang` beyond `rect()`.
    virtual void draw(QPainter& painter) const = 0;
    static constexpr double overhang = 16;

    /// An animation, not yet started and owned by the caller, that takes `value` from 0 to 1 and
    /// redraws the item. `value` must live as long as the item.
    QAbstractAnimation* progress(double& value, int milliseconds,
                                 QEasingCurve::Type easing = QEasingCurve::Linear);

    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;

private:
    QSizeF size_;
};

} // namespace frostline
