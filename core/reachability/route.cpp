#include "core/reachability/route.h"

#include "core/grid/walking.h"

#include <boost/graph/breadth_first_search.hpp>

namespace frostline {
namespace keyed {
namespace {

/// A bit for each letter.
using Keys = unsigned;
constexpr Keys keySetCount = 1 << keyLetterCount;

/// A cell, with the keys held there. The search copies it all the time, so it is one word.
class Place {
public:
    Place() = default;
    Place(Point cell, Keys keys) : bits_((cell.y << sideBits | cell.x) << keyLetterCount | keys) {}

    Point cell() const {
        const auto both = static_cast<int>(bits_ >> keyLetterCount);
        return {both & ((1 << sideBits) - 1), both >> sideBits};
    }
    Keys keys() const { return bits_ % keySetCount; }

    friend bool operator==(Place, Place) = default;

private:
    static constexpr int sideBits = 12;

    std::uint32_t bits_ = 0;
};

using Step = walking::Step<Place>;
using StepIterator = walking::StepIterator<Place>;

/// All places, as a Boost.Graph incidence graph. Keys that open nothing are left lying.
class Graph {
public:
    using vertex_descriptor = Place;
    using edge_descriptor = Step;
    using out_edge_iterator = StepIterator;
    using degree_size_type = std::size_t;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    explicit Graph(const Terrain& terrain)
        : terrain_(terrain), locks_(terrain.walkable().without(terrain.passable()).cells()) {
        for (const Point lock : locks_) {
            useful_ |= 1U << letterIndex(terrain.at(lock));
        }
    }

    Place arriveAt(Point cell, Keys keys) const {
        const Tile tile = terrain_.at(cell);
        return {cell, isKey(tile) ? keys | (useful_ & 1U << letterIndex(tile)) : keys};
    }

    const BitGrid& passableWith(Keys keys) const {
        std::optional<BitGrid>& passable = passable_[keys];
        if (!passable) {
            passable = terrain_.passable();
            for (const Point lock : locks_) {
                passable->set(lock, (keys >> letterIndex(terrain_.at(lock)) & 1) != 0);
            }
        }
        return *passable;
    }

    /// The cells that no step has led to yet with just these keys. Leaving out the other steps
    /// spares the search seven in eight of them.
    BitGrid& freshWith(Keys keys) const {
        std::optional<BitGrid>& fresh = fresh_[keys];
        if (!fresh) {
            fresh = passableWith(keys);
        }
        return *fresh;
    }

private:
    const Terrain& terrain_;
    std::vector<Point> locks_;
    Keys useful_ = 0;
    mutable std::array<std::optional<BitGrid>, keySetCount> passable_;
    mutable std::array<std::optional<BitGrid>, keySetCount> fresh_;
};

std::pair<StepIterator, StepIterator> out_edges(Place place, const Graph& graph) {
    const walking::Neighbours fresh(graph.freshWith(place.keys()), place.cell());
    const unsigned steps =
        walking::Neighbours(graph.passableWith(place.keys()), place.cell()).steps();
    return {{place, steps & (fresh.sides | fresh.corners << 4)}, {place, 0}};
}

[[maybe_unused]] std::size_t out_degree(Place place, const Graph& graph) {
    const auto [first, end] = out_edges(place, graph);
    return std::distance(first, end);
}

[[maybe_unused]] Place source(Step step, const Graph&) {
    return step.from;
}

Place target(Step step, const Graph& graph) {
    return graph.arriveAt(step.from.cell() + step.direction, step.from.keys());
}

struct StepRecorder : boost::default_bfs_visitor {
    static void examine_edge(Step step, const Graph& graph) {
        graph.freshWith(step.from.keys()).set(step.from.cell() + step.direction, false);
    }
};

/// By set of keys: a bit for each of its subsets.
constexpr std::array<std::uint64_t, keySetCount> subsets = [] {
    std::array<std::uint64_t, keySetCount> bits{};
    for (Keys whole = 0; whole < keySetCount; ++whole) {
        for (Keys part = 0; part < keySetCount; ++part) {
            bits[whole] |= std::uint64_t{(part & ~whole) == 0} << part;
        }
    }
    return bits;
}();

/// The search's colour map. A cell that has been reached with some keys is not worth reaching
/// later with only a part of them.
struct Reached {
    using key_type = Place;
    using value_type = boost::default_color_type;
    using reference = value_type;
    using category = boost::read_write_property_map_tag;

    Grid<std::uint64_t>* keySets = nullptr;
};

boost::default_color_type get(Reached reached, Place place) {
    return ((*reached.keySets)[place.cell()] >> place.keys() & 1) != 0 ? boost::black_color
                                                                       : boost::white_color;
}

void put(Reached reached, Place place, boost::default_color_type colour) {
    if (colour == boost::gray_color) {
        (*reached.keySets)[place.cell()] |= subsets[place.keys()];
    }
}

/// The search's queue. It remembers the way to each place, and runs dry at the first stairs.
class Trail {
public:
    explicit Trail(const Terrain& terrain) : terrain_(terrain) {
        visits_.reserve(2 * static_cast<std::size_t>(terrain.walkable().count()));
    }

    bool empty() const { return next_ == visits_.size() || hasArrived(); }
    Place top() const { return visits_[next_].place; }
    void pop() { ++next_; }
    void push(Place place) { visits_.push_back({place, static_cast<std::uint32_t>(next_)}); }

    bool hasArrived() const {
        return next_ < visits_.size() && terrain_.at(top().cell()) == Tile::Stairs;
    }

    std::vector<Point> cellsToTop() const {
        std::vector<Point> cells;
        for (std::size_t number = next_ + 1; number > 0; number = visits_[number - 1].from) {
            cells.push_back(visits_[number - 1].place.cell());
        }
        std::ranges::reverse(cells);
        return cells;
    }

private:
    struct Visit {
        Place place;
        /// The visit before, counted from 1; 0 at the start.
        std::uint32_t from = 0;
    };

    const Terrain& terrain_;
    std::vector<Visit> visits_;
    std::size_t next_ = 0;
};

} // namespace
} // namespace keyed

std::optional<Route> routeToStairs(const Terrain& terrain, Point start) {
    if (!terrain.passable().test(start)) {
        return std::nullopt;
    }
    const keyed::Graph graph(terrain);
    Grid<std::uint64_t> keySets(terrain.width(), terrain.height());
    keyed::Trail trail(terrain);
    boost::breadth_first_visit(graph, graph.arriveAt(start, 0), trail, keyed::StepRecorder(),
                               keyed::Reached{&keySets});
    if (!trail.hasArrived()) {
        return std::nullopt;
    }
    Route route{trail.cellsToTop()};
    for (const Point cell : route.cells) {
        const Tile tile = terrain.at(cell);
        if (isKey(tile) && std::ranges::count(route.keys, letterIndex(tile)) == 0) {
            route.keys.push_back(letterIndex(tile));
        }
    }
    return route;
}

} // namespace frostline
