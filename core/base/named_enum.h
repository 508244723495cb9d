#pragma once

#include "core/base/label.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace frostline {

/// One value of an enum: its key in files and its label on screen. An enum is named by a function
/// `std::span<const EnumName> namesOf(Enum)` beside it, which lists its values in order.
struct EnumName {
    std::string_view key;
    Label label = "";
};

/// The place of `key` among the names, in any letter case.
std::optional<std::size_t> indexOfKey(std::span<const EnumName> names, std::string_view key);

template <class Enum>
std::string_view keyOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)].key;
}

template <class Enum>
Label labelOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)].label;
}

template <class Enum>
std::optional<Enum> enumFromKey(std::string_view key) {
    const auto index = indexOfKey(namesOf(Enum{}), key);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

} // namespace frostline
