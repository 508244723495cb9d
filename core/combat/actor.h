#pragma once

namespace frostline {

/// The player or a monster: both fight by the same rules.
struct Actor {
    int hp = 1;
    int maxHp = 1;
    int attack = 0;
    int defence = 0;
    int speed = 100;
    int block = 0;
    int energy = 0;

    bool isAlive() const { return hp > 0; }

    /// At full HP, from a Player or an Enemy.
    template <class Design>
    static Actor from(const Design& design) {
        return {design.hp, design.hp, design.attack, design.defence, design.speed};
    }
};

} // namespace frostline
