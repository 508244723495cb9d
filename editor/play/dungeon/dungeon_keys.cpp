#include "editor/play/dungeon/dungeon_keys.h"

#include <QKeyEvent>

namespace frostline {
namespace {

template <class Meaning>
struct Binding {
    Meaning meaning;
    std::array<int, 4> keys;
};

constexpr Binding<Direction> directions[] = {
    {Direction::North, {Qt::Key_Up, Qt::Key_8, Qt::Key_K}},
    {Direction::East, {Qt::Key_Right, Qt::Key_6, Qt::Key_L}},
    {Direction::South, {Qt::Key_Down, Qt::Key_2, Qt::Key_J}},
    {Direction::West, {Qt::Key_Left, Qt::Key_4, Qt::Key_H}},
    {Direction::NorthEast, {Qt::Key_PageUp, Qt::Key_9, Qt::Key_U}},
    {Direction::SouthEast, {Qt::Key_PageDown, Qt::Key_3, Qt::Key_N}},
    {Direction::SouthWest, {Qt::Key_End, Qt::Key_1, Qt::Key_B}},
    {Direction::NorthWest, {Qt::Key_Home, Qt::Key_7, Qt::Key_Y}},
};

constexpr Binding<DungeonKey> others[] = {
    {DungeonKey::Wait, {Qt::Key_Period, Qt::Key_5, Qt::Key_Clear}},
    {DungeonKey::Stairs, {Qt::Key_Greater}},
    {DungeonKey::Confirm, {Qt::Key_Return, Qt::Key_Enter}},
    {DungeonKey::Explore, {Qt::Key_O}},
    {DungeonKey::Fight, {Qt::Key_A}},
    {DungeonKey::Look, {Qt::Key_X}},
    {DungeonKey::NextMonster, {Qt::Key_Tab}},
    {DungeonKey::Throw, {Qt::Key_T, Qt::Key_F}},
    {DungeonKey::Use, {Qt::Key_G}},
    {DungeonKey::Cancel, {Qt::Key_Escape}},
};

template <class Meaning>
std::optional<Meaning> meaningOf(const QKeyEvent& key, std::span<const Binding<Meaning>> bindings) {
    // The top row's digits play pages, and one too many after a battle must not be a step.
    const bool isTopRowDigit = key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9 &&
                               !key.modifiers().testFlag(Qt::KeypadModifier);
    if (isTopRowDigit || key.key() == 0) {
        return std::nullopt;
    }
    for (const Binding<Meaning>& binding : bindings) {
        if (std::ranges::count(binding.keys, key.key()) > 0) {
            return binding.meaning;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Direction> directionOf(const QKeyEvent& key) {
    return meaningOf<Direction>(key, directions);
}

std::optional<DungeonKey> dungeonKeyOf(const QKeyEvent& key) {
    return meaningOf<DungeonKey>(key, others);
}

} // namespace frostline
