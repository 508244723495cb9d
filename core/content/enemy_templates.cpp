#include "core/content/enemy_templates.h"

#include <algorithm>

namespace frostline {
namespace {

struct IntentTemplate {
    const char* id;
    int weight;
    const char* effects;
};

struct StyleTemplate {
    int hp;
    int count;
    Colour colour;
    IntentTemplate pool[3];
};

/// In the order of IntentStyle.
constexpr StyleTemplate styles[] = {
    {36,
     1,
     Colour::percent(95, 60, 50),
     {{"slam", 3, "damage 7"}, {"crush", 1, "damage 11"}, {"quake", 1, "damage 5; freeze 1"}}},
    {28,
     4,
     Colour::percent(95, 85, 50),
     {{"jab", 3, "damage 2"}, {"slash", 2, "damage 3"}, {"graze", 1, "damage 1"}}},
    {32,
     3,
     Colour::percent(55, 72, 98),
     {{"thrust", 3, "damage 4"}, {"brace", 2, "block 5"}, {"mend", 1, "heal 3; block 2"}}},
    {28,
     3,
     Colour::percent(62, 90, 55),
     {{"spit", 3, "damage 3"}, {"erase", 2, "blank 1; damage 1"}, {"dissolve", 1, "blank 2"}}},
};

/// In the order of SeatType.
constexpr const char* looks[] = {"statue", "knight", "wolf", "fox", "wisp"};

} // namespace

Enemy enemyTemplate(SeatType seat, IntentStyle style, int lineLength) {
    const StyleTemplate& from = styles[static_cast<std::size_t>(style)];
    Enemy enemy;
    enemy.look = looks[static_cast<std::size_t>(seat)];
    enemy.colour = from.colour;
    enemy.hp = from.hp;
    enemy.attack = 2;
    enemy.seat = {seat, std::max(1, lineLength - lineLength / 4), 2};
    enemy.intents = Intents{.style = style, .count = from.count};
    for (const IntentTemplate& each : from.pool) {
        Intent& intent = enemy.intents->pool.edit(each.id);
        intent.weight = each.weight;
        intent.effects = each.effects;
    }
    return enemy;
}

} // namespace frostline
