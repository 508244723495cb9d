#pragma once

#include "core/base/random_stream.h"
#include "core/rules/ruleset.h"

namespace frostline::test {

/// The fields that have one value and can affect play.
std::vector<Path> playedLeavesOf(const Project& project);

/// With a random value in that field, which may be a design error.
Project withRandomLeaf(const Project& project, const Path& leaf, RandomStream& stream);

/// The rules with so many random edits, made in fives. Any may be tried; one that stops a run is
/// mostly undone.
std::shared_ptr<const Ruleset> randomRules(const std::shared_ptr<const Ruleset>& rules,
                                           RandomStream& stream, int edits = 60);

} // namespace frostline::test
