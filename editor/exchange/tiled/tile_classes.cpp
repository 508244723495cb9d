#include "editor/exchange/tiled/tile_classes.h"

#include "core/content/tile.h"

namespace frostline::tiled {

bool isRowLetter(char letter) {
    return letter == keepLetter || isGroupLetter(letter) || tileFromLetter(letter).has_value();
}

std::optional<char> rowLetterOf(const QString& className) {
    const QString name = className.trimmed().toLower();
    for (const TileClass& known : tileClasses) {
        if (name == QLatin1String(known.name) && isRowLetter(known.letter)) {
            return known.letter;
        }
    }
    return std::nullopt;
}

int tileIdOf(char letter) {
    return static_cast<int>(std::ranges::find(tileClasses, letter, &TileClass::letter) -
                            tileClasses.begin());
}

} // namespace frostline::tiled
