#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

#include <QString>

namespace frostline {

Result<Project> loadProject(const QString& path);

/// Saves canonically and atomically, but never over a replay. It first reads its own output back,
/// so that it never replaces a file with one that would not open, as one past a limit would not.
[[nodiscard]] std::optional<Problem> saveProject(const QString& path, const Project& project);

enum class ProjectTemplate {
    Sample,
    /// The least project that plays.
    Blank
};

/// A copy of the template with an `id` of its own.
Project newProject(ProjectTemplate from);

} // namespace frostline
