#include "widgets/battle/hand_item.h"

#include "widgets/battle/battle_style.h"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

constexpr int mostCardsInOneRow = 6;
constexpr double selectedLift = 7;

} // namespace

void HandItem::setCards(std::vector<CardFace> cards, std::optional<int> selected) {
    cards_ = std::move(cards);
    selected_ = selected;
    arriving_ = 0;
    update();
}

QAbstractAnimation* HandItem::animateDraw(int count) {
    arriving_ = count;
    return progress(arrived_, 120 + 25 * std::min(count, 6));
}

QRectF HandItem::cardRect(int index) const {
    const int rows = std::max(1, qCeil(std::sqrt(1.0 * count() / mostCardsInOneRow)));
    const int columns = std::max(1, (count() + rows - 1) / rows);
    const double gap = 6.0 / rows;
    const double widest = rows == 1 ? fullCardSize.width() : fullCardSize.height();
    const double width = std::min((rect().width() + gap) / columns, widest + gap);
    const double height = (rect().height() + gap) / rows;
    const double left = (rect().width() + gap - columns * width) / 2;
    const int row = index / columns;
    return {left + index % columns * width, row * height, width - gap, height - gap};
}

std::optional<int> HandItem::cardAt(QPointF place) const {
    for (int index = 0; index < count(); ++index) {
        if (cardRect(index).contains(place)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<int> HandItem::hovered() const {
    return mouse_ ? cardAt(*mouse_) : std::nullopt;
}

QString HandItem::tipAt(QPointF place) const {
    const std::optional<int> index = cardAt(place);
    return index ? cards_[*index].tip : QString();
}

void HandItem::draw(QPainter& painter) const {
    if (cards_.empty()) {
        battle_style::paintText(painter, rect(), tr("No pages in hand"),
                                {14, battle_style::dimText});
    }
    const std::optional<int> lifted = highlighted();
    for (int index = 0; index < count(); ++index) {
        const int place = index - (count() - arriving_);
        const double shown =
            place < 0 ? 1 : std::clamp(2 * arrived_ - 1.0 * place / arriving_, 0.0, 1.0);
        const double lift = index == lifted ? selectedLift : 0;
        painter.setOpacity(shown);
        paintCard(painter, cardRect(index).translated(0, (1 - shown) * overhang - lift),
                  cards_[index], index == lifted);
    }
}

void HandItem::moveMouse(std::optional<QPointF> place) {
    const std::optional<int> before = hovered();
    mouse_ = place;
    if (hovered() != before) {
        update();
        emit hoverChanged();
    }
}

void HandItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    BattleItem::hoverMoveEvent(event);
    moveMouse(event->pos());
}

void HandItem::hoverLeaveEvent(QGraphicsSceneHoverEvent*) {
    moveMouse(std::nullopt);
}

void HandItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    const std::optional<int> index = cardAt(event->pos());
    if (index && event->button() == Qt::LeftButton) {
        emit cardClicked(*index);
    }
}

} // namespace frostline
