#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

inline constexpr int maxDeckSize = 200;

/// The checks that weigh several fields against each other, such as a seat against the line.
Problems designProblems(const Project& project);

} // namespace frostline
