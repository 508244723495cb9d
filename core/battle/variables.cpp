#include "core/battle/variables.h"

namespace frostline {

Variables enemyVariables(const EnemyView& view) {
    Variables values;
    values[Variable::Attack] = view.attack;
    values[Variable::Hp] = view.hp;
    values[Variable::MaxHp] = view.maxHp;
    values[Variable::Depth] = view.depth;
    values[Variable::Wave] = view.wave;
    values[Variable::Marker] = view.marker;
    values[Variable::Seat] = view.seat;
    values[Variable::Distance] = std::abs(view.marker - view.seat);
    return values;
}

Variables playerVariables(const Actor& player, const Battle& battle, int slot, int icedCells) {
    Variables values = enemyVariables(battle.viewOf(player, slot));
    values[Variable::Round] = battle.round;
    values[Variable::Crossings] = battle.crossings;
    values[Variable::Ink] = battle.ink;
    values[Variable::Ice] = icedCells;
    values[Variable::Hand] = static_cast<int>(battle.piles.hand.size());
    return values;
}

Variables dungeonVariables(const Actor& owner, int depth, int wave, Point toFoe, int icedCells) {
    Variables values = enemyVariables({owner.attack, owner.hp, owner.maxHp, depth, wave});
    values[Variable::Distance] = stepsInTheOpen({}, toFoe);
    values[Variable::Ice] = icedCells;
    return values;
}

} // namespace frostline
