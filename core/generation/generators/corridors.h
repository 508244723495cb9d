#pragma once

#include "core/generation/generators/generators.h"

#include <vector>

namespace frostline {

/// An area of this size at a random place in `space`, which is large enough.
Rect placeWithin(Rect space, int width, int height, RandomStream& stream);

/// Digs corridors between the rooms of a draft, which has all its rooms by now.
class Corridors {
public:
    Corridors(Draft& draft, RandomStream& stream) : draft_(draft), stream_(stream) {}

    /// Joins two rooms, given by their places in the draft.
    void join(int first, int second);
    /// Joins that many more pairs of nearby rooms, or as many as are not joined yet.
    void addLoops(int count);

private:
    bool tryToJoin(int first, int second, bool allowBlemishes);
    std::optional<int> loopPartnerOf(int room) const;

    Draft& draft_;
    RandomStream& stream_;
    /// Each pair is here both ways round.
    std::vector<std::pair<int, int>> joined_;
};

} // namespace frostline
