#pragma once

#include "core/base/problem.h"
#include "core/content/node.h"
#include "core/content/project.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

inline constexpr std::string_view projectFormat = "frostline-project";
inline constexpr int projectVersion = 1;

/// Reads a project file's bytes. It refuses only what cannot be held without loss; design
/// problems, such as a value out of range, load as they are and are found by validation.
Result<Project> readProject(std::string_view text);
/// The same, of what `parseStrictJson` gave.
Result<Project> projectFromJson(nlohmann::json file);

/// Reads one part of a project over what the node has. `path` is the node's, for problems.
std::optional<Problem> readInto(const MutableNode& node, const nlohmann::json& value,
                                const Path& path);

} // namespace frostline
