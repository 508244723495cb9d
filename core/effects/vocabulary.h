#pragma once

#include "core/effects/action.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace frostline {

// The words of the effect grammar. Each one's label says what it means.

/// Only the player's effects may read those from Round on, and only a gem's those from Tiles on.
enum class Variable : std::uint8_t {
    Attack,
    Hp,
    MaxHp,
    Depth,
    Wave,
    Marker,
    Seat,
    Distance,
    Round,
    Crossings,
    Ink,
    Ice,
    Hand,
    Tiles,
    Cascade,
    Longest
};
std::span<const EnumName> namesOf(Variable);

/// A value for every variable. One that does not apply just now is 0.
class Variables {
public:
    int& operator[](Variable variable) { return values_[static_cast<std::size_t>(variable)]; }
    std::span<const int> values() const { return values_; }

    /// By CounterId. Enemies get none.
    std::span<const int> counters;

private:
    std::array<int, static_cast<std::size_t>(Variable::Longest) + 1> values_{};
};

/// Whether no status may have the word as its id. These are the words of format version 1 only, as
/// projects may have statuses that are called like later ones.
bool isReservedWord(std::string_view word);

} // namespace frostline
