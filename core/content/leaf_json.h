#pragma once

#include "core/content/field.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// Numbers beyond plus and minus this refuse a load; within it, they are design problems at most.
inline constexpr int largestNumber = 2'000'000'000;

/// Reads the value of a field that is a leaf. A problem's path is `path`, or lies below it.
Result<Leaf> leafFromJson(const Field& field, const nlohmann::json& value, const Path& path);

nlohmann::json leafToJson(const Field& field, const Leaf& leaf);

/// Reads a value as a person types it after `--set PATH=` or into a cell: text as it is, and
/// anything else as JSON, for which a choice needs no quotes.
Result<Leaf> leafFromText(const Field& field, const std::string& text, const Path& path);

/// The refusal of something other than an object where one belongs.
Problem notAnObjectProblem(const nlohmann::json& value, const Path& path);

/// The refusal of the last key of `path`, which is none of `known`.
Problem unknownKeyProblem(const Path& path, const std::vector<std::string>& known);

} // namespace frostline
