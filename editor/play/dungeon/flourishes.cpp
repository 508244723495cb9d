#include "editor/play/dungeon/flourishes.h"

#include "widgets/animation.h"

#include <QGraphicsWidget>
#include <QPainterPath>
#include <QPen>

namespace frostline {
namespace {

// In milliseconds.
constexpr int floatTime = 900;
constexpr int rippleTime = 420;
// In the map's coordinates.
constexpr int lineHeight = 13;
constexpr int floatHeight = 22;

/// Calls `show` with what is left of the time, from 1 to 0, and then deletes the mark. That is a
/// widget, because it is the plain item that can own an animation.
void fade(QGraphicsWidget* mark, double milliseconds, const std::function<void(double)>& show) {
    QAbstractAnimation* fading =
        tween(mark, qRound(milliseconds), [show](double share) { show(1 - share); });
    QObject::connect(fading, &QAbstractAnimation::finished, mark, &QObject::deleteLater);
    show(1);
    runAlongside(fading, mark);
}

class Floater final : public QGraphicsWidget {
public:
    using QGraphicsWidget::QGraphicsWidget;
};

QPointF freePlace(const MapItem& map, Point cell) {
    const QPointF centre = MapItem::squareOf(cell).center();
    double y = centre.y();
    for (const QGraphicsItem* child : map.childItems()) {
        if (dynamic_cast<const Floater*>(child) != nullptr && child->x() == centre.x() &&
            std::abs(child->y() - y) < lineHeight) {
            y = child->y() + lineHeight;
        }
    }
    return {centre.x(), std::min(y, centre.y() + 3 * lineHeight)};
}

} // namespace

void Flourishes::floatText(Point cell, const QString& text, const QColor& colour) const {
    const bool hasWords = std::ranges::any_of(text, [](QChar each) { return each.isLetter(); });
    QFont font;
    font.setBold(true);
    font.setPixelSize(hasWords ? 11 : 16);
    QPainterPath letters;
    letters.addText({}, font, text);
    letters.translate(-letters.boundingRect().center());

    const QPointF from = freePlace(map_, cell);
    auto* floater = new Floater(&map_);
    auto* outline = new QGraphicsPathItem(letters, floater);
    outline->setPen(QPen(mapBackground, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    auto* face = new QGraphicsPathItem(letters, floater);
    face->setPen(Qt::NoPen);
    face->setBrush(colour);
    fade(floater, floatTime / pace_, [=](double left) {
        floater->setPos(from - QPointF(0, floatHeight * (1 - left * left)));
        floater->setOpacity(std::min(1.0, 3 * left));
    });
}

void Flourishes::ripple(Point cell, const QColor& colour) const {
    auto* mark = new QGraphicsWidget(&map_);
    mark->setPos(MapItem::squareOf(cell).center());
    auto* ring = new QGraphicsEllipseItem(-12, -12, 24, 24, mark);
    ring->setPen(QPen(colour, 2));
    fade(mark, rippleTime / pace_, [=](double left) {
        mark->setScale(2 - 1.4 * left * left);
        mark->setOpacity(left);
    });
}

} // namespace frostline
