#include "core/content/look.h"

#include "core/base/words.h"

#include <algorithm>

namespace frostline {

std::span<const BuiltInSprite> builtInSprites() {
    using enum SpriteGroup;
    static constexpr BuiltInSprite sprites[] = {
        {"rat", Creature},        {"bat", Creature},     {"spider", Creature},
        {"slime", Creature},      {"wisp", Creature},    {"wolf", Creature},
        {"skeleton", Creature},   {"golem", Creature},   {"knight", Creature},
        {"wraith", Creature},     {"moth", Creature},    {"serpent", Creature},
        {"bear", Creature},       {"beetle", Creature},  {"crab", Creature},
        {"crow", Creature},       {"fox", Creature},     {"owl", Creature},
        {"toad", Creature},       {"stag", Creature},    {"yeti", Creature},
        {"imp", Creature},        {"monk", Creature},    {"witch", Creature},
        {"mimic", Creature},      {"eye", Creature},     {"mushroom", Creature},
        {"statue", Creature},     {"lantern", Creature}, {"worm", Creature},
        {"queen", Creature},      {"dragon", Creature},  {"gem_flame", Gem},
        {"gem_shield", Gem},      {"gem_drop", Gem},     {"gem_leaf", Gem},
        {"gem_hexagon", Gem},     {"gem_star", Gem},     {"gem_diamond", Gem},
        {"dagger", Item},         {"blade", Item},       {"axe", Item},
        {"spear", Item},          {"hammer", Item},      {"tunic", Item},
        {"mail", Item},           {"cloak", Item},       {"potion", Item},
        {"flask", Item},          {"vial", Item},        {"scroll", Item},
        {"bread", Item},          {"meat", Item},        {"berries", Item},
        {"dart", Item},           {"stone", Item},       {"bomb", Item},
        {"page", Item},           {"book", Item},        {"ring", Item},
        {"sword", Symbol},        {"shield", Symbol},    {"heart", Symbol},
        {"ink", Symbol},          {"snowflake", Symbol}, {"blank", Symbol},
        {"skull", Symbol},        {"spark", Symbol},     {"swap", Symbol},
        {"boot", Symbol},         {"poison", Symbol},    {"haste", Symbol},
        {"slow", Symbol},         {"weak", Symbol},      {"vulnerable", Symbol},
        {"regeneration", Symbol}, {"flame", Symbol},     {"spikes", Symbol},
        {"lever", Symbol},        {"altar", Symbol},     {"bricks", TileSet},
        {"rock", TileSet},        {"timber", TileSet},   {"glacier", TileSet},
    };
    return sprites;
}

LookKind lookKindOf(std::string_view look) {
    if (look.empty()) {
        return LookKind::Automatic;
    }
    if (look.starts_with(pngLookPrefix)) {
        return LookKind::Png;
    }
    if (characterCount(look) == 1) {
        return LookKind::Glyph;
    }
    const bool builtIn = std::ranges::count(builtInSprites(), look, &BuiltInSprite::name) > 0;
    return builtIn ? LookKind::Sprite : LookKind::Unknown;
}

} // namespace frostline
