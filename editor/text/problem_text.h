#pragma once

#include "core/base/problem.h"

#include <QString>

namespace frostline {

// All plain text: it quotes what users wrote.

/// What is wrong, with any suggestion: "Unknown key “hpp”. Did you mean “hp”?"
QString problemMessage(const Problem& problem);

/// Where it is, as far as that is known: the key path, the line and column, the cell.
QString problemPlace(const Problem& problem);

/// The place, a colon and the message.
QString problemLine(const Problem& problem);

} // namespace frostline
