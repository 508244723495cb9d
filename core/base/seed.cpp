#include "core/base/seed.h"

#include "core/base/hash.h"
#include "core/base/words.h"

#include <algorithm>
#include <charconv>

namespace frostline {
namespace {

constexpr std::string_view ideographicSpace = "\u3000";
constexpr std::string_view asciiSpaces = " \t\r\n";

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(ideographicSpace) || text.find_first_of(asciiSpaces) == 0) {
        text.remove_prefix(text.starts_with(ideographicSpace) ? ideographicSpace.size() : 1);
    }
    while (!text.empty() &&
           (text.ends_with(ideographicSpace) || asciiSpaces.find(text.back()) != text.npos)) {
        text.remove_suffix(text.ends_with(ideographicSpace) ? ideographicSpace.size() : 1);
    }
    return text;
}

/// Only digits change: any other full-width character is part of the seed as typed.
std::string withAsciiDigits(std::string_view text) {
    constexpr std::string_view zero = "０";
    constexpr std::string_view nine = "９";
    std::string result;
    while (!text.empty()) {
        const std::string_view head = text.substr(0, zero.size());
        const bool isDigit = head >= zero && head <= nine;
        result += isDigit ? fullWidthToAscii(head).front() : text.front();
        text.remove_prefix(isDigit ? head.size() : 1);
    }
    return result;
}

std::optional<Seed> parseNumber(std::string_view text) {
    const std::string digits = withAsciiDigits(trimmed(text));
    const char* end = digits.data() + digits.size();
    Seed seed;
    const auto [stop, error] = std::from_chars(digits.data(), end, seed.value);
    return error == std::errc() && stop == end ? std::optional(seed) : std::nullopt;
}

/// Such as `1-20` or `1,2,3`, which as one hashed seed would pass for a whole range.
bool isMistypedRange(std::string_view text) {
    const std::string plain = fullWidthToAscii(trimmed(text));
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return !plain.empty() && isDigit(plain.front()) && isDigit(plain.back()) &&
           !parseNumber(text) && std::ranges::none_of(lowerCase(plain), isLetter);
}

} // namespace

std::optional<Seed> parseSeed(std::string_view text) {
    if (trimmed(text).empty()) {
        return std::nullopt;
    }
    return parseNumber(text).value_or(Seed{hashOf(withAsciiDigits(trimmed(text)))});
}

std::optional<SeedRange> parseSeedRange(std::string_view text) {
    const std::string plain = fullWidthToAscii(text);
    const std::size_t dots = plain.find("..");
    const bool single = dots == std::string::npos;
    const auto first = single ? parseSeed(text) : parseNumber(plain.substr(0, dots));
    const auto last = single ? first : parseNumber(plain.substr(dots + 2));
    if ((single && isMistypedRange(text)) || !first || !last || *last < *first ||
        SeedRange{*first, *last}.size() == 0) {
        return std::nullopt;
    }
    return SeedRange{*first, *last};
}

} // namespace frostline
