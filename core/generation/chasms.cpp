#include "core/generation/chasms.h"

namespace frostline {

void addChasms(Terrain& terrain, int count, RandomStream& stream) {
    if (count == 0) {
        return;
    }
    const BitGrid open = terrain.walkable().inverted().grown().inverted();
    const int openCells = open.count();
    for (int chasm = 0; chasm < count && openCells > 0; ++chasm) {
        const Point centre = open.nthCell(stream.below(openCells));
        const int halfWidth = stream.between(1, 4);
        const int halfHeight = stream.between(1, 3);
        // Half a cell is added to each radius, so that the ellipse has no spikes at its ends.
        const int width = 2 * halfWidth + 1;
        const int height = 2 * halfHeight + 1;
        for (int y = -halfHeight; y <= halfHeight; ++y) {
            for (int x = -halfWidth; x <= halfWidth; ++x) {
                const bool isInside = 4 * (x * x * height * height + y * y * width * width) <=
                                      width * width * height * height;
                if (isInside && open.test(centre + Point{x, y})) {
                    terrain.set(centre + Point{x, y}, Tile::Chasm);
                }
            }
        }
    }
}

} // namespace frostline
