#pragma once

#include "core/run/game.h"
#include "widgets/map/map_item.h"

#include <QVariantAnimation>

class QGraphicsScene;

namespace frostline {

/// The floor as it is drawn in play, with a camera that follows the player. Steps glide, numbers
/// rise and the screen shakes by themselves, holding nothing up; only a bump takes time.
class FloorScenery : public QObject {
    Q_OBJECT

public:
    explicit FloorScenery(QGraphicsScene& scene);

    void showState(const Game& game);
    /// As `Stage::animate`.
    QAbstractAnimation* animate(const Event& event, const Game& after);
    void fitTo(QSize viewport);

    const MapItem& map() const { return *map_; }
    /// Both in the scene's coordinates.
    QRectF squareOf(Point cell) const;
    std::optional<Point> cellAt(QPointF position) const;
    /// Where the camera looks; nothing for the player.
    void setFocus(std::optional<Point> cell);

signals:
    void cameraMoved();

private:
    /// The player or a monster in view.
    struct Walker {
        Figure figure;
        int maxHp = 1;
        /// How far behind its cell it was when the glide began.
        QPointF lag;
    };

    void step(const event::Moved& moved, const Game& after);
    QAbstractAnimation* lunge(const event::Bumped& bumped);
    void showHp(const Who& who, int hp, const QString& number, const QColor& colour);
    void floatText(Point cell, const QString& text, const QColor& colour);
    void showTerrain(const Game& game);
    Walker* find(const Who& who);
    void redraw();

    MapItem* map_;
    /// By monster number, with the player last.
    std::map<int, Walker> walkers_;
    QSize viewport_;
    int sight_ = 1;
    std::optional<Point> focus_;
    QVariantAnimation glide_;
    QVariantAnimation shake_;
};

} // namespace frostline
