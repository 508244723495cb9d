#include "editor/play/dungeon/floor_picture.h"

#include "core/run/items.h"

namespace frostline {
namespace {

constexpr QColor bossColour(0xff, 0x85, 0x85);
constexpr double rememberedOpacity = 0.45;
constexpr double spentOpacity = 0.35;

std::vector<Look> statusLooks(const Actor& actor, const Ruleset& rules) {
    std::vector<Look> looks;
    for (const ActiveStatus& active : actor.statuses) {
        const StatusRules& status = rules.statuses[active.status];
        looks.push_back(statusLook(*status.design, status.id));
    }
    return looks;
}

} // namespace

MapFigure figureOf(const Monster& monster, const Ruleset& rules) {
    const EnemyRules& enemy = rules.enemies[monster.enemy];
    MapFigure figure{.look = enemyLook(*enemy.design, enemy.id),
                     .cell = monster.cell,
                     .health = static_cast<double>(monster.actor.hp) / monster.actor.maxHp,
                     .badges = statusLooks(monster.actor, rules)};
    if (monster.isBoss) {
        figure.badges.insert(figure.badges.begin(), {"skull", bossColour});
    }
    return figure;
}

MapFigure playerFigure(const Game& game) {
    MapFigure figure{heroLook(), game.state().floor->player, Qt::white};
    figure.badges = statusLooks(game.state().hero.actor, game.rules());
    return figure;
}

std::vector<MapFigure> thingsSeenIn(const Game& game) {
    const Floor& floor = *game.state().floor;
    std::vector<MapFigure> things;
    const auto add = [&](const Look& look, Point cell, const QColor& marker) {
        things.push_back({.look = look,
                          .cell = cell,
                          .marker = marker,
                          .opacity = floor.visible.test(cell) ? 1 : rememberedOpacity,
                          .isLying = true});
    };
    if (floor.seen.test(floor.stairs) && floor.areStairsBarred()) {
        add({"skull", bossColour}, floor.stairs, bossColour);
    }
    for (const FloorObject& placed : floor.objects) {
        if (placed.seen) {
            add(objectLook(*game.rules().objects[placed.object].design), placed.cell, objectMarker);
            things.back().opacity *= placed.isSpent ? spentOpacity : 1;
        }
    }
    for (const FloorItem& lying : floor.items) {
        if (lying.seen) {
            add(itemLook(game.rules(), seenAs(game.rules(), game.state(), lying.item)), lying.cell,
                itemMarker);
        }
    }
    return things;
}

MapPicture wholePictureOf(const Floor& floor, const Ruleset& rules) {
    MapPicture picture{floor.terrain, TileSet::of(*rules.zones[floor.zone].design)};
    for (const FloorObject& placed : floor.objects) {
        picture.figures.push_back(
            {objectLook(*rules.objects[placed.object].design), placed.cell, objectMarker});
    }
    for (const FloorItem& item : floor.items) {
        picture.figures.push_back(
            {itemLook(*rules.items[item.item].design), item.cell, itemMarker});
    }
    for (const Monster& monster : floor.monsters) {
        picture.figures.push_back(figureOf(monster, rules));
        picture.figures.back().health.reset();
    }
    return picture;
}

MapPicture pictureSeenIn(const Game& game) {
    const Floor& floor = *game.state().floor;
    MapPicture picture{floor.terrain, TileSet::of(*game.rules().zones[floor.zone].design),
                       Fog{floor.visible, floor.seen}, thingsSeenIn(game)};
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            picture.figures.push_back(figureOf(monster, game.rules()));
        }
    }
    picture.figures.push_back(playerFigure(game));
    return picture;
}

Game withFloorRevealed(const Game& game) {
    GameState state = game.state();
    Floor& floor = *state.floor;
    floor.reveal();
    floor.visible = floor.seen;
    for (FloorObject& placed : floor.objects) {
        placed.seen = true;
    }
    for (const FloorItem& lying : floor.items) {
        state.pack.identify(lying.item);
    }
    return {game.sharedRules(), std::move(state)};
}

QImage shadeBeyondSight(const Floor& floor) {
    QImage shade(floor.seen.width(), floor.seen.height(), QImage::Format_ARGB32);
    shade.fill(qRgba(0, 0, 0, 110));
    floor.seen.forEachCell([&](Point cell) {
        shade.setPixel(cell.x, cell.y, qRgba(0, 0, 0, floor.visible.test(cell) ? 0 : 60));
    });
    return shade;
}

} // namespace frostline
