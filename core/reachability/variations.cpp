#include "core/reachability/variations.h"

#include "core/base/weighted_table.h"
#include "core/base/words.h"

#include <algorithm>
#include <bit>
#include <map>

namespace frostline {
namespace {

/// For each set, the bits of its groups.
std::map<std::string, Variation> setsOf(const Blueprint& level) {
    std::map<std::string, Variation> sets;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        if (const std::string& set = level.groups[index].design.oneOf; !set.empty()) {
            sets[set] |= 1U << index;
        }
    }
    return sets;
}

} // namespace

std::vector<Variation> variationsOf(const Blueprint& level) {
    Variation alwaysWall = 0;
    Variation neverWall = 0;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        const CellGroup& group = level.groups[index].design;
        alwaysWall |= group.chance <= Chance() ? 1U << index : 0;
        neverWall |= group.oneOf.empty() && group.chance >= Chance::percent(100) ? 1U << index : 0;
    }
    const std::map<std::string, Variation> sets = setsOf(level);
    std::vector<Variation> variations;
    for (Variation walls = 0; walls < 1U << level.groups.size(); ++walls) {
        const auto hasOneFloor = [&](const auto& set) {
            return std::popcount(set.second & ~walls) == ((set.second & ~alwaysWall) != 0 ? 1 : 0);
        };
        if ((walls & alwaysWall) == alwaysWall && (walls & neverWall) == 0 &&
            std::ranges::all_of(sets, hasOneFloor)) {
            variations.push_back(walls);
        }
    }
    return variations;
}

Variation drawVariation(const Blueprint& level, RandomStream& stream) {
    Variation walls = 0;
    std::map<std::string, WeightedTable<Variation>> sets;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        const CellGroup& group = level.groups[index].design;
        if (!group.oneOf.empty()) {
            sets[group.oneOf].add(1U << index, group.chance.millionths);
        }
        walls |= !group.oneOf.empty() || !stream.happens(group.chance) ? 1U << index : 0;
    }
    for (const auto& [name, set] : sets) {
        walls &= set.empty() ? walls : ~set.draw(stream);
    }
    return walls;
}

Blueprint varied(const Blueprint& level, Variation variation) {
    Blueprint result{level.id,         level.terrain,   level.drawn,
                     level.placements, level.mayRotate, level.mayMirror};
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        for (const Point cell : level.groups[index].cells) {
            result.terrain.set(cell, (variation >> index & 1) != 0 ? Tile::Wall : Tile::Floor);
        }
    }
    for (std::vector<Placements::Placed>* list : result.placements.lists()) {
        std::erase_if(*list, [&](const Placements::Placed& placed) {
            return result.terrain.at(placed.cell) == Tile::Wall;
        });
    }
    return result;
}

std::string wallDigits(const Blueprint& level, Variation variation) {
    std::vector<std::string> digits;
    for (std::size_t index = 0; index < level.groups.size(); ++index) {
        if ((variation >> index & 1) != 0) {
            digits.push_back({level.groups[index].digit});
        }
    }
    return join(digits, ", ");
}

} // namespace frostline
