#include "core/reachability/reachability.h"
#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"

#include <stdexcept>

namespace frostline::bench {
namespace {

Ratio connectivityRatio(const std::string& place, Generator generator) {
    const std::vector<Layout> layouts = layoutsOf(generator);
    const auto checkNext = [layouts, calls = std::size_t{0}]() mutable {
        if (!checkReachability(layouts[calls++ % layouts.size()].terrain).ok()) {
            throw std::logic_error("A generated floor failed its check.");
        }
    };
    return {"the connectivity check of " + place + " / a flood fill of the same", checkNext,
            floodFillOf(layouts), atLeastTimesAsFast(2.5)};
}

std::vector<Ratio> ratios() {
    return {connectivityRatio("a floor of `caves`", Generator::Caves),
            connectivityRatio("a floor of `walk`", Generator::Walk),
            connectivityRatio("a floor of `bsp`", Generator::Bsp),
            connectivityRatio("a floor of `rooms`", Generator::Rooms)};
}

const Group group("connectivity", ratios);

} // namespace
} // namespace frostline::bench
