#pragma once

#include "core/base/problem.h"
#include "core/base/random_stream.h"
#include "core/base/rect.h"
#include "core/content/zone.h"

#include <string>

namespace frostline {

/// What is added to a generated layout, each from a stream of its own, so that editing one moves
/// no other. The numbers are part of every seed's result: never change or reuse one.
enum class Feature {
    StartAndStairs = 1,
    Doors = 2,
    Locks = 3,
    Chasms = 4,
    Vaults = 5,
    Variations = 6
};

/// Which floor is being generated.
struct FloorRequest {
    const Zone& zone;
    const std::string& zoneId;
    Seed seed;
    int depth = 1;
    int width = zone.width.at(depth);
    int height = zone.height.at(depth);
    /// Chasms and vaults can make a floor that fails; each new attempt draws its features afresh.
    int attempt = 0;
    /// How many floors the zone's `require` has rejected before this one.
    int remake = 0;

    /// The cells inside the solid border.
    Rect interior() const { return Rect::at({}, width, height).grown(-1); }

    RandomStream streamFor(Feature feature) const {
        constexpr int featuresPerAttempt = 256;
        constexpr int attemptsPerRemake = 256;
        return {seed, Purpose::Features, depth,
                (remake * attemptsPerRemake + attempt) * featuresPerAttempt +
                    static_cast<int>(feature)};
    }

    /// In the sentence %1 is the zone, %2 the seed, %3 the depth and %4 the parameter to change,
    /// which is given as a path inside the zone, such as "rooms.min_size". %F is its label.
    Problem failure(Label sentence, const std::string& parameter) const;
};

} // namespace frostline
