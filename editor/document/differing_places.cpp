#include "editor/document/differing_places.h"

namespace frostline {
namespace {

void collect(const Node& first, const Node& second, const Path& path, std::vector<Path>& places) {
    if (first.identity() == second.identity()) {
        return;
    }
    if (!first || !second || first.field().isLeaf()) {
        if (!first || !second || first.leaf() != second.leaf()) {
            places.push_back(path);
        }
        return;
    }
    for (const std::string& key : first.keys()) {
        collect(first.child(key), second.child(key), path / key, places);
    }
    for (const std::string& key : second.keys()) {
        if (!first.child(key)) {
            places.push_back(path / key);
        }
    }
}

} // namespace

std::vector<Path> differingPlaces(const Project& first, const Project& second) {
    std::vector<Path> places;
    collect(Node(first), Node(second), {}, places);
    return places;
}

} // namespace frostline
