#pragma once

#include "core/lab/lab.h"

namespace frostline {

/// What some runs exercised, and what looks broken.
struct Coverage {
    /// Of the `coverageMeasures`.
    Report report;
    /// The ids of the enemies that cannot kill a player who only ends the round.
    std::vector<std::string> unlosable;

    /// The ids of ContentParts, in order.
    std::vector<std::string> unused() const;
};

std::vector<Measure> coverageMeasures();

/// Tries each enemy alone against the starting kit.
std::vector<std::string> unlosableFights(const std::shared_ptr<const Ruleset>& rules);

/// Of runs that were recorded on any version: only the content that these rules have, and all of
/// it.
Report onContentOf(Report report, const Ruleset& rules);

/// Something that a designer should look at.
struct CoverageFlag {
    enum class Kind { CommandLimit, PeakDamageDealt, PeakDamageTaken, NeverHurts, CannotBeLost };

    Kind kind = Kind::CommandLimit;
    /// Its seeds show it.
    Figure figure;
    /// A count of runs or of fights, or the damage.
    std::int64_t value = 0;
    std::optional<Seed> seed;
};
std::span<const EnumName> namesOf(CoverageFlag::Kind);

std::vector<CoverageFlag> flagsOf(const Coverage& coverage);

} // namespace frostline
