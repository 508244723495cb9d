#pragma once

#include "core/battle/board.h"
#include "widgets/battle/battle_item.h"
#include "widgets/battle/ice_overlay.h"
#include "widgets/looks.h"

namespace frostline {

struct GemFace {
    Look look;
    QString tip;
};

struct HazardFace {
    std::shared_ptr<const Hazard> design;
    QString tip;
};

/// The match-3 board. It reports the swaps that are tried, by drag, two clicks or keys, and leaves
/// it to others to say whether they are legal.
class BoardItem : public BattleItem {
    Q_OBJECT

public:
    explicit BoardItem(QGraphicsItem* parent = nullptr);

    /// `gems` and `hazards` go by Id.
    void setDesign(std::vector<GemFace> gems, const IceSettings& ice,
                   std::vector<HazardFace> hazards = {});
    /// Shows the board at once. Ice that is fading goes on fading.
    void showBoard(const Board& board);
    /// Takes in an event of the board. The caller owns the animation, which is null for other
    /// events and for those that hold nothing up.
    QAbstractAnimation* animate(const Event& event);
    /// Iced gems shake; two that would make no line lean towards each other and go back.
    void showRefusal(Point first, Point second, Refusal refusal);
    /// Drops the held gem, the cursor, fades and shakes.
    void reset();

    /// As `IceOverlay::setPace`.
    void setPace(double pace) { ice_.setPace(pace); }
    /// Dimmed, the board shows that no swap is left.
    void setDimmed(bool dimmed);
    /// While pointing, a click or Space gives `cellChosen` instead of starting a swap.
    void setPointing(bool pointing);
    /// The arrows and Space. Returns whether the key was one of them.
    bool handleKey(int key);

    GemId gemAt(Point cell) const { return gems_[indexOfCell(cell)]; }
    const IceOverlay& ice() const { return ice_; }
    const CoverSheet& hazards() const { return hazards_; }
    QRectF cellRect(Point cell) const;
    std::optional<Point> cellAt(QPointF place) const;
    /// The gem that is held, or else the one that the mouse or the cursor last came to.
    std::optional<Point> pointed() const { return held_ ? held_ : pointed_; }
    QString tipAt(QPointF place) const override;

signals:
    void swapTried(frostline::Point first, frostline::Point second);
    void pointedChanged();
    /// By a right click, or while pointing.
    void cellChosen(frostline::Point cell);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAbstractAnimation* animateSwap(const event::GemsSwapped& swapped);
    QAbstractAnimation* animateFall(const event::GemsFell& fell);
    QAbstractAnimation* animateShuffle(const event::BoardShuffled& shuffled);
    QAbstractAnimation* flash(Point cell, const QColor& colour, int milliseconds);
    void stopMotion();

    QRectF field() const;
    bool hasCell(Point cell) const;
    void pointAt(std::optional<Point> cell);
    void choose(Point cell);
    void trySwap(Point first, Point second);

    void drawGem(QPainter& painter, QRectF tile, Point cell) const;
    void drawHazards(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;

    std::vector<GemFace> faces_;
    int size_ = 0;
    std::array<GemId, 64> gems_{};
    IceOverlay ice_;
    std::vector<HazardFace> hazardFaces_;
    CoverSheet hazards_;
    bool dimmed_ = false;
    bool pointing_ = false;

    /// Where each gem comes from, in cells from its own. It has arrived when `motion_` is 1.
    std::array<QPointF, 64> origins_{};
    CellMask clearing_ = 0;
    /// The cells in which something lands or goes off, and the colour of that.
    CellMask flashing_ = 0;
    QColor flash_;
    double motion_ = 1;
    std::optional<std::pair<Point, Point>> leaning_;
    double lean_ = 1;

    std::optional<Point> pressed_;
    std::optional<Point> held_;
    std::optional<Point> hovered_;
    std::optional<Point> pointed_;
    Point cursor_;
    bool showsCursor_ = false;
};

} // namespace frostline
