#include "tests/bench/yardsticks.h"

#include <algorithm>
#include <stdexcept>

namespace frostline::bench {
namespace {

/// A floor with a solid border, so that a fill needs no check of its bounds.
struct ByteMap {
    explicit ByteMap(const Layout& layout)
        : width(layout.terrain.width()), start(layout.start.y * width + layout.start.x),
          openCount(layout.terrain.walkable().count()),
          isOpen(static_cast<std::size_t>(width) * layout.terrain.height()) {
        layout.terrain.walkable().forEachCell(
            [this](Point cell) { isOpen[cell.y * width + cell.x] = 1; });
    }

    int width;
    int start;
    int openCount;
    std::vector<std::uint8_t> isOpen;
};

class FloodFill {
public:
    explicit FloodFill(const std::vector<Layout>& layouts)
        : maps_(layouts.begin(), layouts.end()) {}

    void operator()() {
        const ByteMap& map = maps_[calls_++ % maps_.size()];
        if (countReached(map) != map.openCount) {
            throw std::logic_error("The flood fill missed part of a connected floor.");
        }
    }

private:
    int countReached(const ByteMap& map) {
        unreached_ = map.isOpen;
        stack_.resize(unreached_.size());
        // As locals, these need not be read again after each byte that is written.
        std::uint8_t* const unreached = unreached_.data();
        int* const stack = stack_.data();
        const int width = map.width;
        int waiting = 0;
        const auto visit = [&](int cell) {
            if (unreached[cell] != 0) {
                unreached[cell] = 0;
                stack[waiting++] = cell;
            }
        };
        int reached = 0;
        for (visit(map.start); waiting > 0; ++reached) {
            const int cell = stack[--waiting];
            visit(cell - width);
            visit(cell + width);
            visit(cell - 1);
            visit(cell + 1);
        }
        return reached;
    }

    std::vector<ByteMap> maps_;
    std::size_t calls_ = 0;
    std::vector<std::uint8_t> unreached_;
    std::vector<int> stack_;
};

} // namespace

std::vector<Layout> layoutsOf(Generator generator) {
    constexpr std::uint64_t seeds = 64;
    Zone zone;
    zone.width = Curve{80};
    zone.height = Curve{50};
    zone.generator = generator;
    std::vector<Layout> layouts;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        layouts.push_back(*generateLayout(zone, "zone", {seed}, 1));
    }
    return layouts;
}

std::function<void()> floodFillOf(const std::vector<Layout>& layouts) {
    return FloodFill(layouts);
}

std::function<void()> caveFloodFill() {
    return floodFillOf(layoutsOf(Generator::Caves));
}

} // namespace frostline::bench
