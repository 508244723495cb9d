#pragma once

#include <span>
#include <string_view>

namespace frostline {

inline constexpr std::string_view pngLookPrefix = "data:image/png;base64,";

/// A look is one string: empty, a built-in sprite's name, one character, or a PNG data URI.
enum class LookKind { Automatic, Sprite, Glyph, Png, Unknown };
LookKind lookKindOf(std::string_view look);

enum class SpriteGroup { Creature, Gem, Item, Symbol, TileSet };

struct BuiltInSprite {
    std::string_view name;
    SpriteGroup group;
};

/// Projects store these names, so none is ever removed.
std::span<const BuiltInSprite> builtInSprites();

} // namespace frostline
