// How the mouse and keys choose a DungeonStage's commands and journeys.

#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/dungeon/inspection.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>

namespace frostline {

KeyList DungeonStage::keys() {
    return {{tr("Arrows, keypad"), tr("Step, or bump a monster")},
            {"H J K L", tr("Left, down, up, right")},
            {"Y U B N", tr("The four diagonals")},
            {tr(". or keypad 5"), tr("Wait a turn")},
            {"O", tr("Explore until something turns up")},
            {"A", tr("Hit a monster, or step toward one")},
            {tr("> or Enter"), tr("Travel to the stairs, or take them")},
            {tr("G or Enter"), tr("Use the object that you stand on")},
            {tr("T or F"), tr("Aim ammunition; Enter throws")},
            {"X", tr("Look around; Enter travels there")},
            {tr("Tab"), tr("Look or aim at the next monster")},
            {tr("Esc"), tr("Stop travelling, looking or aiming")},
            {tr("Click"), tr("Travel there")},
            {tr("Click yourself"), tr("Wait, use an object, or take the stairs")}};
}

bool DungeonStage::event(QEvent* event) {
    if (event->type() == QEvent::GraphicsSceneLeave) {
        pointer_.reset();
        showCursor();
    }
    return Stage::event(event);
}

void DungeonStage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Direction> direction = directionOf(*event);
    const std::optional<DungeonKey> key = dungeonKeyOf(*event);
    event->setAccepted(game_ && (direction || key));
    if (!event->isAccepted()) {
        return;
    }
    pointer_.reset();
    if (direction) {
        move(*direction);
    } else if (!event->isAutoRepeat() || key == DungeonKey::Wait || key == DungeonKey::Fight) {
        press(*key);
    }
    showCursor();
}

void DungeonStage::move(Direction direction) {
    if (aim_) {
        const bool isBack = direction == Direction::West || direction == Direction::North;
        isBack ? aim_->previous() : aim_->next();
    } else if (!looking_) {
        emit commandChosen(Move{direction});
    } else if (floor().terrain.contains(*looking_ + direction)) {
        lookAt(*looking_ + direction);
    }
}

void DungeonStage::pressWhileAiming(DungeonKey key) {
    if (key == DungeonKey::NextMonster) {
        aim_->next();
    } else if (key == DungeonKey::Confirm || key == DungeonKey::Throw) {
        release();
    } else if (key == DungeonKey::Cancel) {
        stopAiming();
    }
}

void DungeonStage::press(DungeonKey key) {
    if (aim_) {
        pressWhileAiming(key);
        return;
    }
    if (key == DungeonKey::Confirm && !looking_ && !game_->refusalOf(UseObject{})) {
        key = DungeonKey::Use;
    }
    switch (key) {
    case DungeonKey::Use:
        emit commandChosen(UseObject{});
        break;
    case DungeonKey::Throw:
        aimAmmunition();
        break;
    case DungeonKey::Wait:
        emit commandChosen(Wait{});
        break;
    case DungeonKey::Explore:
        emit travelChosen(AutoTravel::exploring());
        break;
    case DungeonKey::Fight:
        emit travelChosen(AutoTravel::fighting());
        break;
    case DungeonKey::Confirm:
    case DungeonKey::Stairs: {
        const std::optional<Point> goal = key == DungeonKey::Confirm ? looking_ : std::nullopt;
        lookAt(std::nullopt);
        emit travelChosen(goal ? AutoTravel::to(*goal) : AutoTravel::toStairs());
        break;
    }
    case DungeonKey::Look:
        emit haltRequested();
        lookAt(looking_ ? std::nullopt : std::optional(floor().player));
        break;
    case DungeonKey::NextMonster:
        emit haltRequested();
        lookAt(nextMonster());
        break;
    case DungeonKey::Cancel:
        emit haltRequested();
        lookAt(std::nullopt);
        break;
    }
}

void DungeonStage::release() {
    const UseItem command = aim_->command();
    stopAiming();
    emit commandChosen(command);
}

/// The cell of the next monster in view, by distance, or the player's if there is none.
Point DungeonStage::nextMonster() const {
    std::vector<Point> cells;
    PlayerView(*game_).forEachMonster(
        [&](EnemyId, const Actor&, Point cell) { cells.push_back(cell); });
    if (cells.empty()) {
        return floor().player;
    }
    std::ranges::stable_sort(cells, {},
                             [this](Point cell) { return squaredDistance(cell, floor().player); });
    const auto current = std::ranges::find(cells, looking_.value_or(floor().player));
    return current == cells.end() || current + 1 == cells.end() ? cells.front() : current[1];
}

Path DungeonStage::definitionAt(std::optional<QPointF> place) const {
    if (!game_ || aim_) {
        return {};
    }
    return definitionIn(*game_,
                        (place ? scenery_.cellAt(*place) : cursorCell()).value_or(floor().player));
}

void DungeonStage::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    pointer_ = event->scenePos();
    if (const std::optional<Point> cell = scenery_.cellAt(*pointer_); cell && aim_) {
        aim_->turnTo(*cell);
    }
    showCursor();
}

void DungeonStage::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    event->accept();
    const std::optional<Point> cell = scenery_.cellAt(event->scenePos());
    if (game_ && event->button() != Qt::LeftButton) {
        press(DungeonKey::Cancel);
    } else if (game_ && cell) {
        choose(*cell);
    }
}

/// Quick clicks on a monster are so many bumps.
void DungeonStage::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) {
    mousePressEvent(event);
}

void DungeonStage::choose(Point cell) {
    if (aim_) {
        if (aim_->turnTo(cell)) {
            release();
        }
        return;
    }
    lookAt(std::nullopt);
    if (cell != floor().player) {
        emit travelChosen(AutoTravel::to(cell));
    } else if (!game_->refusalOf(UseObject{})) {
        emit commandChosen(UseObject{});
    } else {
        emit commandChosen(game_->refusalOf(Descend{}) ? Command(Wait{}) : Descend{});
    }
}

} // namespace frostline
