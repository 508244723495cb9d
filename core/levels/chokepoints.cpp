#include "core/grid/regions.h"
#include "core/grid/walking.h"
#include "core/levels/level_study.h"

#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace frostline {
namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                                 boost::no_property, boost::no_property, int, int>;

/// The cells whose neighbours cannot all get round them within one step. No other can be a
/// chokepoint.
BitGrid narrowsOf(const BitGrid& walkable) {
    BitGrid narrows(walkable.width(), walkable.height());
    walkable.forEachCell([&](Point cell) {
        const walking::Neighbours around(walkable, cell);
        // Each stretch of joined sides has one side with no open corner after it.
        const unsigned stretchEnds = around.sides & ~around.openCorners();
        if ((stretchEnds & (stretchEnds - 1)) != 0) {
            narrows.set(cell);
        }
    });
    return narrows;
}

} // namespace

// The graph has a node for each narrow cell, and then one for each open area between them.
BitGrid chokepointsOf(const BitGrid& walkable) {
    const BitGrid narrows = narrowsOf(walkable);
    const std::vector<Point> cells = narrows.cells();
    const int count = static_cast<int>(cells.size());
    const Regions areas(walkable.without(narrows));
    Grid<int> nodes(walkable.width(), walkable.height());
    for (const Regions::Span& span : areas.spans()) {
        std::fill_n(&nodes[{span.left, span.y}], span.area().width(), count + span.region);
    }
    for (int node = 0; node < count; ++node) {
        nodes[cells[node]] = node;
    }

    // Each edge goes in both ways, which makes this compact directed graph an undirected one.
    std::vector<std::pair<int, int>> edges;
    for (const Point cell : cells) {
        for (const Direction side : straightDirections) {
            if (walkable.test(cell + side)) {
                edges.emplace_back(nodes[cell], nodes[cell + side]);
            }
            if (walkable.test(cell + side) && !narrows.test(cell + side)) {
                edges.emplace_back(nodes[cell + side], nodes[cell]);
            }
        }
    }
    const Graph graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
                      count + areas.count());
    std::vector<int> found;
    boost::articulation_points(graph, std::back_inserter(found));

    BitGrid chokepoints(walkable.width(), walkable.height());
    for (const int node : found) {
        if (node < count) {
            chokepoints.set(cells[node]);
        }
    }
    return chokepoints;
}

} // namespace frostline
