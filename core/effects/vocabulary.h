#pragma once

#include "core/effects/action.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace frostline {

// The words of the effect grammar. Each one's label says what it means.

/// Only the player's effects may read those from Round on.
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
    Cascade
};
std::span<const EnumName> namesOf(Variable);

/// A value for every variable. One that does not apply just now is 0.
class Variables {
public:
    int& operator[](Variable variable) { return values_[static_cast<std::size_t>(variable)]; }
    std::span<const int> values() const { return values_; }

private:
    std::array<int, static_cast<std::size_t>(Variable::Cascade) + 1> values_{};
};

/// Every word that means something in effect text. No status may have one as its id.
std::vector<std::string> grammarWords();

} // namespace frostline
