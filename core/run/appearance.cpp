#include "core/run/appearance.h"

#include <numeric>

namespace frostline {
namespace {

struct Disguise {
    Label potion;
    Label scroll;
    Colour colour;
};

constexpr Disguise disguises[] = {
    {FROSTLINE_TR("Crimson potion"), FROSTLINE_TR("Scroll sealed in red"),
     Colour::percent(95, 35, 38)},
    {FROSTLINE_TR("Amber potion"), FROSTLINE_TR("Singed scroll"), Colour::percent(100, 70, 30)},
    {FROSTLINE_TR("Golden potion"), FROSTLINE_TR("Gilded scroll"), Colour::percent(100, 90, 40)},
    {FROSTLINE_TR("Mossy potion"), FROSTLINE_TR("Mildewed scroll"), Colour::percent(55, 80, 40)},
    {FROSTLINE_TR("Teal potion"), FROSTLINE_TR("Water-stained scroll"),
     Colour::percent(35, 85, 78)},
    {FROSTLINE_TR("Azure potion"), FROSTLINE_TR("Scroll tied in blue"),
     Colour::percent(42, 62, 100)},
    {FROSTLINE_TR("Violet potion"), FROSTLINE_TR("Ink-blotted scroll"),
     Colour::percent(72, 50, 98)},
    {FROSTLINE_TR("Rosy potion"), FROSTLINE_TR("Perfumed scroll"), Colour::percent(100, 62, 80)},
    {FROSTLINE_TR("Milky potion"), FROSTLINE_TR("Bleached scroll"), Colour::percent(98, 98, 95)},
    {FROSTLINE_TR("Smoky potion"), FROSTLINE_TR("Dusty scroll"), Colour::percent(62, 62, 66)},
    {FROSTLINE_TR("Muddy potion"), FROSTLINE_TR("Leathery scroll"), Colour::percent(70, 52, 36)},
    {FROSTLINE_TR("Frosted potion"), FROSTLINE_TR("Frosted scroll"), Colour::percent(75, 92, 100)},
};
constexpr int disguiseCount = std::size(disguises);

constexpr std::string_view bottles[] = {"potion", "flask", "vial"};

} // namespace

int appearanceIndex(const Ruleset& rules, Seed seed, ItemId item) {
    const ItemKind kind = rules.items[item].kind();
    const auto isAlike = [kind](const ItemRules& other) { return other.kind() == kind; };
    const auto place = std::count_if(rules.items.begin(),
                                     rules.items.begin() + static_cast<int>(item.index()), isAlike);

    std::vector<int> indices(
        std::max<std::size_t>(disguiseCount, std::ranges::count_if(rules.items, isAlike)));
    std::iota(indices.begin(), indices.end(), 0);
    RandomStream(seed, Purpose::Appearances, static_cast<int>(kind)).shuffle(indices);
    return indices[place];
}

Appearance appearanceOf(ItemKind kind, int index) {
    const Disguise& disguise = disguises[index % disguiseCount];
    const bool isPotion = kind == ItemKind::Potion;
    return {.name = isPotion ? disguise.potion : disguise.scroll,
            .number = index < disguiseCount ? 0 : index / disguiseCount + 1,
            .sprite = isPotion ? bottles[index % std::size(bottles)] : "scroll",
            .colour = disguise.colour};
}

} // namespace frostline
