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

/// In a smaller box, a card is drawn without its effects.
constexpr bool hasRoomForEffects(const QRectF& box) {
    return box.height() >= 120;
}

void paintCard(QPainter& painter, const QRectF& box, const CardFace& card, bool highlighted);

} // namespace frostline
