#pragma once

#include "core/base/named_enum.h"

#include <cstdint>
#include <optional>

namespace frostline {

/// What a cell of a floor is. The values are the letters of a text level. Keys and locks have no
/// names here: see `keyTile` and `lockTile`.
enum class Tile : char {
    Wall = '#',
    Floor = '.',
    Door = '+',
    /// What a door or a lock becomes in play. Levels cannot hold it.
    OpenDoor = '\'',
    Chasm = '~',
    Start = '<',
    Stairs = '>',
};

/// Keys and locks are lettered a to f, and indexed 0 to 5.
inline constexpr int keyLetterCount = 6;

constexpr char letterOf(Tile tile) {
    return static_cast<char>(tile);
}

/// The tile that a level writes with this letter.
std::optional<Tile> tileFromLetter(char letter);

constexpr Tile keyTile(int index) {
    return static_cast<Tile>('a' + index);
}

constexpr Tile lockTile(int index) {
    return static_cast<Tile>('A' + index);
}

constexpr bool isKey(Tile tile) {
    return tile >= keyTile(0) && tile < keyTile(keyLetterCount);
}

constexpr bool isLock(Tile tile) {
    return tile >= lockTile(0) && tile < lockTile(keyLetterCount);
}

/// The index of a key's or a lock's letter.
constexpr int letterIndex(Tile tile) {
    return letterOf(tile) - (isKey(tile) ? 'a' : 'A');
}

/// A letter that a designer chooses. Files spell a key's small, and a lock's as a capital.
enum class KeyLetter { None, A, B, C, D, E, F };
enum class LockLetter { None, A, B, C, D, E, F };
std::span<const EnumName> namesOf(KeyLetter);
std::span<const EnumName> namesOf(LockLetter);

template <class Letter>
constexpr std::optional<int> chosenIndex(Letter letter) {
    return letter == Letter::None ? std::nullopt : std::optional(static_cast<int>(letter) - 1);
}

/// Whether a player with every key could stand there.
constexpr bool isWalkable(Tile tile) {
    return tile != Tile::Wall && tile != Tile::Chasm;
}

/// Whether anyone can step there without a key.
constexpr bool isPassable(Tile tile) {
    return isWalkable(tile) && !isLock(tile);
}

/// A door, a lock, a key, the start or the stairs.
constexpr bool isFixture(Tile tile) {
    return isWalkable(tile) && tile != Tile::Floor;
}

constexpr bool blocksSight(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Door || isLock(tile);
}

/// The keys held, by the index of their letter.
class KeyRing {
public:
    constexpr bool has(int index) const { return (letters_ >> index & 1) != 0; }
    constexpr void add(int index) { letters_ |= static_cast<std::uint8_t>(1 << index); }
    constexpr bool empty() const { return letters_ == 0; }

    /// Whether the tile is a lock whose key is held.
    constexpr bool opens(Tile tile) const { return isLock(tile) && has(letterIndex(tile)); }

    friend constexpr bool operator==(KeyRing, KeyRing) = default;

private:
    std::uint8_t letters_ = 0;
};

} // namespace frostline
