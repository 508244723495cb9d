#include "core/dungeon/generators/generators.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr Label walkTooLong = FROSTLINE_TR(
    "Core", "Zone %1, seed %2, depth %3: the walk could not dig out enough floor. Lower %4.");

constexpr int stepsPerCell = 500;
/// After this many steps without digging the walker stops turning, to get back to the rock.
constexpr int patience = 12;

} // namespace

Result<Draft> generateWalk(const FloorRequest& request, RandomStream& stream) {
    const WalkParameters& parameters = request.zone.walk;
    const Rect interior = request.interior();
    const auto wanted = static_cast<int>(std::max<std::int64_t>(
        2, parameters.floorShare.millionths * interior.width() * interior.height() / Chance::one));
    // One word decides a step: its lowest bit the side, and the rest whether to turn.
    const std::int64_t turnBelow = (parameters.turnChance.millionths << 31) / Chance::one;

    BitGrid floor(request.width, request.height);
    std::vector<Point> dug(wanted);
    int dugCount = 0;
    int idleSteps = 0;
    Point cell = interior.centre();
    unsigned heading = stream.below(4);
    for (int steps = wanted * stepsPerCell; steps > 0; --steps) {
        // Without branches, which would be mispredicted at every other step.
        const int isNew = floor.test(cell) ? 0 : 1;
        floor.set(cell);
        dug[dugCount] = cell;
        dugCount += isNew;
        idleSteps = (idleSteps + 1) * (1 - isNew);
        if (dugCount == wanted) {
            return Draft{std::move(floor)};
        }

        const std::uint32_t word = stream();
        const unsigned turns = unsigned{word >> 1 < turnBelow} & unsigned{idleSteps < patience};
        heading = (heading + turns * (1 + 2 * (word & 1))) % 4;
        cell = cell + straightDirections[heading];
        if (!interior.contains(cell)) {
            // Starting again elsewhere keeps the walk from scraping along the border.
            cell = dug[stream.below(dugCount)];
            heading = stream.below(4);
        }
    }
    return request.failure(walkTooLong, "walk.floor_share");
}

} // namespace frostline
