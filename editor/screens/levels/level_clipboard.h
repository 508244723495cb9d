#pragma once

#include "core/base/problem.h"
#include "core/content/level.h"

namespace frostline {

/// Other programs get the letters of a text level; Frostline gets the placements too.
void copyToClipboard(const Level& piece);

/// What Frostline copied, or else the clipboard's text as the rows of a level or a vault.
Result<Level> pieceInClipboard();

} // namespace frostline
