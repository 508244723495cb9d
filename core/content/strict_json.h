#pragma once

#include "core/base/problem.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

inline constexpr std::size_t maxFileBytes = std::size_t{64} * 1024 * 1024;
inline constexpr std::size_t maxNesting = 32;
inline constexpr std::size_t maxTableSize = 10'000;

/// Parses JSON that people may have typed. Besides bad syntax it refuses, with the place and the
/// cause, what a plain parser would lose or choke on: duplicate keys, comments, merge markers,
/// NUL bytes, and anything past the limits above. A BOM is fine.
Result<nlohmann::json> parseStrictJson(std::string_view text, std::size_t nesting = maxNesting);

/// The refusal of a file of more bytes than the limit, for those who know the size before reading.
Problem fileTooLargeProblem(std::size_t limit = maxFileBytes);

} // namespace frostline
