#include "core/content/floor_names.h"

namespace frostline {

std::span<const EnumName> namesOf(FloorMetric) {
    static constexpr EnumName names[] = {{"depth", FROSTLINE_TR("Depth")},
                                         {"open_area", FROSTLINE_TR("Open area")},
                                         {"route_length", FROSTLINE_TR("Route length")},
                                         {"loops", FROSTLINE_TR("Loops")},
                                         {"dead_ends", FROSTLINE_TR("Dead ends")},
                                         {"threat", FROSTLINE_TR("Threat")},
                                         {"monsters", FROSTLINE_TR("Monsters")},
                                         {"items", FROSTLINE_TR("Items")},
                                         {"doors", FROSTLINE_TR("Doors")},
                                         {"locks", FROSTLINE_TR("Locks")},
                                         {"chasms", FROSTLINE_TR("Chasm cells")},
                                         {"vaults", FROSTLINE_TR("Vaults")},
                                         {"carved", FROSTLINE_TR("Carved cells")},
                                         {"objects", FROSTLINE_TR("Objects")}};
    return names;
}

Label meaningOf(FloorMetric metric) {
    static constexpr Label meanings[] = {FROSTLINE_TR("the floor's depth"),
                                         FROSTLINE_TR("cells that are neither wall nor chasm"),
                                         FROSTLINE_TR("fewest steps to the stairs, fetching keys"),
                                         FROSTLINE_TR("obstacles that can be walked right round"),
                                         FROSTLINE_TR("cells with only one way out"),
                                         FROSTLINE_TR("the HP of all monsters together"),
                                         FROSTLINE_TR("monsters of every kind"),
                                         FROSTLINE_TR("items lying about; a pile counts once"),
                                         FROSTLINE_TR("cells that are doors"),
                                         FROSTLINE_TR("cells that are locks"),
                                         FROSTLINE_TR("cells that are chasm"),
                                         FROSTLINE_TR("vaults of every kind"),
                                         FROSTLINE_TR("cells carved to connect the floor"),
                                         FROSTLINE_TR("objects of every kind")};
    return meanings[static_cast<std::size_t>(metric)];
}

std::span<const EnumName> namesOf(FloorFamily) {
    static constexpr EnumName names[] = {
        {"zone", FROSTLINE_TR("the floor is in this zone")},
        {"level", FROSTLINE_TR("the floor is this authored level")},
        {"vault", FROSTLINE_TR("how many of this vault")},
        {"enemy", FROSTLINE_TR("how many of this enemy")},
        {"item", FROSTLINE_TR("how many piles of this item")},
        {"object", FROSTLINE_TR("how many of this object")},
        {"plan", FROSTLINE_TR("the floor is laid out from this plan")}};
    return names;
}

std::string familyOf(const std::string& name) {
    const std::size_t dot = name.find('.');
    return dot == name.npos ? "" : name.substr(0, dot);
}

std::string_view tableOf(FloorFamily family) {
    static constexpr std::string_view tables[] = {"zones", "levels",  "levels", "enemies",
                                                  "items", "objects", "plans"};
    return tables[static_cast<std::size_t>(family)];
}

} // namespace frostline
