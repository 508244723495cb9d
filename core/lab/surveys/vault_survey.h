#pragma once

#include "core/rules/ruleset.h"

namespace frostline {

/// How often a vault is really placed at one depth.
struct VaultSurvey {
    static constexpr std::size_t mostExamples = 50;

    int depth = 0;
    int floors = 0;
    /// The floors that have it at least once, and those that could not be generated.
    int placed = 0;
    int failed = 0;
    /// The first seeds that have it.
    std::vector<Seed> examples;

    /// Generates one more floor. The depth must have no `floorErrors`.
    void add(const Ruleset& rules, const std::string& vault, Seed seed);
};

/// The generated depths whose table can draw the vault.
std::vector<int> depthsWithVault(const Ruleset& rules, const std::string& vault);

/// The project as it would be if this depth were generated, with this as its one vault.
Project withOnlyVault(const Ruleset& rules, const std::string& vault, int depth);

} // namespace frostline
