#include "core/generation/generators/generators.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace frostline {
namespace {

constexpr Label walkTooLong = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: the walk could not dig out enough floor. Lower %4 (“%F”).");

constexpr int stepsPerCell = 500;
/// After this many steps without digging the walker stops turning, to get back to the rock.
constexpr int patience = 12;

/// The floor as one array, so that a step is one addition and one look.
class Ground {
public:
    explicit Ground(const FloorRequest& request)
        : width_(request.width), height_(request.height),
          rowShift_(std::bit_width(static_cast<unsigned>(request.width))),
          cells_(request.height << rowShift_, Cell::Border) {
        const Rect interior = request.interior();
        for (int y = interior.top; y <= interior.bottom; ++y) {
            std::fill_n(&cells_[placeOf({interior.left, y})], interior.width(), Cell::Rock);
        }
    }

    bool isBorder(int place) const { return cells_[place] == Cell::Border; }
    /// 1 if the cell was rock until now, and else 0.
    int dig(int place) { return std::exchange(cells_[place], Cell::Dug) == Cell::Rock ? 1 : 0; }

    int placeOf(Point cell) const { return cell.y * (1 << rowShift_) + cell.x; }

    /// What a step in each of the straight directions adds to a place.
    std::array<int, 4> strides() const {
        std::array<int, 4> added{};
        std::ranges::transform(straightDirections, added.begin(),
                               [this](Direction step) { return placeOf(offsetOf(step)); });
        return added;
    }

    BitGrid cellsAt(const std::vector<int>& places) const {
        BitGrid cells(width_, height_);
        for (const int place : places) {
            cells.set({place & ((1 << rowShift_) - 1), place >> rowShift_});
        }
        return cells;
    }

private:
    enum class Cell : std::uint8_t { Dug, Rock, Border };

    int width_;
    int height_;
    /// Rows are a power of two apart, so that a place gives its cell without a division.
    int rowShift_;
    std::vector<Cell> cells_;
};

} // namespace

Result<Draft> generateWalk(const FloorRequest& request, RandomStream& stream) {
    const WalkParameters& parameters = request.zone.walk;
    const Rect interior = request.interior();
    const auto wanted = static_cast<int>(std::max<std::int64_t>(
        2, parameters.floorShare.millionths * interior.width() * interior.height() / Chance::one));
    // One word decides a step: its lowest bit the side, and the rest whether to turn.
    const std::int64_t turnBelow = (parameters.turnChance.millionths << 31) / Chance::one;

    Ground ground(request);
    const std::array<int, 4> strides = ground.strides();
    std::vector<int> dug(wanted);
    int dugCount = 0;
    int idleSteps = 0;
    int place = ground.placeOf(interior.centre());
    unsigned heading = stream.below(4);
    for (int steps = wanted * stepsPerCell; steps > 0; --steps) {
        // Without branches, which would be mispredicted at every other step.
        const int isNew = ground.dig(place);
        dug[dugCount] = place;
        dugCount += isNew;
        idleSteps = (idleSteps + 1) & (isNew - 1);
        if (dugCount == wanted) {
            return Draft{ground.cellsAt(dug)};
        }

        const std::uint32_t word = stream();
        const unsigned turn = unsigned{word >> 1 < turnBelow} * (1 + 2 * (word & 1));
        heading = (heading + (idleSteps < patience ? turn : 0)) % 4;
        place += strides[heading];
        if (ground.isBorder(place)) {
            // Starting again elsewhere keeps the walk from scraping along the border.
            place = dug[stream.below(dugCount)];
            heading = stream.below(4);
        }
    }
    return request.failure(walkTooLong, "walk.floor_share");
}

} // namespace frostline
