#include "core/dungeon/regions.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <numeric>

namespace frostline {
namespace {

using Span = Regions::Span;
using SpanSets = boost::disjoint_sets<int*, int*, boost::find_with_path_halving>;

/// Unites each span with those that it touches in the row above.
void uniteTouching(const std::vector<Span>& spans, SpanSets& sets) {
    int first = 0;
    for (int index = 0; index < std::ssize(spans); ++index) {
        const Span& span = spans[index];
        const int rowAbove = span.y - 1;
        while (spans[first].y < rowAbove ||
               (spans[first].y == rowAbove && spans[first].right < span.left)) {
            ++first;
        }
        for (int above = first; spans[above].y == rowAbove && spans[above].left <= span.right;
             ++above) {
            sets.union_set(index, above);
        }
    }
}

} // namespace

Regions::Regions(const BitGrid& cells) : bounds_(cells.bounds()) {
    constexpr std::size_t usualSpansPerWord = 4;
    spans_.reserve(usualSpansPerWord * cells.wordsPerRow() * cells.height());
    cells.forEachSpan([this](int y, int left, int right) { spans_.push_back({y, left, right}); });

    std::vector<int> ranks(spans_.size());
    std::vector<int> parents(spans_.size());
    std::iota(parents.begin(), parents.end(), 0);
    SpanSets sets(ranks.data(), parents.data());
    uniteTouching(spans_, sets);

    std::vector<int> regionOfSet(spans_.size(), -1);
    for (int index = 0; index < std::ssize(spans_); ++index) {
        int& region = regionOfSet[sets.find_set(index)];
        if (region < 0) {
            region = count();
            sizes_.push_back(0);
        }
        spans_[index].region = region;
        sizes_[region] += spans_[index].area().width();
    }
}

std::optional<int> Regions::at(Point cell) const {
    const auto span = std::ranges::partition_point(spans_, [cell](const Span& before) {
        return before.y < cell.y || (before.y == cell.y && before.right < cell.x);
    });
    if (span == spans_.end() || !span->area().contains(cell)) {
        return std::nullopt;
    }
    return span->region;
}

} // namespace frostline
