#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// The design checks on zones: their depths, their tables and the levels that they use.
Problems zoneProblems(const Project& project);

} // namespace frostline
