#include "editor/play/dungeon/floor_picture.h"

namespace frostline {

Figure figureOf(const Monster& monster, const Ruleset& rules) {
    const EnemyRules& enemy = rules.enemies[monster.enemy];
    return {.look = enemyLook(*enemy.design, enemy.id),
            .cell = monster.cell,
            .health = static_cast<double>(monster.actor.hp) / monster.actor.maxHp};
}

Figure playerFigure(Point cell) {
    return {heroLook(), cell, Qt::white};
}

MapPicture pictureSeenIn(const Game& game) {
    const Floor& floor = *game.state().floor;
    MapPicture picture{floor.terrain, TileSet::of(*game.rules().zones[floor.zone].design),
                       Fog{floor.visible, floor.seen}};
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            picture.figures.push_back(figureOf(monster, game.rules()));
        }
    }
    picture.figures.push_back(playerFigure(floor.player));
    return picture;
}

} // namespace frostline
