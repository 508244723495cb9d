#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// A warning for each entity that no run can meet. It reads the whole project, so it is no part of
/// `compile`, which follows each edit.
Problems unmetContent(const Project& project);

} // namespace frostline
