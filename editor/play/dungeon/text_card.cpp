#include "editor/play/dungeon/text_card.h"

#include "editor/play/theme.h"

#include <QPainter>

namespace frostline {
namespace {

constexpr QMarginsF padding(10, 6, 10, 6);

QSizeF sizeOf(const QString& text, const QFont& font, int widest) {
    if (text.isEmpty()) {
        return {0, 0};
    }
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, widest, 0), Qt::TextWordWrap, text).size();
}

} // namespace

TextCard::TextCard(int widest) : widest_(widest) {
    titleFont_.setBold(true);
    setAcceptedMouseButtons(Qt::NoButton);
    hide();
}

void TextCard::setText(const QString& title, const QString& body) {
    prepareGeometryChange();
    title_ = title;
    body_ = body;
    titleRect_ = {QPointF(padding.left(), padding.top()), sizeOf(title, titleFont_, widest_)};
    bodyRect_ = {titleRect_.bottomLeft(), sizeOf(body, bodyFont_, widest_)};
    setVisible(!title.isEmpty() || !body.isEmpty());
    update();
}

QRectF TextCard::boundingRect() const {
    return {0, 0, std::max(titleRect_.right(), bodyRect_.right()) + padding.right(),
            bodyRect_.bottom() + padding.bottom()};
}

void TextCard::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setPen(QColor(0x3a, 0x44, 0x5c));
    painter->setBrush(QColor(0x16, 0x1a, 0x25, 238));
    painter->drawRoundedRect(boundingRect().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter->setFont(titleFont_);
    painter->setPen(colourOf(Tone::Heading));
    painter->drawText(titleRect_.adjusted(0, 0, 1, 0), Qt::TextWordWrap, title_);
    painter->setFont(bodyFont_);
    painter->setPen(colourOf(Tone::Plain));
    painter->drawText(bodyRect_.adjusted(0, 0, 1, 0), Qt::TextWordWrap, body_);
}

} // namespace frostline
