#pragma once

#include "widgets/battle/actor_item.h"

#include <optional>

namespace frostline {

struct PlayerFace {
    battle_style::Vitals vitals;
    int attack = 0;
    int defence = 0;
    std::vector<Badge> badges;
    int ink = 0;
    int inkCap = 0;
    int swapsLeft = 0;
    int round = 0;
    int drawPile = 0;
    int discardPile = 0;
    /// The HP lost by ending the round now; absent while events are being shown.
    std::optional<int> forecast;
    /// What the Intents' hits add up to, and how much block takes.
    int hits = 0;
    int blocked = 0;
    /// The forecast after the page being previewed, and that page's cost.
    std::optional<int> forecastAfterPage;
    int pageCost = 0;
};

/// The player's panel: HP and block, what there is to spend, the piles and the forecast.
class PlayerItem : public ActorItem {
    Q_OBJECT

public:
    using ActorItem::ActorItem;

    /// Also lays the badges out, so it follows `setGeometry`.
    void setFace(const PlayerFace& face);
    const PlayerFace& face() const { return face_; }

    QRectF portraitRect() const override;
    QRectF inkRect() const;
    QRectF forecastRect() const;
    QString tipAt(QPointF place) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    struct Counter {
        QString label;
        int value = 0;
        QColor colour;
        QString tip;
    };

    std::vector<Counter> counters() const;
    QRectF counterRect(std::size_t index) const;
    QRectF statsRect() const;
    QString forecastInWords(int loss) const;
    QString forecastAsSum() const;
    void drawStats(QPainter& painter) const;
    void drawInk(QPainter& painter) const;
    void drawForecast(QPainter& painter) const;

    PlayerFace face_;
};

} // namespace frostline
