#include "widgets/battle/intent_row_item.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double intentGap = 4;
constexpr QSizeF largestIntent{88, 92};
constexpr double smallestSymbol = 13;

/// Side by side or one above another, whichever leaves them larger. A count stands for any that
/// do not fit.
void paintSymbols(QPainter& painter, const QRectF& box, const std::vector<IntentSymbol>& symbols) {
    const int count = static_cast<int>(symbols.size());
    const bool isAcross = box.width() / count / 2 > box.height() / count;
    const double length = isAcross ? box.width() / 2 : box.height();
    const int places = std::clamp(static_cast<int>(length / smallestSymbol), 1, count);
    const QSizeF size(isAcross ? box.width() / places : box.width(),
                      std::min(isAcross ? box.height() : box.height() / places, 32.0));
    const QPointF stride = isAcross ? QPointF(size.width(), 0) : QPointF(0, size.height());
    QRectF place({}, size);
    place.moveCenter(box.center() - stride * (places - 1) / 2);
    for (int index = 0; index < places; ++index, place.translate(stride)) {
        const IntentSymbol& symbol = symbols[index];
        if (index > 0 && index == places - 1 && places < count) {
            style::paintText(painter, place, QStringLiteral("+%1").arg(count - index),
                             {10, style::dimText});
        } else {
            style::paintSymbol(painter, place, symbol.sprite, symbol.colour, symbol.amount);
        }
    }
}

void paintIntent(QPainter& painter, const QRectF& box, const IntentFace& intent, bool isFront) {
    const QColor colour = intent.symbols.empty() ? style::dimText : intent.symbols.front().colour;
    style::paintPanel(painter, box, colour.darker(420), isFront ? colour : colour.darker(210),
                      isFront ? 2 : 1);
    QRectF inside = box.adjusted(3, 3, -3, -3);
    if (box.width() >= 44 && box.height() >= 38) {
        const double height = box.height() >= 60 ? 18 : 12;
        style::paintText(painter, {inside.topLeft(), QSizeF(inside.width(), height)}, intent.name,
                         {height > 12 ? 12 : 10, style::text});
        inside.setTop(inside.top() + height);
    }
    if (intent.symbols.empty()) {
        style::paintText(painter, inside, QStringLiteral("–"), {14, style::dimText});
    } else {
        paintSymbols(painter, inside, intent.symbols);
    }
}

void paintSlash(QPainter& painter, const QRectF& box, double share) {
    const QLineF slash(box.topRight() + QPointF(-4, 4), box.bottomLeft() + QPointF(4, -4));
    style::paintPanel(painter, box, style::withAlpha(style::ground, 0.5), style::accent, 2);
    painter.setPen(QPen(style::accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(slash.p1(), slash.pointAt(share));
}

} // namespace

void IntentRowItem::setIntents(std::vector<IntentFace> intents, int doomed) {
    intents_ = std::move(intents);
    doomed_ = doomed;
    motion_ = Motion::None;
    update();
}

void IntentRowItem::setRoomFor(int count) {
    roomFor_ = count;
    update();
}

QAbstractAnimation* IntentRowItem::animateArrival() {
    motion_ = Motion::Arriving;
    roomFor_ = count();
    return progress(moved_, 200);
}

QAbstractAnimation* IntentRowItem::animateExit(IntentFace gone, Exit exit) {
    gone_ = std::move(gone);
    motion_ = exit == Exit::Struck ? Motion::Struck : Motion::Fired;
    roomFor_ = std::max(roomFor_, count() + 1);
    return progress(moved_, exit == Exit::Struck ? 260 : 200);
}

QRectF IntentRowItem::intentRect(int index) const {
    const int places = std::max({count(), roomFor_, 1});
    const auto sizeIn = [&](int rows) {
        const int columns = (places + rows - 1) / rows;
        return QSizeF((rect().width() + intentGap) / columns - intentGap,
                      (rect().height() + intentGap) / rows - intentGap)
            .boundedTo(largestIntent);
    };
    const auto shorterSide = [](QSizeF size) { return std::min(size.width(), size.height()); };
    const int rows = shorterSide(sizeIn(2)) > shorterSide(sizeIn(1)) * 1.2 ? 2 : 1;
    const int columns = (places + rows - 1) / rows;
    const QSizeF size = sizeIn(rows);
    const double top = (rect().height() + intentGap - rows * (size.height() + intentGap)) / 2;
    const int row = index / columns;
    return {QPointF(index % columns * (size.width() + intentGap),
                    top + row * (size.height() + intentGap)),
            size};
}

std::optional<int> IntentRowItem::intentAt(QPointF place) const {
    for (int index = 0; index < count(); ++index) {
        if (intentRect(index).contains(place)) {
            return index;
        }
    }
    return std::nullopt;
}

QString IntentRowItem::tipAt(QPointF place) const {
    const std::optional<int> index = intentAt(place);
    return index ? intents_[*index].tip : QString();
}

void IntentRowItem::draw(QPainter& painter) const {
    const bool isLeaving = motion_ == Motion::Struck || motion_ == Motion::Fired;
    for (int index = 0; index < count(); ++index) {
        QRectF box = intentRect(index);
        painter.save();
        if (isLeaving) {
            const double behind = std::min(2 - 2 * moved_, 1.0);
            box.translate((intentRect(index + 1).topLeft() - box.topLeft()) * behind);
        } else if (motion_ == Motion::Arriving) {
            painter.setOpacity(std::clamp(2 * moved_ - 1.0 * index / count(), 0.0, 1.0));
        }
        paintIntent(painter, box, intents_[index], index == 0);
        if (index < doomed_) {
            paintSlash(painter, box, 1);
        }
        painter.restore();
    }
    if (isLeaving) {
        drawGone(painter);
    }
}

void IntentRowItem::drawGone(QPainter& painter) const {
    const double swell = motion_ == Motion::Fired ? 8 * moved_ : 0;
    const QRectF box = intentRect(0).adjusted(-swell, -swell, swell, swell);
    painter.setOpacity(std::min(2 - 2 * moved_, 1.0));
    paintIntent(painter, box, gone_, true);
    if (motion_ == Motion::Struck) {
        paintSlash(painter, box, std::min(3 * moved_, 1.0));
    }
}

} // namespace frostline
