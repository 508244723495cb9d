#pragma once

#include "core/content/project.h"

#include <QString>

#include <functional>

namespace frostline {

/// A working entity to start from, with whatever else it needs.
struct EntryTemplate {
    QString name;
    /// Adds it under this id, which the table must be able to take.
    std::function<Project(Project, const std::string& id)> addTo;
};

/// Empty for most tables.
std::vector<EntryTemplate> templatesFor(const Path& table);

} // namespace frostline
