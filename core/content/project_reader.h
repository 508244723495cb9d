#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

inline constexpr std::string_view projectFormat = "frostline-project";
inline constexpr int projectVersion = 1;

/// Reads a project file's bytes. It refuses only what cannot be held without loss; design
/// problems, such as a value out of range, load as they are and are found by validation.
Result<Project> readProject(std::string_view text);

/// Applies `PATH=VALUE`, as `--set` does. The path may go into a curve (`….count.3`) or a name
/// (`….name.ja`). Only its last key may be new, and `null` removes an entry or optional record.
Result<Project> withAssignment(Project project, const std::string& assignment);

} // namespace frostline
