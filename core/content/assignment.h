#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// The place of the `=` of an assignment, which is the first outside [ ]; `npos` if there is none.
std::size_t findAssignmentSign(std::string_view assignment);

/// Applies `PATH=VALUE`, or `PATH*=FACTOR` to a number or a curve, as `--set` does. The path may go
/// into a curve (`….count.3`), a name (`….name.ja`) or effect text (`….effects#1`), and may hold
/// groups. Only its last key may be new, and `null` removes an entry or optional record.
Result<Project> withAssignment(Project project, const std::string& assignment);

} // namespace frostline
