#pragma once

#include "core/content/choice.h"
#include "core/content/enemy.h"
#include "core/content/goal.h"
#include "core/content/hazard.h"
#include "core/content/item.h"
#include "core/content/level.h"
#include "core/content/object.h"
#include "core/content/plan.h"
#include "core/content/unlock.h"
#include "core/content/zone.h"

namespace frostline {

// A member's initial value is the default of its field, and so part of the file format: it never
// changes within a format version.

inline constexpr int maxDepth = 100;
inline constexpr int maxBoardSize = 8;
inline constexpr int minGemKinds = 4;
inline constexpr int maxGemKinds = 7;

struct Player {
    int hp = 60;
    int attack = 3;
    int defence = 0;
    int speed = 100;
    std::string eachRound = "ink max(0, 3 - ice)";
    /// Copies of each page.
    Table<int> deck;
    /// What the pack holds, and what is equipped besides.
    Table<int> items;
    std::string weapon;
    std::string armour;
    Table<Trait> traits;
};

struct Hunger {
    /// At the start, and the most that eating gives.
    int food = 1000;
    int perAction = 1;
    int hungryBelow = 200;
    int starveEvery = 10;
    int starveDamage = 1;
};

struct Escalation {
    int every = 3;
    int add = 1;
    int max = maxRowLength;
};

struct BattleSettings {
    int lineLength = 9;
    int handSize = 5;
    int swaps = 1;
    int inkPerGem = 1;
    int inkCap = 9;
    int joinSteps = 3;
    bool allowsTakeBack = true;
    std::string onVictory;
    Escalation escalation;
};

/// The points that a run gets.
struct Scoring {
    int perDepth = 100;
    int perBattle = 10;
    int victory = 1000;
};

struct BoardSettings {
    int size = maxBoardSize;
};

enum class OnIcedCell { NoEffect, PickFree, Stack };
std::span<const EnumName> namesOf(OnIcedCell);

struct Shake {
    int amplitude = 4;
    Decimal period = Decimal::percent(10);
    int count = 3;
};

struct IceSettings {
    Chance spawnChance = Chance::percent(10);
    int minWave = 3;
    OnIcedCell onIcedCell = OnIcedCell::NoEffect;
    Colour colour = Colour::percent(70, 90, 100);
    Decimal alpha = Decimal::percent(70);
    Decimal meltSpeed = Decimal::percent(50);
    Shake shake;
};

struct Gem : DrawnEntity {
    std::string effects;
};

struct Page : Entity {
    int inscription = 0;
    int cost = 1;
    std::string effects;
};

/// The whole design as the designer wrote it, which may be invalid. Cheap to copy.
struct Project : Entity {
    std::string id;
    Player player;
    std::optional<Hunger> hunger;
    BattleSettings battle;
    BoardSettings board;
    IceSettings ice;
    RarityTiers rarity;
    Scoring score;
    Table<Gem> gems;
    Table<Page> pages;
    Table<Status> statuses;
    Table<Item> items;
    Table<Enemy> enemies;
    Table<Encounter> encounters;
    Table<Level> levels;
    Table<Zone> zones;
    Table<Unlock> unlocks;
    Table<Constant> constants;
    Table<Counter> counters;
    Table<Hazard> hazards;
    Table<Choice> choices;
    Table<NamedTable> tables;
    Table<Object> objects;
    Table<Plan> plans;
    Table<Goal> goals;
};

} // namespace frostline
