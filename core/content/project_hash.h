#pragma once

#include "core/content/project.h"

namespace frostline {

/// Tells one version of a design from another: `hashText` of the hash of its canonical bytes.
std::string projectHash(const Project& project);

/// Likewise, but the same for versions that differ only in names, notes, looks and the like.
std::string playHash(const Project& project);

} // namespace frostline
