#include "core/grid/paths.h"
#include "core/grid/walking.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace frostline {
namespace walking {
namespace {

/// The passable cells as a Boost.Graph incidence graph, whose edges are worked out on demand.
struct Graph {
    using vertex_descriptor = Point;
    using edge_descriptor = Step<Point>;
    using out_edge_iterator = StepIterator<Point>;
    using degree_size_type = std::size_t;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    const BitGrid& passable;
};

std::pair<StepIterator<Point>, StepIterator<Point>> out_edges(Point cell, const Graph& graph) {
    return {{cell, Neighbours(graph.passable, cell).steps()}, {cell, 0}};
}

[[maybe_unused]] std::size_t out_degree(Point cell, const Graph& graph) {
    const auto [first, end] = out_edges(cell, graph);
    return std::distance(first, end);
}

Point source(Step<Point> step, const Graph&) {
    return step.from;
}

Point target(Step<Point> step, const Graph&) {
    return step.from + step.direction;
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
