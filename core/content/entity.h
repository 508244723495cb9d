#pragma once

#include "core/base/decimal.h"

#include <string>
#include <vector>

namespace frostline {

/// Text for players, in English and optionally Japanese. In a file, a plain string is `en`.
struct LocalText {
    std::string en;
    std::string ja;

    friend bool operator==(const LocalText&, const LocalText&) = default;
};

/// Red, green and blue from 0 to 1.
struct Colour {
    Decimal red = Decimal::whole(1);
    Decimal green = Decimal::whole(1);
    Decimal blue = Decimal::whole(1);

    static constexpr Colour percent(int r, int g, int b) {
        return {Decimal::percent(r), Decimal::percent(g), Decimal::percent(b)};
    }

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// What every entity has. None of it affects play.
struct Entity {
    LocalText name;
    LocalText description;
    std::string notes;
    std::vector<std::string> tags;
    /// A studio's own data: a JSON object, as compact text with sorted keys.
    std::string properties = "{}";
};

/// An entity that is drawn.
struct DrawnEntity : Entity {
    /// See `lookKindOf`.
    std::string look;
    Colour colour;
};

} // namespace frostline
