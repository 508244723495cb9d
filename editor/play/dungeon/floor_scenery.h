#pragma once

#include "core/run/game.h"
#include "editor/play/dungeon/flourishes.h"
#include "widgets/map/map_item.h"
#include "widgets/qt_fwd.h"

#include <QVariantAnimation>

namespace frostline {

/// The floor as it is drawn in play, with a camera that follows the player. Steps glide, numbers
/// rise and the screen shakes by themselves, holding nothing up; only bumps, throws and teleports
/// take time.
class FloorScenery : public QObject {
    Q_OBJECT

public:
    explicit FloorScenery(QGraphicsScene& scene);

    void showState(const Game& game);
    /// As `Stage::animate`.
    QAbstractAnimation* animate(const Event& event, const Game& shown);
    void fitTo(QSize viewport);

    /// As `MapItem::setOverlay`.
    void setOverlay(QImage overlay) { map_->setOverlay(std::move(overlay)); }

    const MapItem& map() const { return *map_; }
    /// Both in the scene's coordinates.
    QRectF squareOf(Point cell) const;
    std::optional<Point> cellAt(QPointF position) const;
    /// Where the camera looks; nothing for the player.
    void setFocus(std::optional<Point> cell);
    /// Whether the camera stands back to show the whole floor, rather than follow the player.
    void setFitsWholeFloor(bool fits) { fitsWholeFloor_ = fits; }
    /// The speed factor of the animations that play does not wait for.
    void setPace(double pace);

signals:
    void cameraMoved();

private:
    /// The player or a monster in view.
    struct Walker {
        MapFigure figure;
        int maxHp = 1;
        /// How far behind its cell it was when the glide began.
        QPointF lag;
    };

    void step(const event::Moved& moved, const Game& shown);
    QAbstractAnimation* lunge(const event::Bumped& bumped);
    QAbstractAnimation* hurl(const Look& look, Point target);
    QAbstractAnimation* teleport(const event::Teleported& jump, const Game& shown);
    void showHarm(const event::Damaged& hit);
    void showGain(const Event& event, const Ruleset& rules);
    void showHp(const Who& who, int hp);
    void announce(const Who& who, const QString& text, const QColor& colour);
    void showSight(const Game& game);
    void showTerrain(const Game& game);
    Walker* find(const Who& who);
    void redraw();
    void showWholeFloor();
    void followPlayer();

    MapItem* map_;
    Flourishes flourishes_;
    /// By monster number, with the player last.
    std::map<int, Walker> walkers_;
    std::vector<MapFigure> things_;
    std::optional<MapFigure> missile_;
    QSize viewport_;
    int sight_ = 1;
    std::optional<Point> focus_;
    bool fitsWholeFloor_ = false;
    QVariantAnimation glide_;
    QVariantAnimation shake_;
};

} // namespace frostline
