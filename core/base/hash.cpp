#include "core/base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace frostline {

std::uint64_t hashOf(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string hashText(std::uint64_t hash) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += digits[(hash >> shift) & 0xF];
    }
    return text;
}

} // namespace frostline
