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

} // namespace frostline
