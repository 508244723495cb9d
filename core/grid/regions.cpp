#include "core/grid/regions.h"

#include "core/base/bits.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>

namespace frostline {
namespace {

using Span = Regions::Span;
using Word = BitGrid::Word;
constexpr int wordBits = BitGrid::wordBits;

/// A span that crosses from one word into the next is counted twice.
int mostSpansOf(const BitGrid& cells) {
    int starts = 0;
    for (int y = 0; y < cells.height(); ++y) {
        for (const Word word : cells.row(y)) {
            starts += countBits(word & ~(word << 1));
        }
    }
    return starts;
}

/// Writes the spans of a row at the front of `space`, and gives them.
std::span<Span> readRow(const BitGrid& cells, int y, std::span<Span> space) {
    auto started = space.begin();
    auto ended = space.begin();
    Word carried = 0;
    int x = 0;
    for (const Word word : cells.row(y)) {
        const Word rightOfCell = word << 1 | carried;
        for (Word starts = word & ~rightOfCell; starts != 0; starts &= starts - 1, ++started) {
            started->y = y;
            started->left = x + std::countr_zero(starts);
        }
        for (Word ends = rightOfCell & ~word; ends != 0; ends &= ends - 1, ++ended) {
            ended->right = x + std::countr_zero(ends) - 1;
        }
        carried = word >> (wordBits - 1);
        x += wordBits;
    }
    if (ended != started) {
        ended->right = cells.width() - 1;
    }
    return {space.begin(), started};
}

/// A span with none above it starts a patch, and any other continues the patch of the first span
/// above it. So sets need uniting only where two ways meet, and not at every span.
class Patches {
public:
    explicit Patches(std::size_t most) : ranks_(most), parents_(most), sizes_(most) {}

    /// Sets each span's `region` to its patch.
    void addRow(std::span<Span> row, std::span<const Span> rowAbove) {
        auto above = rowAbove.begin();
        for (Span& span : row) {
            while (above != rowAbove.end() && above->right < span.left) {
                ++above;
            }
            if (above == rowAbove.end() || above->left > span.right) {
                span.region = count_++;
                sets().make_set(span.region);
            } else {
                span.region = above->region;
                while (above + 1 != rowAbove.end() && above[1].left <= span.right) {
                    sets().union_set(span.region, (++above)->region);
                }
            }
            sizes_[span.region] += span.area().width();
        }
    }

    /// Gives the region of each patch, and appends the size of each region to `regionSizes`.
    std::vector<int> numberRegions(std::vector<int>& regionSizes) {
        std::vector<int> regionOfPatch(count_, -1);
        for (int patch = 0; patch < count_; ++patch) {
            int& region = regionOfPatch[sets().find_set(patch)];
            if (region < 0) {
                region = static_cast<int>(regionSizes.size());
                regionSizes.push_back(0);
            }
            regionOfPatch[patch] = region;
            regionSizes[region] += sizes_[patch];
        }
        return regionOfPatch;
    }

private:
    boost::disjoint_sets<int*, int*, boost::find_with_path_halving> sets() {
        return {ranks_.data(), parents_.data()};
    }

    int count_ = 0;
    std::vector<int> ranks_;
    std::vector<int> parents_;
    std::vector<int> sizes_;
};

} // namespace

Regions::Regions(const BitGrid& cells) : bounds_(cells.bounds()), spans_(mostSpansOf(cells)) {
    Patches patches(spans_.size());
    std::span<Span> space = spans_;
    std::span<Span> above;
    for (int y = 0; y < cells.height(); ++y) {
        const std::span<Span> row = readRow(cells, y, space);
        patches.addRow(row, above);
        above = row;
        space = space.subspan(row.size());
    }
    spans_.resize(spans_.size() - space.size());

    const std::vector<int> regionOfPatch = patches.numberRegions(sizes_);
    for (Span& span : spans_) {
        span.region = regionOfPatch[span.region];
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
