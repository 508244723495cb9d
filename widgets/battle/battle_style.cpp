#include "widgets/battle/battle_style.h"

#include "widgets/looks.h"

#include <QPainter>

#include <array>

namespace frostline::battle_style {
namespace {

constexpr int smallestText = 9;

QFontMetricsF useFont(QPainter& painter, int pixels, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(std::max(pixels, 1));
    font.setBold(bold);
    // Hinted widths would not survive the view's scaling.
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    return QFontMetricsF(font);
}

} // namespace

QColor slotColour(int slot) {
    static constexpr std::array colours{QColor(255, 138, 112), QColor(104, 216, 200),
                                        QColor(238, 146, 220)};
    return colours[static_cast<std::size_t>(slot) % colours.size()];
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

void paintText(QPainter& painter, const QRectF& box, const QString& words, const TextStyle& style) {
    const int smallest = std::max(smallestText, style.pixels * 2 / 3);
    int pixels = style.pixels;
    QFontMetricsF metrics = useFont(painter, pixels, style.bold);
    while (pixels > smallest && metrics.horizontalAdvance(words) > box.width()) {
        metrics = useFont(painter, --pixels, style.bold);
    }
    painter.setPen(style.colour);
    painter.drawText(box, style.alignment.toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(words, Qt::ElideRight, box.width() + 1));
}

void paintParagraph(QPainter& painter, const QRectF& box, const QString& words,
                    const TextStyle& style) {
    const int flags = style.alignment.toInt() | Qt::TextWordWrap;
    const auto fits = [&](const QString& shown, int pixels) {
        const QRectF needed = useFont(painter, pixels, style.bold).boundingRect(box, flags, shown);
        return needed.height() <= box.height() && needed.width() <= box.width() + 1;
    };
    int pixels = style.pixels;
    while (!fits(words, pixels) && pixels > smallestText) {
        --pixels;
    }
    QString shown = words;
    for (qsizetype kept = words.size(); kept > 0 && !fits(shown, pixels);) {
        kept = kept * 7 / 8;
        shown = words.left(kept) + u'…';
    }
    painter.setPen(style.colour);
    painter.drawText(box, flags, shown);
}

void paintPanel(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
                double outlineWidth) {
    const double radius = std::min({8.0, box.width() / 5, box.height() / 4});
    const double inset = outlineWidth / 2;
    painter.setPen(QPen(outline, outlineWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintSymbol(QPainter& painter, const QRectF& box, const QString& sprite, const QColor& colour,
                 const QString& words) {
    if (box.height() > box.width() * 1.5) {
        const QRectF below(box.left(), box.center().y(), box.width(), box.width());
        paintLook(painter, below.translated(0, -below.height()), {sprite, colour});
        paintText(painter, below, words, {qRound(below.height() * 0.8), text, true});
        return;
    }
    if (useFont(painter, smallestText, true).horizontalAdvance(words) > box.width() * 0.46) {
        paintText(painter, box, words, {11, colour, true});
        return;
    }
    const double side = std::min(box.height(), box.width() * (words.isEmpty() ? 1 : 0.48));
    const int pixels = std::max(smallestText, qRound(side * 0.8));
    const double gap = words.isEmpty() ? 0 : side / 8;
    const double width =
        std::min(useFont(painter, pixels, true).horizontalAdvance(words), box.width() - side - gap);
    const double left = box.center().x() - (side + gap + width) / 2;
    paintLook(painter, {left, box.center().y() - side / 2, side, side}, {sprite, colour});
    paintText(painter, {left + side + gap, box.top(), width, box.height()}, words,
              {pixels, text, true});
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width) {
    const QLineF unit = QLineF(from, to).unitVector();
    const QPointF along = QPointF(unit.dx(), unit.dy()) * width * 3;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.65;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to - along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({to, to - along + across, to - along - across}));
}

void paintVitals(QPainter& painter, QRectF box, const Vitals& vitals, const QColor& colour,
                 int atRisk) {
    if (vitals.block > 0) {
        const double width = box.height() * 2.8;
        const QRectF badge(box.right() - width, box.top(), width, box.height());
        paintPanel(painter, badge, block.darker(300), block);
        paintSymbol(painter, badge.adjusted(2, 2, -2, -2), "shield", block,
                    QString::number(vitals.block));
        box.setRight(badge.left() - 6);
    }
    paintPanel(painter, box, ground, edge);
    const auto fill = [&](int hp, const QColor& fillColour) {
        QRectF part = box.adjusted(2, 2, -2, -2);
        part.setWidth(part.width() * std::clamp(hp, 0, vitals.maxHp) / std::max(vitals.maxHp, 1));
        paintPanel(painter, part, fillColour, Qt::transparent, 0);
    };
    fill(vitals.hp, atRisk > 0 ? harm.darker(130) : colour.darker(170));
    if (atRisk > 0) {
        fill(vitals.hp - atRisk, colour.darker(170));
    }
    paintText(painter, box, QStringLiteral("%1 / %2").arg(vitals.hp).arg(vitals.maxHp),
              {qRound(box.height() * 0.62), text, true});
}

} // namespace frostline::battle_style
