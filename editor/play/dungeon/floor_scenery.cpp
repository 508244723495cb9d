#include "editor/play/dungeon/floor_scenery.h"

#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"
#include "widgets/animation.h"

#include <QGraphicsScene>

#include <cmath>
#include <numbers>

namespace frostline {
namespace {

constexpr int playerNumber = std::numeric_limits<int>::max();
// In milliseconds.
constexpr int glideTime = 90;
constexpr int lungeTime = 120;
constexpr int shakeTime = 200;
constexpr int throwTime = 200;
constexpr int teleportTime = 500;
// In pixels.
constexpr int smallestCell = 24;
constexpr int largestCell = 56;
constexpr int shakeReach = 4;

int numberOf(const Who& who) {
    return who.isPlayer() ? playerNumber : who.number;
}

QPointF toQt(Point point) {
    return QPoint(point.x, point.y);
}

void runFromOneToZero(QVariantAnimation& animation, int duration) {
    animation.setStartValue(1.0);
    animation.setEndValue(0.0);
    animation.setDuration(duration);
}

/// From 1 down to 0, and 0 when it is not running.
double leftOf(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toDouble()
                                                            : 0;
}

} // namespace

FloorScenery::FloorScenery(QGraphicsScene& scene) : map_(new MapItem), flourishes_(*map_) {
    scene.addItem(map_);
    runFromOneToZero(glide_, glideTime);
    runFromOneToZero(shake_, shakeTime);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &FloorScenery::redraw);
    connect(&shake_, &QVariantAnimation::valueChanged, this, &FloorScenery::redraw);
}

void FloorScenery::showState(const Game& game) {
    const Floor& floor = *game.state().floor;
    const std::map<int, Walker> before = std::exchange(walkers_, {});
    const auto place = [&](int number, MapFigure figure, const Actor& actor) {
        const auto old = before.find(number);
        const bool glides = old != before.end() && old->second.figure.cell == figure.cell;
        walkers_[number] = {std::move(figure), actor.maxHp, glides ? old->second.lag : QPointF()};
    };
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            place(monster.number, figureOf(monster, game.rules()), monster.actor);
        }
    }
    place(playerNumber, playerFigure(game), game.state().hero.actor);
    showTerrain(game);
    redraw();
}

void FloorScenery::showTerrain(const Game& game) {
    sight_ = game.state().floor->sight;
    things_ = thingsSeenIn(game);
    map_->setPicture(pictureSeenIn(game));
}

/// Also takes away the monsters that the player no longer sees.
void FloorScenery::showSight(const Game& game) {
    showTerrain(game);
    std::erase_if(walkers_, [&](const auto& entry) {
        return entry.first != playerNumber &&
               !game.state().floor->visible.test(entry.second.figure.cell);
    });
}

QAbstractAnimation* FloorScenery::animate(const Event& event, const Game& shown) {
    if (const auto* bumped = std::get_if<event::Bumped>(&event)) {
        return lunge(*bumped);
    }
    if (const auto* used = std::get_if<event::ItemUsed>(&event); used && used->thrownAt) {
        return hurl(itemLook(shown.rules(), used->item), used->thrownAt->cell);
    }
    if (const auto* jump = std::get_if<event::Teleported>(&event)) {
        return teleport(*jump, shown);
    }
    if (const auto* moved = std::get_if<event::Moved>(&event)) {
        step(*moved, shown);
    } else if (const auto* hit = std::get_if<event::Damaged>(&event)) {
        showHarm(*hit);
    } else if (const auto* died = std::get_if<event::Died>(&event); died && !died->who.isPlayer()) {
        walkers_.erase(died->who.number);
    } else if (const auto* sighted = std::get_if<event::MonsterSighted>(&event)) {
        flourishes_.floatText(sighted->who.cell, "!", colourOf(Tone::Warning));
    } else if (std::holds_alternative<event::Became>(event) ||
               std::holds_alternative<event::Summoned>(event)) {
        showState(shown);
    } else if (std::holds_alternative<event::FloorEntered>(event)) {
        flourishes_.clear();
        showState(shown);
    } else {
        showSight(shown);
        showGain(event, shown.rules());
    }
    return nullptr;
}

void FloorScenery::showHarm(const event::Damaged& hit) {
    showHp(hit.who, hit.hp);
    if (hit.who.seen) {
        flourishes_.floatText(hit.who.cell, QString::number(-hit.hpLost),
                              colourOf(hit.who.isPlayer() ? Tone::Bad : Tone::Warning));
    }
    if (hit.who.isPlayer() && hit.hpLost > 0) {
        shake_.stop();
        shake_.start();
    }
}

void FloorScenery::showGain(const Event& event, const Ruleset& rules) {
    const Who player{.cell = walkers_.at(playerNumber).figure.cell};
    if (const auto* healed = std::get_if<event::Healed>(&event)) {
        showHp(healed->who, healed->hp);
        announce(healed->who, '+' + QString::number(healed->amount), colourOf(Tone::Good));
    } else if (const auto* gained = std::get_if<event::StatusGained>(&event)) {
        const StatusRules& status = rules.statuses[gained->status];
        announce(gained->who, displayName(status),
                 colourOf(status.design->harmful ? Tone::Bad : Tone::Good));
    } else if (const auto* taken = std::get_if<event::ItemTaken>(&event)) {
        announce(player, itemName(rules, taken->item), colourOf(Tone::Warning));
    } else if (const auto* fed = std::get_if<event::Fed>(&event)) {
        announce(player, tr("+%1 food").arg(fed->amount), colourOf(Tone::Good));
    }
}

