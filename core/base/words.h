#pragma once

#include "core/base/named_enum.h"

#include <string>
#include <string_view>
#include <vector>

namespace frostline {

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// Turns the full-width forms that a Japanese IME types (`３`, `；`, the ideographic space) into
/// ASCII, and so too the dashes that a word processor puts for a minus. One character becomes one
/// character, so columns stay as they were.
std::string fullWidthToAscii(std::string_view text);

std::string_view withoutBom(std::string_view text);

/// The number of characters in UTF-8 text.
std::size_t characterCount(std::string_view text);

std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& words, std::string_view separator);

std::vector<std::string> keysOf(std::span<const EnumName> names);

/// The candidate that `word` is most likely a misspelling of; empty if none is close.
std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates);

} // namespace frostline
