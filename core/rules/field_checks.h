#pragma once

#include "core/content/node.h"

namespace frostline {

/// What the field descriptions alone can find in the part of a project that `node`, at `path`,
/// is: values out of range, bad ids, bad effects, unknown looks.
Problems fieldProblems(const Node& node, const Path& path);

} // namespace frostline
