#pragma once

#include "editor/document/document.h"

namespace frostline {

/// What the quick fix of one of the document's problems does, in a few words; empty if it has none.
QString quickFixText(const Project& project, const Problem& problem);

/// Applies it as one step, or else changes nothing and says why.
[[nodiscard]] std::optional<Problem> applyQuickFix(Document& document, const Problem& problem);

/// Where to go to see the problem. For a cell of a level that is `levels.ID.rows.X,Y`.
Path placeOf(const Problem& problem);

} // namespace frostline
