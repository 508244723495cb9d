#pragma once

#include "core/content/node.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// As a project's file has it, but with the sparse fields too, so that a host needs no defaults.
nlohmann::ordered_json allFieldsJson(const Node& node);

} // namespace frostline
