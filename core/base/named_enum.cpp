#include "core/base/named_enum.h"

#include "core/base/words.h"

namespace frostline {

std::optional<std::size_t> indexOfKey(std::span<const EnumName> names, std::string_view key) {
    const std::string wanted = lowerCase(key);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].key == wanted ||
            (wanted.size() == 1 && lowerCase(names[index].key) == wanted)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace frostline
