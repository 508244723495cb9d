#pragma once

#include "core/base/problem.h"
#include "core/base/words.h"
#include "core/rules/catalogue.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// A value in a run's or a report's file, which may be absent, and the keys that lead to it. An
/// absent one reads as 0, false or empty. A reader that finds anything else than it expects throws
/// a `Problem`, which `caught` turns into a Result: none leaves a reader.
class JsonField {
public:
    /// The value must outlive this.
    explicit JsonField(const nlohmann::json& value) : value_(&value) {}

    explicit operator bool() const { return value_ != nullptr; }
    JsonField operator[](const std::string& key) const;
    const JsonField& required() const;
    void allowOnly(const std::vector<std::string>& allowed) const;

    bool isText() const;
    int integer(int low = -largest, int high = largest) const;
    std::optional<int> optionalInteger() const;
    // Neither of these two may be absent.
    std::int64_t longInteger() const;
    double number() const;
    bool flag() const;
    std::string text() const;
    std::uint64_t hash() const;
    /// `[x, y]`
    Point cell() const;
    std::vector<std::string> keys() const;
    std::vector<JsonField> list(std::size_t most = SIZE_MAX) const;
    std::vector<std::string> texts() const;
    /// As compact JSON with sorted keys.
    std::string dump() const;
    const nlohmann::json& json() const { return *required().value_; }

    /// The place of this text among the names.
    std::size_t indexIn(std::span<const EnumName> names) const;
    template <class Enum>
    Enum named() const {
        return static_cast<Enum>(indexIn(namesOf(Enum{})));
    }

    template <class Key, class Entry>
    Key idIn(const Catalogue<Key, Entry>& entries) const {
        if (const std::optional<Key> key = entries.find(required().text())) {
            return *key;
        }
        std::vector<std::string> ids;
        for (const Entry& entry : entries) {
            ids.push_back(entry.id);
        }
        failAsUnknown(ids);
    }

    [[noreturn]] void fail(const ProblemKind& kind, std::vector<std::string> arguments = {}) const;

private:
    /// Far beyond any number of the game, and small enough to add and subtract.
    static constexpr int largest = 100'000'000;

    JsonField(const nlohmann::json* value, Path path) : value_(value), path_(std::move(path)) {}

    [[noreturn]] void failAsUnknown(const std::vector<std::string>& ids) const;

    const nlohmann::json* value_;
    Path path_;
};

/// What `read` returns, or the problem that a JsonField threw in it.
template <class Read>
auto caught(Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const Problem& problem) {
        return problem;
    }
}

} // namespace frostline
