#pragma once

#include "core/content/curve.h"
#include "core/content/entity.h"
#include "core/content/table.h"

namespace frostline {

/// One key each, from 1 to 9.
inline constexpr int maxOptionsShown = 9;

/// A number that effects read as `$id`.
struct Constant : Entity {
    int value = 0;
};

/// A number that lasts the run. Effects read it as `$id`, and gain and spend it.
struct Counter : DrawnEntity {
    int start = 0;
    bool isShown = true;
};

struct Option : Entity {
    Curve weight{1};
    Curve price{0};
    /// An expression; empty for always.
    std::string condition;
    std::string effects;
};

/// Pages or items that are options just as they are.
struct Stock {
    Table<Curve> table;
    Curve price{0};
    /// In place of `price`, by id.
    Table<int> prices;
};

/// Options to draw from, of which the player takes one.
struct Choice : Entity {
    int show = 3;
    bool skip = false;
    bool staysOpen = false;
    /// The counter that prices are paid from.
    std::string currency;
    Table<Option> options;
    Stock pages;
    Stock items;
};

} // namespace frostline
