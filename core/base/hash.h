#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace frostline {

/// XXH3-64 of the bytes.
std::uint64_t hashOf(std::string_view bytes);

/// Sixteen lower-case hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace frostline
