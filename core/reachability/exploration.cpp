#include "core/reachability/exploration.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

#include <algorithm>

namespace frostline {
namespace {

using Node = Exploration::Node;
using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

/// Lets a search into every region, and into the locks that the keys open.
struct IsOpen {
    const std::vector<Node>* nodes = nullptr;
    KeyRing held;

    bool operator()(std::size_t node) const {
        const std::optional<Tile>& lock = (*nodes)[node].lock;
        return !lock || held.opens(*lock);
    }
};

/// Searches breadth first, calling `enter(from, to)` on the first way into each further node.
template <class SearchedGraph, class Enter>
void search(const SearchedGraph& graph, std::size_t start, Enter enter) {
    struct Visitor : boost::default_bfs_visitor {
        Enter enter;
        void tree_edge(Graph::edge_descriptor edge, const SearchedGraph& searched) {
            enter(source(edge, searched), target(edge, searched));
        }
    };
    std::vector<boost::default_color_type> colours(num_vertices(graph), boost::white_color);
    boost::queue<std::size_t> queue;
    boost::breadth_first_visit(graph, start, queue, Visitor{{}, enter}, colours.data());
}

/// Marks what is reached, searching again for as long as that turns up new keys.
std::vector<int> collectKeys(const Graph& graph, std::size_t start, std::vector<Node>& nodes) {
    std::vector<int> order;
    KeyRing held;
    const auto reach = [&](std::size_t node) {
        nodes[node].reached = true;
        for (int letter = 0; letter < keyLetterCount; ++letter) {
            if (nodes[node].keys.has(letter) && !held.has(letter)) {
                held.add(letter);
                order.push_back(letter);
            }
        }
    };
    reach(start);
    KeyRing searchedWith;
    do {
        searchedWith = held;
        const boost::filtered_graph open(graph, boost::keep_all(), IsOpen{&nodes, held});
        search(open, start, [&](std::size_t, std::size_t to) { reach(to); });
    } while (held != searchedWith);
    return order;
}

void findBarriers(const Graph& graph, std::size_t start, std::vector<Node>& nodes) {
    search(graph, start, [&](std::size_t from, std::size_t to) {
        if (!nodes[to].reached) {
            nodes[to].barrier = nodes[from].reached ? nodes[to].lock : nodes[from].barrier;
        }
    });
}

} // namespace

Exploration::Exploration(const Terrain& terrain, Point start)
    : terrain_(terrain), regions_(terrain.passable()), nodes_(regions_.count()) {
    terrain.fixtures().forEachCell([&](Point cell) {
        const Tile tile = terrain.at(cell);
        if (isKey(tile)) {
            nodes_[nodeAt(cell)].keys.add(letterIndex(tile));
        } else if (isLock(tile)) {
            locks_.push_back(cell);
            nodes_.push_back({.lock = tile});
        }
    });

    Graph graph(nodes_.size());
    for (const Point lock : locks_) {
        for (const Direction side : straightDirections) {
            if (terrain.walkable().test(lock + side)) {
                add_edge(nodeAt(lock), nodeAt(lock + side), graph);
            }
        }
    }
    keyOrder_ = collectKeys(graph, nodeAt(start), nodes_);
    if (!std::ranges::all_of(nodes_, &Node::reached)) {
        findBarriers(graph, nodeAt(start), nodes_);
    }
}

BitGrid Exploration::reachedCells() const {
    if (std::ranges::all_of(nodes_, &Node::reached)) {
        return terrain_.walkable();
    }
    BitGrid cells = regions_.cellsWhere([this](int region) { return nodes_[region].reached; });
    for (const Point lock : locks_) {
        cells.set(lock, nodes_[nodeAt(lock)].reached);
    }
    return cells;
}

std::size_t Exploration::nodeAt(Point cell) const {
    if (const std::optional<int> region = regions_.at(cell)) {
        return *region;
    }
    const auto readingOrder = [](Point lock) { return std::pair(lock.y, lock.x); };
    const auto lock = std::ranges::lower_bound(locks_, readingOrder(cell), {}, readingOrder);
    return regions_.count() + (lock - locks_.begin());
}

} // namespace frostline
