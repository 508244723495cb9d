#include "editor/play/dungeon/floor_scenery.h"

#include "editor/play/dungeon/floor_picture.h"
#include "editor/play/theme.h"

#include <QGraphicsScene>
#include <QGraphicsWidget>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace frostline {
namespace {

constexpr int playerNumber = std::numeric_limits<int>::max();
// In milliseconds.
constexpr int glideTime = 90;
constexpr int lungeTime = 120;
constexpr int shakeTime = 200;
constexpr int floatTime = 750;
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

FloorScenery::FloorScenery(QGraphicsScene& scene) : map_(new MapItem) {
    scene.addItem(map_);
    runFromOneToZero(glide_, glideTime);
    runFromOneToZero(shake_, shakeTime);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &FloorScenery::redraw);
    connect(&shake_, &QVariantAnimation::valueChanged, this, &FloorScenery::redraw);
}

void FloorScenery::showState(const Game& game) {
    const Floor& floor = *game.state().floor;
    const std::map<int, Walker> before = std::exchange(walkers_, {});
    const auto place = [&](int number, Figure figure, const Actor& actor) {
        const auto old = before.find(number);
        const bool glides = old != before.end() && old->second.figure.cell == figure.cell;
        walkers_[number] = {std::move(figure), actor.maxHp, glides ? old->second.lag : QPointF()};
    };
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            place(monster.number, figureOf(monster, game.rules()), monster.actor);
        }
    }
    place(playerNumber, playerFigure(floor.player), game.state().hero.actor);
    showTerrain(game);
    redraw();
}

void FloorScenery::showTerrain(const Game& game) {
    sight_ = game.state().floor->sight;
    map_->setPicture(pictureSeenIn(game));
}

QAbstractAnimation* FloorScenery::animate(const Event& event, const Game& after) {
    if (const auto* bumped = std::get_if<event::Bumped>(&event)) {
        return lunge(*bumped);
    }
    if (const auto* moved = std::get_if<event::Moved>(&event)) {
        step(*moved, after);
    } else if (const auto* hit = std::get_if<event::Damaged>(&event)) {
        showHp(hit->who, hit->hp, QString::number(-hit->hpLost),
               colourOf(hit->who.isPlayer() ? Tone::Bad : Tone::Warning));
        if (hit->who.isPlayer() && hit->hpLost > 0) {
            shake_.stop();
            shake_.start();
        }
    } else if (const auto* healed = std::get_if<event::Healed>(&event)) {
        showHp(healed->who, healed->hp, '+' + QString::number(healed->amount),
               colourOf(Tone::Good));
    } else if (const auto* died = std::get_if<event::Died>(&event); died && !died->who.isPlayer()) {
        walkers_.erase(died->who.number);
    } else if (const auto* sighted = std::get_if<event::MonsterSighted>(&event)) {
        floatText(sighted->who.cell, "!", colourOf(Tone::Warning));
    } else if (std::holds_alternative<event::FloorEntered>(event)) {
        qDeleteAll(map_->childItems());
        showState(after);
    }
    return nullptr;
}

void FloorScenery::step(const event::Moved& moved, const Game& after) {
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
        showTerrain(after);
        std::erase_if(walkers_, [&](const auto& entry) {
            return !after.state().floor->visible.test(entry.second.figure.cell);
        });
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

void FloorScenery::showHp(const Who& who, int hp, const QString& number, const QColor& colour) {
    if (Walker* walker = find(who); walker != nullptr && !who.isPlayer()) {
        walker->figure.health = static_cast<double>(hp) / walker->maxHp;
    }
    if (who.seen) {
        floatText(who.cell, number, colour);
    }
    redraw();
}

void FloorScenery::floatText(Point cell, const QString& text, const QColor& colour) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(17);
    QPainterPath letters;
    letters.addText({}, font, text);
    letters.translate(-letters.boundingRect().center());

    // A widget, because it is the plain item that can own an animation.
    auto* floater = new QGraphicsWidget(map_);
    auto* outline = new QGraphicsPathItem(letters, floater);
    outline->setPen(QPen(mapBackground, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    auto* face = new QGraphicsPathItem(letters, floater);
    face->setPen(Qt::NoPen);
    face->setBrush(colour);

    const QPointF from = MapItem::squareOf(cell).center();
    floater->setPos(from);
    auto* rise = new QVariantAnimation(floater);
    runFromOneToZero(*rise, floatTime);
    connect(rise, &QVariantAnimation::valueChanged, floater, [=](const QVariant& value) {
        const double left = value.toDouble();
        floater->setPos(from - QPointF(0, 18 * (1 - left * left)));
        floater->setOpacity(std::min(1.0, 3 * left));
    });
    connect(rise, &QVariantAnimation::finished, floater, &QObject::deleteLater);
    rise->start();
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

void FloorScenery::redraw() {
    if (walkers_.empty()) {
        return;
    }
    std::vector<Figure> figures;
    for (const auto& [number, walker] : walkers_) {
        figures.push_back(walker.figure);
        figures.back().offset += walker.lag * leftOf(glide_);
    }
    map_->setFigures(std::move(figures));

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
    emit cameraMoved();
}

QRectF FloorScenery::squareOf(Point cell) const {
    return map_->mapRectToScene(MapItem::squareOf(cell));
}

std::optional<Point> FloorScenery::cellAt(QPointF position) const {
    return map_->cellAt(map_->mapFromScene(position));
}

} // namespace frostline
