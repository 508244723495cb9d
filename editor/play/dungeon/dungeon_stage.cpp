#include "editor/play/dungeon/dungeon_stage.h"

#include "core/run/items.h"
#include "core/run/run_actions.h"
#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/dungeon/inspection.h"
#include "editor/play/dungeon/text_card.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "editor/text/replay_text.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>

namespace frostline {
namespace {

constexpr int gap = 10;

} // namespace

DungeonStage::DungeonStage(QObject* parent)
    : Stage(parent), scenery_(*this), cursor_(addRect({}, QPen(colourOf(Tone::Warning), 2))),
      card_(new TextCard(260)), caption_(new TextCard(300)) {
    setBackgroundBrush(mapBackground);
    setItemIndexMethod(NoIndex);
    addItem(card_);
    addItem(caption_);
    cursor_->hide();
    card_->setPos(gap, gap);
    connect(&scenery_, &FloorScenery::cameraMoved, this, &DungeonStage::showCursor);
}

QList<std::pair<QString, QString>> DungeonStage::keys() {
    return {{tr("Arrows, keypad"), tr("Step, or bump a monster")},
            {"H J K L", tr("Left, down, up, right")},
            {"Y U B N", tr("The four diagonals")},
            {tr(". or keypad 5"), tr("Wait a turn")},
            {"O", tr("Explore until something turns up")},
            {tr("> or Enter"), tr("Travel to the stairs, or take them")},
            {tr("T or F"), tr("Aim ammunition; Enter throws")},
            {"X", tr("Look around; Enter travels there")},
            {tr("Tab"), tr("Look or aim at the next monster")},
            {tr("Esc"), tr("Stop travelling, looking or aiming")},
            {tr("Click"), tr("Travel there")},
            {tr("Click yourself"), tr("Wait, or take the stairs")}};
}

void DungeonStage::showState(const Game& game) {
    game_ = isRevealed_ ? withFloorRevealed(game) : game;
    scenery_.showState(*game_);
    // The player may have taken aim while the last command was still being shown.
    setAim(aim_ ? Aim::with(game, aim_->item()) : std::nullopt);
    if (isRevealed_) {
        scenery_.setOverlay(shadeBeyondSight(*game.state().floor));
    }
}

void DungeonStage::setRevealed(bool revealed) {
    isRevealed_ = revealed;
    scenery_.setFitsWholeFloor(revealed);
}

QAbstractAnimation* DungeonStage::animate(const LoggedEvent& event, const Game& after) {
    if (!isRevealed_) {
        return scenery_.animate(event.event, after);
    }
    revealedAfter_ = withFloorRevealed(after);
    return scenery_.animate(asIfSeen(event).event, *revealedAfter_);
}

void DungeonStage::showRefusal(const Command&, Refusal refusal) {
    showNotice(labelText(refusal));
}

void DungeonStage::fitTo(QSize viewport) {
    setSceneRect(QRectF({}, viewport));
    scenery_.fitTo(viewport);
    showNotice(caption_->text());
}

void DungeonStage::showNotice(const QString& sentence) {
    caption_->setText({}, sentence);
    // Sight is round, so the corners hide nothing that is in view.
    caption_->setPos(gap, qRound(height() - caption_->boundingRect().height() - gap));
}

QString DungeonStage::hint() const {
    if (looking_) {
        return tr("Looking. Move the cursor; Tab finds a monster, Enter travels, Esc goes back.");
    }
    if (aim_) {
        return tr("Aiming %1. Tab or the arrows choose a target. Enter or a click on it confirms; "
                  "Esc or a right click cancels.")
            .arg(itemName(game_->rules(), seenAs(game_->rules(), game_->state(), aim_->item())));
    }
    return game_->state().isOver() || isSpectator() ? QString() : advice();
}

QString DungeonStage::advice() const {
    if (game_->refusalOf(Descend{}) == Refusal::Barred) {
        return labelText(Refusal::Barred);
    }
    if (!game_->refusalOf(Descend{})) {
        return tr("You are on the stairs. Press Enter, or click yourself, to go down.");
    }
    if (game_->state().commands == 0) {
        return tr("Find the stairs. Move with the arrows or a click. Press O to explore, I for "
                  "your pack, or ? to list the keys.");
    }
    const bool hasFood =
        std::ranges::count(PlayerView(*game_).pack(), ItemKind::Food, &CarriedItem::kind) > 0;
    return hasFood && hungerOf(game_->rules(), game_->state()) != HungerLevel::Fed
               ? tr("You are hungry. There is food in your pack: press I.")
               : QString();
}

void DungeonStage::aim(ItemId item) {
    emit haltRequested();
    setAim(Aim::with(*game_, item));
    if (!aim_) {
        showNotice(
            tr("No monster is in sight and within range of %1.")
                .arg(itemName(game_->rules(), seenAs(game_->rules(), game_->state(), item))));
    }
}

void DungeonStage::aimAmmunition() {
    if (const std::optional<ItemId> item = firstAmmunition(*game_)) {
        aim(*item);
    } else {
        showNotice(tr("You have nothing to throw."));
    }
}

void DungeonStage::stopAiming() {
    if (aim_) {
        setAim(std::nullopt);
    }
}

void DungeonStage::setAim(const std::optional<Aim>& aim) {
    aim_ = aim;
    scenery_.setOverlay(aim ? aim->overlay(*game_) : QImage());
    lookAt(std::nullopt);
}

void DungeonStage::release() {
    const UseItem command = aim_->command();
    stopAiming();
    emit commandChosen(command);
}

QString DungeonStage::inspection() const {
    return card_->text();
}

bool DungeonStage::event(QEvent* event) {
    if (event->type() == QEvent::GraphicsSceneLeave) {
        pointer_.reset();
        showCursor();
    }
    // The scene would use Tab to move the focus.
    if (event->type() == QEvent::KeyPress) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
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
    } else if (!event->isAutoRepeat() || key == DungeonKey::Wait) {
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
    switch (key) {
    case DungeonKey::Throw:
        aimAmmunition();
        break;
    case DungeonKey::Wait:
        emit commandChosen(Wait{});
        break;
    case DungeonKey::Explore:
        emit journeyChosen(Journey::exploring());
        break;
    case DungeonKey::Confirm:
    case DungeonKey::Stairs: {
        const std::optional<Point> goal = key == DungeonKey::Confirm ? looking_ : std::nullopt;
        lookAt(std::nullopt);
        emit journeyChosen(goal ? Journey::to(*goal) : Journey::toStairs());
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

void DungeonStage::lookAt(std::optional<Point> cell) {
    looking_ = cell;
    const bool isFarOff =
        cell && squaredDistance(*cell, floor().player) > floor().sight * floor().sight;
    scenery_.setFocus(isFarOff ? cell : std::nullopt);
    showNotice(hint());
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
        emit journeyChosen(Journey::to(cell));
    } else {
        emit commandChosen(game_->refusalOf(Descend{}) ? Command(Wait{}) : Descend{});
    }
}

std::optional<Point> DungeonStage::cursorCell() const {
    if (aim_) {
        return aim_->cell();
    }
    return pointer_ && !looking_ ? scenery_.cellAt(*pointer_) : looking_;
}

void DungeonStage::showCursor() {
    const std::optional<Point> cell = cursorCell();
    const QStringList lines = game_ && cell ? inspect(*game_, *cell) : QStringList();
    cursor_->setVisible(looking_ || !lines.isEmpty());
    card_->setText(lines.value(0), lines.mid(1).join('\n'));
    if (cell) {
        cursor_->setRect(scenery_.squareOf(*cell).adjusted(-2, -2, 2, 2));
    }
}

} // namespace frostline
