#include "core/rules/json_field.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace frostline {
namespace {

constexpr ProblemKind missing{"missing_key", FROSTLINE_TR("This is missing.")};
constexpr ProblemKind unknownKey{"unknown_key", FROSTLINE_TR("There is no such key here.")};
constexpr ProblemKind unknownId{"unknown_id", FROSTLINE_TR("The project has no “%1”.")};
constexpr ProblemKind unknownName{"wrong_type", FROSTLINE_TR("“%1” is not one of: %2.")};
constexpr ProblemKind notAnObject{"wrong_type", FROSTLINE_TR("This must be an object, in { }.")};
constexpr ProblemKind notAList{"wrong_type", FROSTLINE_TR("This must be a list, in [ ].")};
constexpr ProblemKind tooLong{"too_many_entries",
                              FROSTLINE_TR("There are more entries than the limit of %1.")};
constexpr ProblemKind notAnInteger{"wrong_type",
                                   FROSTLINE_TR("This must be a whole number from %1 to %2.")};
constexpr ProblemKind notANumber{"wrong_type", FROSTLINE_TR("This must be a number.")};
constexpr ProblemKind notAFlag{"wrong_type", FROSTLINE_TR("This must be true or false.")};
constexpr ProblemKind notText{"wrong_type", FROSTLINE_TR("This must be text, in quotes.")};
constexpr ProblemKind notAHash{"wrong_type",
                               FROSTLINE_TR("This must be a hash of 16 hexadecimal digits.")};
constexpr ProblemKind notACell{"wrong_type", FROSTLINE_TR("This must be a cell, such as [3, 4].")};

} // namespace

JsonField JsonField::operator[](const std::string& key) const {
    if (value_ != nullptr && !value_->is_object()) {
        fail(notAnObject);
    }
    const bool isThere = value_ != nullptr && value_->contains(key) && !value_->at(key).is_null();
    return {isThere ? &value_->at(key) : nullptr, path_ / key};
}

const JsonField& JsonField::required() const {
    if (value_ == nullptr) {
        fail(missing);
    }
    return *this;
}

void JsonField::allowOnly(const std::vector<std::string>& allowed) const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(allowed, key) == 0) {
            throw Problem{
                .kind = unknownKey, .path = path_ / key, .suggestion = nearestWord(key, allowed)};
        }
    }
}

bool JsonField::isText() const {
    return value_ != nullptr && value_->is_string();
}

int JsonField::integer(int low, int high) const {
    const bool isNumber = value_ == nullptr || value_->is_number();
    const double number = value_ != nullptr && isNumber ? value_->get<double>() : 0;
    if (!isNumber || number != std::floor(number) || number < low || number > high) {
        fail(notAnInteger, {std::to_string(low), std::to_string(high)});
    }
    return static_cast<int>(number);
}

std::optional<int> JsonField::optionalInteger() const {
    return value_ != nullptr ? std::optional(integer()) : std::nullopt;
}

std::int64_t JsonField::longInteger() const {
    constexpr std::int64_t limit = 9'000'000'000'000'000'000;
    const bool isNumber = required().value_->is_number();
    const double rough = isNumber ? value_->get<double>() : 0;
    if (!isNumber || rough != std::floor(rough) || std::abs(rough) > static_cast<double>(limit)) {
        fail(notAnInteger, {std::to_string(-limit), std::to_string(limit)});
    }
    return value_->get<std::int64_t>();
}

double JsonField::number() const {
    if (!required().value_->is_number()) {
        fail(notANumber);
    }
    return value_->get<double>();
}

bool JsonField::flag() const {
    if (value_ != nullptr && !value_->is_boolean()) {
        fail(notAFlag);
    }
    return value_ != nullptr && value_->get<bool>();
}

std::string JsonField::text() const {
    if (value_ != nullptr && !value_->is_string()) {
        fail(notText);
    }
    return value_ != nullptr ? value_->get<std::string>() : "";
}

std::uint64_t JsonField::hash() const {
    constexpr int hexadecimal = 16;
    const std::string digits = required().text();
    const char* end = digits.data() + digits.size();
    std::uint64_t number = 0;
    if (digits.size() != 2 * sizeof number ||
        std::from_chars(digits.data(), end, number, hexadecimal).ptr != end) {
        fail(notAHash);
    }
    return number;
}

Point JsonField::cell() const {
    if (!required().value_->is_array() || value_->size() != 2) {
        fail(notACell);
    }
    const std::vector<JsonField> both = list();
    return {both[0].integer(), both[1].integer()};
}

std::vector<std::string> JsonField::keys() const {
    std::vector<std::string> found;
    if (value_ == nullptr) {
        return found;
    }
    if (!value_->is_object()) {
        fail(notAnObject);
    }
    for (const auto& member : value_->items()) {
        found.push_back(member.key());
    }
    return found;
}

std::vector<JsonField> JsonField::list(std::size_t most) const {
    std::vector<JsonField> entries;
    if (value_ == nullptr) {
        return entries;
    }
    if (!value_->is_array() || value_->size() > most) {
        fail(value_->is_array() ? tooLong : notAList, {std::to_string(most)});
    }
    for (const nlohmann::json& entry : *value_) {
        entries.push_back({&entry, path_ / std::to_string(entries.size())});
    }
    return entries;
}

std::vector<std::string> JsonField::texts() const {
    std::vector<std::string> found;
    for (const JsonField& entry : list()) {
        found.push_back(entry.text());
    }
    return found;
}

std::string JsonField::dump() const {
    return required().value_->dump();
}

std::size_t JsonField::indexIn(std::span<const EnumName> names) const {
    const std::string key = required().text();
    if (const std::optional<std::size_t> index = indexOfKey(names, key)) {
        return *index;
    }
    throw Problem{
        unknownName, path_, {key, join(keysOf(names), ", ")}, nearestWord(key, keysOf(names))};
}

void JsonField::fail(const ProblemKind& kind, std::vector<std::string> arguments) const {
    throw Problem{kind, path_, std::move(arguments)};
}

void JsonField::failAsUnknown(const std::vector<std::string>& ids) const {
    throw Problem{unknownId, path_, {text()}, nearestWord(text(), ids)};
}

} // namespace frostline
