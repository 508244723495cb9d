#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// The project with the value that a problem is about put right.
struct ValueFix {
    /// As it would be typed.
    std::string value;
    Project project;
};

/// A lone number that is out of its field's range becomes the nearest that is in it, and an id that
/// names nothing becomes the suggested one. Nothing for any other of the project's problems.
std::optional<ValueFix> valueFixFor(const Project& project, const Problem& problem);

} // namespace frostline
