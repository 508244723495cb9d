#pragma once

#include "editor/exchange/tiled/map.h"

namespace frostline::tiled {

/// In place of a letter: the tile is decoration, and what lies under it counts.
inline constexpr char ignoredLetter = '-';

/// Says what some tiles of a map become.
struct MappingRule {
    enum class Subject { Tiles, Class, Empty, Other };

    Subject subject = Subject::Tiles;
    /// The tileset or the class.
    QString name;
    int firstId = 0;
    int lastId = 0;
    /// A letter of a level's rows, or `ignoredLetter`.
    char letter = ignoredLetter;

    bool names(const MapTile& tile) const;
    /// As it is written before the `=`.
    QString subjectText() const;
};

/// Of two rules with the same kind of subject, the later wins.
using TileMapping = std::vector<MappingRule>;

/// Reads `WHAT=TILE`, as `--map` takes it.
Result<MappingRule> parseMappingRule(const QString& text);

/// The letter by a rule for the tile, or else by a rule for the class, or else by the class itself.
/// `tile` is null for an object that has none.
std::optional<char> letterFor(const TileMapping& mapping, const MapTile* tile,
                              const QString& className);
/// The letter for `Empty` or `Other`, if a rule gives one.
std::optional<char> letterFor(const TileMapping& mapping, MappingRule::Subject subject);

} // namespace frostline::tiled
