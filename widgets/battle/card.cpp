#include "widgets/battle/card.h"

#include "widgets/battle/battle_style.h"

#include <QPainter>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr QColor paper{240, 230, 206};
constexpr QColor blankedPaper{176, 182, 192};
constexpr QColor writing{42, 36, 48};
constexpr QColor faintWriting{88, 82, 88};
constexpr QColor rightward{170, 78, 22};
constexpr QColor leftward{28, 96, 168};

void paintCost(QPainter& painter, const QRectF& disc, const CardFace& card) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(card.affordable ? QColor(96, 58, 178) : QColor(214, 48, 48));
    painter.drawEllipse(disc);
    style::paintText(painter, disc, QString::number(card.cost),
                     {qRound(disc.height() * 0.62), Qt::white, true});
}

/// The signed number, and an arrow that grows with it.
void paintInscription(QPainter& painter, const QRectF& band, int inscription) {
    const QColor signColour = inscription > 0 ? rightward : leftward;
    const QColor colour = inscription == 0 ? faintWriting : signColour;
    style::paintPanel(painter, band, style::withAlpha(colour, 0.14), Qt::transparent, 0);
    const int pixels = qRound(std::min(std::max(band.height() * 0.66, 12.0), band.width() * 0.28));
    if (inscription == 0) {
        style::paintText(painter, band, inscriptionText(0), {pixels, colour, true});
        return;
    }
    const double sign = inscription > 0 ? 1 : -1;
    const double numberWidth = pixels * (std::abs(inscription) > 9 ? 2.3 : 1.7);
    const double room = band.width() - numberWidth - 8;
    const double length = room * std::min(0.4 + 0.12 * std::abs(inscription), 1.0);
    const double start = band.center().x() - sign * (numberWidth + length + 2) / 2;
    const QRectF number(start, band.top(), sign * numberWidth, band.height());
    style::paintText(painter, number.normalized(), inscriptionText(inscription),
                     {pixels, colour, true});
    const QPointF tail(start + sign * (numberWidth + 2), band.center().y());
    style::paintArrow(painter, tail, tail + QPointF(sign * length, 0), colour, pixels / 6.0);
}

void paintFull(QPainter& painter, const QRectF& inside, const CardFace& card) {
    paintCost(painter, {inside.left(), inside.top() + 3, 24, 24}, card);
    style::paintParagraph(painter, {inside.left() + 27, inside.top(), inside.width() - 27, 31},
                          card.name, {13, writing, true});
    paintInscription(painter, {inside.left(), inside.top() + 34, inside.width(), 30},
                     card.inscription);
    style::paintParagraph(painter, inside.adjusted(0, 67, 0, card.badge.isEmpty() ? 0 : -14),
                          card.effects, {12, card.blanked ? faintWriting : writing});
    style::paintText(painter, inside, card.badge,
                     {11, faintWriting, true, Qt::AlignHCenter | Qt::AlignBottom});
}

void paintLow(QPainter& painter, const QRectF& inside, const CardFace& card) {
    constexpr double row = 16;
    const QRectF top(inside.topLeft(), QSizeF(inside.width(), row));
    paintCost(painter, {top.topLeft(), QSizeF(row, row)}, card);
    style::paintText(painter, top.adjusted(row + 2, 0, 0, 0), card.name, {12, writing, true});
    const QRectF second = top.translated(0, row + 1);
    style::paintText(painter, {second.topLeft(), QSizeF(row, row)}, card.badge,
                     {11, faintWriting, true});
    paintInscription(painter, second.adjusted(row + 2, 0, 0, 0), card.inscription);
    style::paintParagraph(painter, inside.adjusted(-1, 2 * row + 1, 1, 2), card.effects,
                          {11, card.blanked ? faintWriting : writing});
}

void paintCompact(QPainter& painter, const QRectF& inside, const CardFace& card) {
    const double row = std::min(inside.height() / 3, 20.0);
    paintCost(painter, {inside.topLeft(), QSizeF(row, row)}, card);
    style::paintText(painter, {inside.topLeft(), QSizeF(inside.width(), row)}, card.badge,
                     {12, faintWriting, true, Qt::AlignRight | Qt::AlignVCenter});
    style::paintParagraph(painter, inside.adjusted(-2, row, 2, -row), card.name,
                          {11, card.blanked ? faintWriting : writing, inside.width() > 60});
    paintInscription(painter, {inside.left(), inside.bottom() - row, inside.width(), row},
                     card.inscription);
}

} // namespace

QString inscriptionText(int inscription) {
    return inscription == 0
               ? QString('0')
               : (inscription > 0 ? u'+' : u'−') + QString::number(std::abs(inscription));
}

void paintCard(QPainter& painter, const QRectF& box, const CardFace& card, bool highlighted) {
    const QColor fill = card.blanked ? blankedPaper : paper;
    style::paintPanel(painter, box, fill, highlighted ? QColor(255, 176, 32) : fill.darker(150),
                      highlighted ? 3 : 1);
    if (card.blanked) {
        painter.fillRect(box.adjusted(3, 3, -3, -3),
                         QBrush(style::withAlpha(faintWriting, 0.2), Qt::BDiagPattern));
    }
    switch (cardLayoutIn(box)) {
    case CardLayout::Full:
        paintFull(painter, box.adjusted(6, 5, -6, -5), card);
        break;
    case CardLayout::Low:
        paintLow(painter, box.adjusted(4, 3, -4, -3), card);
        break;
    case CardLayout::Compact:
        paintCompact(painter, box.adjusted(4, 4, -4, -4), card);
        break;
    }
    if (!card.affordable) {
        style::paintPanel(painter, box, style::withAlpha(style::ground, 0.34), Qt::transparent, 0);
    }
}

} // namespace frostline
