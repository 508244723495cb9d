#pragma once

#include "core/content/node.h"

namespace frostline {

/// The canonical form of a project: every field in the order of its description, ids sorted, one
/// value a line, LF. Equal projects give equal bytes, and `readProject` gives the project back.
std::string writeProject(const Project& project);

/// The same for one part of a project.
std::string writeNode(const Node& node);

} // namespace frostline
