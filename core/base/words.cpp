#include "core/base/words.h"

#include <algorithm>
#include <numeric>

namespace frostline {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

/// The ASCII character whose full-width form starts `text`, or 0.
char narrowFormAtStart(std::string_view text) {
    if (text.starts_with("\u2212") || text.starts_with("\u2013")) {
        return '-';
    }
    if (text.starts_with("\u3000")) {
        return ' ';
    }
    if (text.size() < 3 || !text.starts_with('\xEF')) {
        return 0;
    }
    const int code = 0xF000 | ((text[1] & 0x3F) << 6) | (text[2] & 0x3F);
    return code >= 0xFF01 && code <= 0xFF5E ? static_cast<char>(code - 0xFF01 + '!') : '\0';
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string fullWidthToAscii(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    std::string result;
    while (!text.empty()) {
        if (text.starts_with(noBreakSpace)) {
            result += ' ';
            text.remove_prefix(noBreakSpace.size());
            continue;
        }
        const char narrow = narrowFormAtStart(text);
        result += narrow != 0 ? narrow : text.front();
        text.remove_prefix(narrow != 0 ? 3 : 1);
    }
    return result;
}

std::string_view withoutBom(std::string_view text) {
    constexpr std::string_view bom = "\uFEFF";
    return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

std::size_t characterCount(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

std::string join(const std::vector<std::string>& words, std::string_view separator) {
    std::string joined;
    for (const std::string& word : words) {
        joined += &word == words.data() ? std::string_view() : separator;
        joined += word;
    }
    return joined;
}

std::vector<std::string> keysOf(std::span<const EnumName> names) {
    std::vector<std::string> keys;
    for (const EnumName& name : names) {
        keys.emplace_back(name.key);
    }
    return keys;
}

std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestCompared = 64;
    const std::string wanted = lowerCase(word.substr(0, longestCompared));
    // In quarters of an edit. An id that holds the whole word is nearer than two edits.
    constexpr std::size_t edit = 4;
    constexpr std::size_t shortestPart = 3;
    std::size_t best = edit * std::max<std::size_t>(2, wanted.size() / 2) + 1;
    std::string nearest;
    for (const std::string& candidate : candidates) {
        const std::size_t edits = editDistance(wanted, candidate.substr(0, longestCompared));
        const bool holdsIt =
            wanted.size() >= shortestPart && candidate.find(wanted) != std::string::npos;
        const std::size_t distance =
            std::min(edit * edits, holdsIt ? edit + 1 + edits / 8 : SIZE_MAX);
        if (distance < best && edits < std::max(wanted.size(), candidate.size())) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace frostline
