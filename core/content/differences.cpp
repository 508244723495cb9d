#include "core/content/differences.h"

namespace frostline {
namespace {

enum class Cosmetics { Compared, Ignored };

void collectDifferences(const Node& first, const Node& second, Cosmetics cosmetics,
                        const Path& path, std::vector<Path>& places) {
    if (first.identity() == second.identity() ||
        (cosmetics == Cosmetics::Ignored && first && first.field().cosmetic)) {
        return;
    }
    if (!first || !second || first.field().isLeaf()) {
        if (!first || !second || first.leaf() != second.leaf()) {
            places.push_back(path);
        }
        return;
    }
    for (const std::string& key : first.keys()) {
        collectDifferences(first.child(key), second.child(key), cosmetics, path / key, places);
    }
    for (const std::string& key : second.keys()) {
        if (!first.child(key)) {
            places.push_back(path / key);
        }
    }
}

std::vector<Path> placesBelow(const Node& first, const Node& second, Cosmetics cosmetics) {
    std::vector<Path> places;
    collectDifferences(first, second, cosmetics, {}, places);
    return places;
}

} // namespace

std::vector<Path> differingPlaces(const Project& first, const Project& second, const Path& within) {
    std::vector<Path> places;
    collectDifferences(Node(first).at(within), Node(second).at(within), Cosmetics::Compared, within,
                       places);
    return places;
}

bool areEqual(const Node& first, const Node& second) {
    return placesBelow(first, second, Cosmetics::Compared).empty();
}

bool playAlike(const Node& first, const Node& second) {
    return placesBelow(first, second, Cosmetics::Ignored).empty();
}

} // namespace frostline