void FloorScenery::announce(const Who& who, const QString& text, const QColor& colour) {
    if (who.seen) {
        flourishes_.ripple(who.cell, colour);
        flourishes_.floatText(who.cell, text, colour);
    }
}

void FloorScenery::step(const event::Moved& moved, const Game& shown) {
    if (!moved.who.seen) {
        walkers_.erase(numberOf(moved.who));
        return;
    }
    Walker* walker = find(moved.who);
    if (walker == nullptr) {
        return;
    }
    const double left = leftOf(glide_);
    for (auto& [number, each] : walkers_) {
        each.lag *= left;
    }
    walker->lag += toQt(moved.from - moved.who.cell);
    walker->figure.cell = moved.who.cell;
    if (moved.who.isPlayer()) {
        showSight(shown);
    }
    glide_.stop();
    glide_.start();
    redraw();
}

QAbstractAnimation* FloorScenery::lunge(const event::Bumped& bumped) {
    auto* animation = new QVariantAnimation;
    animation->setDuration(lungeTime);
    animation->setStartValue(QPointF());
    animation->setKeyValueAt(0.4, toQt(bumped.defender.cell - bumped.attacker.cell) * 0.4);
    animation->setEndValue(QPointF());
    connect(animation, &QVariantAnimation::valueChanged, this,
            [this, attacker = bumped.attacker](const QVariant& offset) {
                if (Walker* walker = find(attacker)) {
                    walker->figure.offset = offset.toPointF();
                    redraw();
                }
            });
    return animation;
}

QAbstractAnimation* FloorScenery::hurl(const Look& look, Point target) {
    const QPointF back = toQt(walkers_.at(playerNumber).figure.cell - target);
    return tween(this, throwTime, [this, look, target, back](double share) {
        const double left = 1 - share;
        const QPointF arc(0, -1.6 * left * share);
        missile_.reset();
        if (left > 0) {
            missile_ = MapFigure{
                .look = look, .cell = target, .offset = back * left + arc, .isLying = true};
        }
        redraw();
    });
}

/// The player fades away, and half-way through begins to appear in the new place.
QAbstractAnimation* FloorScenery::teleport(const event::Teleported& jump, const Game& shown) {
    flourishes_.ripple(jump.from, colourOf(Tone::Ice));
    return tween(this, teleportTime, [this, to = jump.to, &shown](double share) {
        MapFigure& player = walkers_.at(playerNumber).figure;
        player.opacity = std::abs(2 * share - 1);
        if (share > 0.5 && std::exchange(player.cell, to) != to) {
            showSight(shown);
            flourishes_.ripple(to, colourOf(Tone::Ice));
        }
        redraw();
    });
}

void FloorScenery::showHp(const Who& who, int hp) {
    if (Walker* walker = find(who); walker != nullptr && !who.isPlayer()) {
        walker->figure.health = static_cast<double>(hp) / walker->maxHp;
    }
    redraw();
}

FloorScenery::Walker* FloorScenery::find(const Who& who) {
    const auto found = walkers_.find(numberOf(who));
    return found == walkers_.end() ? nullptr : &found->second;
}

void FloorScenery::fitTo(QSize viewport) {
    viewport_ = viewport;
    redraw();
}

void FloorScenery::setFocus(std::optional<Point> cell) {
    focus_ = cell;
    redraw();
}

void FloorScenery::setPace(double pace) {
    glide_.setDuration(qRound(glideTime / pace));
    shake_.setDuration(qRound(shakeTime / pace));
    flourishes_.setPace(pace);
}

void FloorScenery::redraw() {
    if (walkers_.empty()) {
        return;
    }
    std::vector<MapFigure> figures = things_;
    for (const auto& [number, walker] : walkers_) {
        figures.push_back(walker.figure);
        figures.back().offset += walker.lag * leftOf(glide_);
    }
    if (missile_) {
        figures.push_back(*missile_);
    }
    map_->setFigures(std::move(figures));
    fitsWholeFloor_ ? showWholeFloor() : followPlayer();
    emit cameraMoved();
}

void FloorScenery::showWholeFloor() {
    const Terrain& terrain = map_->picture().terrain;
    const QSize cells(terrain.width(), terrain.height());
    const double room = cells.toSizeF().scaled(viewport_, Qt::KeepAspectRatio).width();
    const double exact = room / cells.width();
    const double cell = exact < 2 ? exact : std::min<double>(std::floor(exact), largestCell);
    const QSizeF spare = viewport_ - cells.toSizeF() * cell;
    map_->setScale(cell / MapItem::cellSize);
    map_->setPos(QPointF(spare.width() / 2, spare.height() / 2).toPoint());
}

void FloorScenery::followPlayer() {
    const int cell = std::clamp(std::min(viewport_.width(), viewport_.height()) / (2 * sight_ + 1),
                                smallestCell, largestCell);
    const Walker& player = walkers_.at(playerNumber);
    const QPointF centre =
        focus_ ? toQt(*focus_) : toQt(player.figure.cell) + player.lag * leftOf(glide_);
    const double shake = leftOf(shake_);
    const QPointF jolt(shakeReach * shake * std::sin(shake * 6 * std::numbers::pi), 0);
    const QPointF middle = QRectF({}, viewport_).center();
    map_->setScale(static_cast<double>(cell) / MapItem::cellSize);
    map_->setPos((middle + jolt - (centre + QPointF(0.5, 0.5)) * cell).toPoint());
}

QRectF FloorScenery::squareOf(Point cell) const {
    return map_->mapRectToScene(MapItem::squareOf(cell));
}

std::optional<Point> FloorScenery::cellAt(QPointF position) const {
    return map_->cellAt(map_->mapFromScene(position));
}

} // namespace frostline
