#pragma once

#include "editor/play/auto_travel.h"
#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/dungeon_keys.h"
#include "editor/play/dungeon/floor_scenery.h"
#include "editor/play/stage.h"

namespace frostline {

class TextCard;

/// The dungeon in play: what the player can see of it, and the keys and clicks that act on it.
class DungeonStage : public Stage {
    Q_OBJECT

public:
    explicit DungeonStage(QObject* parent = nullptr);

    static KeyList keys();

    void showState(const Game& game) override;
    QAbstractAnimation* animate(const LoggedEvent& event, const Game& shown) override;
    void fitTo(QSize viewport) override;
    Path definitionAt(std::optional<QPointF> place) const override;
    void setPace(double pace) override { scenery_.setPace(pace); }

    /// Shows a sentence under the map until the next state.
    void showNotice(const QString& sentence);

    /// Lets the player choose a target, or says why there is none.
    void aim(ItemId item);
    /// The same with the first ammunition carried.
    void aimAmmunition();
    void stopAiming();

    /// Whether the whole floor is shown, with all that is on it, from the next state on.
    void setRevealed(bool revealed);

    const FloorScenery& scenery() const { return scenery_; }
    /// What is said of the cell under the pointer or the look cursor.
    QString inspection() const;

signals:
    void travelChosen(const frostline::AutoTravel& travel);
    void haltRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;

private:
    const Floor& floor() const { return *game_->state().floor; }
    void move(Direction direction);
    void press(DungeonKey key);
    void pressWhileAiming(DungeonKey key);
    void setAim(const std::optional<Aim>& aim);
    void release();
    std::optional<Point> cursorCell() const;
    QString advice() const;
    void choose(Point cell);
    void lookAt(std::optional<Point> cell);
    Point nextMonster() const;
    void showCursor();
    QString hint() const;

    std::optional<Game> game_;
    bool isRevealed_ = false;
    /// What the animation under way leads to, while all is revealed.
    std::optional<Game> revealedGame_;
    FloorScenery scenery_;
    QGraphicsRectItem* cursor_;
    TextCard* card_;
    TextCard* caption_;
    std::optional<QPointF> pointer_;
    /// The cursor of look mode, while that is on.
    std::optional<Point> looking_;
    std::optional<Aim> aim_;
};

} // namespace frostline
