#pragma once

#include <string>

namespace frostline {

/// The JSON Schema (draft 7) of a project file, made from the fields' descriptions. It holds a file
/// to the ranges and the canonical spelling, and knows nothing of references or effect text.
std::string projectSchema();

} // namespace frostline
