#pragma once

#include "editor/document/document.h"

namespace frostline {

/// Takes over another version of the whole project as one step, so that what is selected and in
/// view stays. Undo and redo show the first place that differs.
void replaceProject(Document& document, const QString& stepName, const Project& version);

/// Whether the project differs from the saved one. Unlike `isModified`, this ignores the history
/// and whether the file is still there.
bool hasEdits(const Document& document);

} // namespace frostline
