#include "core/dungeon/reachability.h"
#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"

#include <stdexcept>

namespace frostline::bench {
namespace {

Ratio connectivityRatio(const std::string& place, Generator generator,
                        std::optional<double> tolerated = {}) {
    const std::vector<Layout> layouts = layoutsOf(generator);
    const auto checkNext = [layouts, calls = std::size_t{0}]() mutable {
        if (!checkReachability(layouts[calls++ % layouts.size()].terrain).ok()) {
            throw std::logic_error("A generated floor failed its check.");
        }
    };
    return {"the connectivity check of " + place + " / a flood fill of the same",
            checkNext,
            floodFillOf(layouts),
            {Promise::Kind::AtLeastTimesAsFast, 2.5, tolerated}};
}

std::vector<Ratio> ratios() {
    // Floors that are ragged or mostly rock fall short of 2.5, as docs/performance.md explains.

    return {connectivityRatio("a floor of `caves`", Generator::Caves),
            connectivityRatio("a floor of `walk`", Generator::Walk, 1.4),
            connectivityRatio("a floor of `bsp`", Generator::Bsp, 1.4),
            connectivityRatio("a floor of `rooms`", Generator::Rooms, 0.75)};
}

const Group group("connectivity", ratios);

} // namespace
} // namespace frostline::bench
