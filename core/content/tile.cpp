#include "core/content/tile.h"

#include <string_view>

namespace frostline {

std::optional<Tile> tileFromLetter(char letter) {
    constexpr std::string_view plainLetters = "#.+~<>";
    const auto tile = static_cast<Tile>(letter);
    if (isKey(tile) || isLock(tile) || plainLetters.find(letter) != std::string_view::npos) {
        return tile;
    }
    return std::nullopt;
}

std::span<const EnumName> namesOf(KeyLetter) {
    static constexpr EnumName names[] = {{"none", FROSTLINE_TR("None")},
                                         {"a", "a"},
                                         {"b", "b"},
                                         {"c", "c"},
                                         {"d", "d"},
                                         {"e", "e"},
                                         {"f", "f"}};
    return names;
}

std::span<const EnumName> namesOf(LockLetter) {
    static constexpr EnumName names[] = {{"none", FROSTLINE_TR("None")},
                                         {"A", "A"},
                                         {"B", "B"},
                                         {"C", "C"},
                                         {"D", "D"},
                                         {"E", "E"},
                                         {"F", "F"}};
    return names;
}

} // namespace frostline
