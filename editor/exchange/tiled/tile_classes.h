#pragma once

#include "core/content/level_cells.h"

#include <QString>

#include <array>
#include <optional>

namespace frostline::tiled {

// These three are in no level's rows. They name the pictures that objects have.
inline constexpr char monsterLetter = '@';
inline constexpr char itemLetter = '!';
inline constexpr char objectLetter = '^';

struct TileClass {
    char letter;
    const char* name;
};

inline constexpr const char* monsterClass = "monster";
inline constexpr const char* itemClass = "item";
inline constexpr const char* objectClass = "object";
inline constexpr const char* patrolClass = "patrol";
/// The object layers of an export.
inline constexpr const char* monsterLayer = "Monsters";
inline constexpr const char* itemLayer = "Items";
inline constexpr const char* objectLayer = "Objects";

/// The custom properties of a placement that varies.
inline constexpr std::array placementProperties = {"table", "from_zone", "chance"};

/// The exported tileset, by tile ID. Maps that users keep depend on the order: add only at the end.
inline constexpr std::array<TileClass, 31> tileClasses = {{
    {'#', "wall"},           {'.', "floor"},
    {'+', "door"},           {'~', "chasm"},
    {'<', "start"},          {'>', "stairs"},
    {keepLetter, "keep"},    {'a', "key_a"},
    {'b', "key_b"},          {'c', "key_c"},
    {'d', "key_d"},          {'e', "key_e"},
    {'f', "key_f"},          {monsterLetter, monsterClass},
    {'A', "lock_a"},         {'B', "lock_b"},
    {'C', "lock_c"},         {'D', "lock_d"},
    {'E', "lock_e"},         {'F', "lock_f"},
    {itemLetter, itemClass}, {objectLetter, objectClass},
    {'1', "group_1"},        {'2', "group_2"},
    {'3', "group_3"},        {'4', "group_4"},
    {'5', "group_5"},        {'6', "group_6"},
    {'7', "group_7"},        {'8', "group_8"},
    {'9', "group_9"},
}};

/// Whether a level's rows can hold the letter.
bool isRowLetter(char letter);
/// The letter in a level's rows for the class, in any letter case.
std::optional<char> rowLetterOf(const QString& className);
/// The place in `tileClasses` of a letter that is there.
int tileIdOf(char letter);

} // namespace frostline::tiled
