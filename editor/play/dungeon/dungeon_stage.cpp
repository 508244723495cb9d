// What the dungeon shows. The mouse and keys are in dungeon_stage_input.cpp.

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

QAbstractAnimation* DungeonStage::animate(const LoggedEvent& event, const Game& shown) {
    if (!isRevealed_) {
        return scenery_.animate(event.event, shown);
    }
    revealedGame_ = withFloorRevealed(shown);
    return scenery_.animate(asIfSeen(event).event, *revealedGame_);
}

void DungeonStage::fitTo(QSize viewport) {
    setSceneRect(QRectF({}, viewport));
    scenery_.fitTo(viewport);
    card_->setScale(playScale(viewport));
    caption_->setScale(playScale(viewport));
    showNotice(caption_->text());
}

void DungeonStage::showNotice(const QString& sentence) {
    caption_->setText({}, sentence);
    // Sight is round, so the corners hide nothing that is in view.
    caption_->setPos(gap, qRound(height() - caption_->sceneBoundingRect().height() - gap));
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
        return tr("You are on the stairs. To go down, click Stairs or press Enter.");
    }
    if (const auto here =
            floor().readyObjectAt(floor().player, ObjectTrigger::Use, game_->rules())) {
        const ObjectId object = floor().objects[*here].object;
        return tr("%1 is here. To use it, click Use or press Enter.")
                   .arg(displayName(game_->rules().objects[object])) +
               '\n' + objectDescription(game_->rules(), object).section('\n', 0, 0);
    }
    if (game_->state().commands == 0) {
        return tr("Find the stairs. Move with the arrows or a click, or let Explore (O) walk for "
                  "you. Help (?) has the rest.");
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

QString DungeonStage::inspection() const {
    return card_->text();
}

void DungeonStage::lookAt(std::optional<Point> cell) {
    looking_ = cell;
    const bool isFarOff =
        cell && squaredDistance(*cell, floor().player) > floor().sight * floor().sight;
    scenery_.setFocus(isFarOff ? cell : std::nullopt);
    showNotice(hint());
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
