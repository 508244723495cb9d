#include "editor/play/dungeon/aim.h"

#include "core/combat/scene.h"
#include "core/run/items.h"

namespace frostline {
namespace {

constexpr QColor inReach(0xff, 0xd9, 0x8a, 46);
constexpr QColor underMark(0xff, 0x5c, 0x5c, 110);

bool isAimed(const Game& game, ItemId id) {
    const ItemRules& item = game.rules().items[id];
    if (item.kind() == ItemKind::Ammunition) {
        return true;
    }
    return !isLasting(item.kind()) && isKnown(game.rules(), game.state(), id) &&
           std::ranges::any_of(item.effects, [](const Effect& effect) {
               return affectsActors(effect.action) && targetOf(effect) == Target::Foe;
           });
}

} // namespace

std::optional<ItemId> firstAmmunition(const Game& game) {
    for (const Pack::Stack& stack : game.state().pack.stacks()) {
        if (game.rules().items[stack.item].kind() == ItemKind::Ammunition) {
            return stack.item;
        }
    }
    return std::nullopt;
}

std::optional<Aim> Aim::with(const Game& game, ItemId item) {
    if (game.state().battle || !isAimed(game, item)) {
        return std::nullopt;
    }
    const Floor& floor = *game.state().floor;
    Aim aim(item);
    for (const Monster& monster : floor.monsters) {
        if (!game.refusalOf(UseItem{item, monster.number})) {
            aim.marks_.push_back({monster.number, monster.cell});
        }
    }
    std::ranges::stable_sort(
        aim.marks_, {}, [&](const Mark& mark) { return squaredDistance(mark.cell, floor.player); });
    return aim.marks_.empty() ? std::nullopt : std::optional(aim);
}

QImage Aim::overlay(const Game& game) const {
    const Floor& floor = *game.state().floor;
    const Item& item = *game.rules().items[item_].design;
    QImage image(floor.terrain.width(), floor.terrain.height(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    (floor.visible & floor.terrain.passable()).forEachCell([&](Point cell) {
        if (item.kind != ItemKind::Ammunition || isInRange(item, floor.player, cell)) {
            image.setPixelColor(cell.x, cell.y, inReach);
        }
    });
    for (const Mark& mark : marks_) {
        image.setPixelColor(mark.cell.x, mark.cell.y, underMark);
    }
    return image;
}

void Aim::next() {
    std::ranges::rotate(marks_, marks_.begin() + 1);
}

void Aim::previous() {
    std::ranges::rotate(marks_, marks_.end() - 1);
}

bool Aim::turnTo(Point cell) {
    const auto found = std::ranges::find(marks_, cell, &Mark::cell);
    std::ranges::rotate(marks_, found);
    return found != marks_.end();
}

} // namespace frostline
