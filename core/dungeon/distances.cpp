#include "core/dungeon/paths.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace frostline {
namespace walking {
namespace {

struct Step {
    Point from;
    Point to;

    friend bool operator==(Step, Step) = default;
};

/// The steps out of a cell, given as a bit for each Direction.
class StepIterator
    : public boost::iterator_facade<StepIterator, Step, boost::forward_traversal_tag, Step> {
public:
    StepIterator() = default;
    StepIterator(Point from, unsigned directions) : from_(from), directions_(directions) {}

private:
    friend boost::iterator_core_access;

    Step dereference() const {
        return {from_, from_ + allDirections[std::countr_zero(directions_)]};
    }
    void increment() { directions_ &= directions_ - 1; }
    bool equal(const StepIterator& other) const { return directions_ == other.directions_; }

    Point from_;
    unsigned directions_ = 0;
};

/// The passable cells as a Boost.Graph incidence graph, whose edges are worked out on demand.
struct Graph {
    using vertex_descriptor = Point;
    using edge_descriptor = Step;
    using out_edge_iterator = StepIterator;
    using degree_size_type = std::size_t;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    const BitGrid& passable;
};

/// `canStep` in all directions at once. Diagonal n + 4 lies between directions n and n + 1.
std::pair<StepIterator, StepIterator> out_edges(Point cell, const Graph& graph) {
    const auto rowOfThree = [&](int y) {
        return static_cast<unsigned>(graph.passable.bitsFrom({cell.x - 1, y}) & 0b111);
    };
    const unsigned above = rowOfThree(cell.y - 1);
    const unsigned level = rowOfThree(cell.y);
    const unsigned below = rowOfThree(cell.y + 1);
    const unsigned sides = (above >> 1 & 1) | level >> 2 << 1 | (below & 2) << 1 | (level & 1) << 3;
    const unsigned corners = above >> 2 | below >> 2 << 1 | (below & 1) << 2 | (above & 1) << 3;
    const unsigned nextSides = sides >> 1 | sides << 3;
    return {{cell, sides | (corners & sides & nextSides) << 4}, {cell, 0}};
}

[[maybe_unused]] std::size_t out_degree(Point cell, const Graph& graph) {
    const auto [first, end] = out_edges(cell, graph);
    return std::distance(first, end);
}

Point source(Step step, const Graph&) {
    return step.from;
}

Point target(Step step, const Graph&) {
    return step.to;
}

} // namespace
} // namespace walking

Grid<int> distancesFrom(const BitGrid& passable, Point origin) {
    Grid<int> distances(passable.width(), passable.height(), -1);
    if (!distances.contains(origin)) {
        return distances;
    }
    Grid colours(passable.width(), passable.height(), boost::white_color);
    const auto mapOf = [](auto& grid) {
        return boost::make_function_property_map<Point>(
            [&grid](Point cell) -> auto& { return grid[cell]; });
    };
    distances[origin] = 0;
    boost::queue<Point> queue;
    boost::breadth_first_visit(
        walking::Graph{passable}, origin, queue,
        boost::make_bfs_visitor(boost::record_distances(mapOf(distances), boost::on_tree_edge())),
        mapOf(colours));
    return distances;
}

} // namespace frostline
