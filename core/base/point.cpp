#include "core/base/point.h"

namespace frostline {

std::span<const EnumName> namesOf(Direction) {
    static constexpr EnumName names[] = {{"north"},      {"east"},       {"south"},
                                         {"west"},       {"north_east"}, {"south_east"},
                                         {"south_west"}, {"north_west"}};
    return names;
}

std::optional<Direction> directionBetween(Point from, Point to) {
    if (squaredDistance(from, to) > 2) {
        return std::nullopt;
    }
    for (const Direction direction : allDirections) {
        if (from + direction == to) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace frostline
