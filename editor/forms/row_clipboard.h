#pragma once

#include "core/base/path.h"
#include "core/base/problem.h"
#include "core/content/project.h"

#include <QString>

namespace frostline {

// A table of weights or counts as text: an id, a tab and a value on each line, as spreadsheets
// copy and paste two columns.

QString rowsText(const Project& project, const Path& table);

/// Adds the rows, or gives those that are there the new values. A line without a value gets 1, and
/// a first line that is a header is passed over.
Result<Project> withRowsPasted(Project project, const Path& table, const QString& text);

} // namespace frostline
