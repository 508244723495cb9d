#pragma once

#include "core/base/problem.h"
#include "core/content/references.h"

namespace frostline {

/// Choices with nothing to show, and options that can never be taken. `references` are all the
/// project's uses of `gain`, `spend` and `offer`, among others.
Problems choiceProblems(const Project& project, const std::vector<Reference>& references);

} // namespace frostline
