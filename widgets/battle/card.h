#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace frostline {

/// A page as a card.
struct CardFace {
    QString name;
    int cost = 0;
    int inscription = 0;
    /// In plain words.
    QString effects;
    /// For a corner: the card's key, or its copies.
    QString badge;
    QString tip;
    bool blanked = false;
    bool affordable = true;
};

inline constexpr QSizeF fullCardSize{116, 160};

/// A compact card has no room for its effects.
enum class CardLayout { Full, Low, Compact };

constexpr CardLayout cardLayoutIn(const QRectF& box) {
    if (box.height() >= 120) {
        return CardLayout::Full;
    }
    return box.height() >= 70 && box.width() >= 92 ? CardLayout::Low : CardLayout::Compact;
}

/// With its sign, unless it is 0.
QString inscriptionText(int inscription);

void paintCard(QPainter& painter, const QRectF& box, const CardFace& card, bool highlighted);

} // namespace frostline
