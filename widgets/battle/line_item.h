#pragma once

#include "widgets/battle/battle_item.h"
#include "widgets/looks.h"

#include <optional>

namespace frostline {

struct SeatFace {
    int slot = 0;
    int position = 1;
    Look look;
    QString tip;
    /// The page being previewed would cross it.
    bool crossed = false;
    /// Where it may go next. Several places are all alike.
    std::vector<int> next;
};

struct LineFace {
    int length = 9;
    int marker = 5;
    std::vector<SeatFace> seats;
    /// Where the page being previewed would leave the marker.
    std::optional<int> landing;
};

/// The line with its margins, the seats above it and the marker below.
class LineItem : public BattleItem {
    Q_OBJECT

public:
    using BattleItem::BattleItem;

    void setFace(LineFace face);
    const LineFace& face() const { return face_; }

    // Each glides to where the face has it now. The caller owns the animation.
    QAbstractAnimation* animateMarker(int from);
    QAbstractAnimation* animateSeat(int slot, int from);

    QPointF positionCentre(int position) const;
    QString tipAt(QPointF place) const override;

signals:
    /// By a click, a drag or, with the focus, the left and right arrows. Margins count.
    void positionChosen(int position);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Glide {
        /// Absent for the marker.
        std::optional<int> slot;
        int from = 0;
    };

    double step() const;
    double xOf(double position) const;
    int positionAt(QPointF place) const;
    double shownPosition(std::optional<int> slot, int position) const;
    QRectF cellRect(int position) const;
    QRectF tokenRect(std::size_t seat) const;

    void drawCell(QPainter& painter, int position) const;
    void drawNext(QPainter& painter, std::size_t seat) const;
    void drawSeat(QPainter& painter, std::size_t seat) const;
    void drawMarker(QPainter& painter, double position) const;
    void drawLanding(QPainter& painter, int landing) const;

    LineFace face_;
    std::optional<Glide> glide_;
    double glided_ = 1;
};

} // namespace frostline
