#pragma once

#include "core/diff/renames.h"
#include "core/rules/json_field.h"
#include "core/rules/ruleset.h"
#include "core/run/state_writer.h"

#include <boost/range/irange.hpp>

namespace frostline {

/// What it takes to read a state that was written under other rules.
struct Carrying {
    /// In the order in which they are made: see `findRenames`.
    std::vector<std::vector<Rename>> renames;
    Problems losses;

    /// What the entry of the table is called after the renames.
    std::string currentId(const Path& table, std::string id) const;
};

/// A place in a state's description that is being either written or read, so that one function
/// `describe(field, value, …)` for each type does both. Reading throws a Problem, as JsonField
/// does.
class StateField {
public:
    /// For writing.
    StateField(const Ruleset& rules, StateWriter& writer) : rules_(rules), writer_(&writer) {}
    /// For reading. With `carrying`, what does not fit the rules is mended or left out.
    StateField(const Ruleset& rules, JsonField source, Carrying* carrying)
        : rules_(rules), source_(std::move(source)), carrying_(carrying) {}

    const Ruleset& rules() const { return rules_; }
    bool isRead() const { return source_.has_value(); }
    const JsonField& source() const { return *source_; }
    void write(const auto& value) { writer_->write(value); }
    /// A list of so many strings.
    void writeRows(int count, const auto& textOfRow) {
        writer_->list(boost::irange(count), [&](int y) { write(textOfRow(y)); });
    }

    /// A member that is 0, false or empty is not written, and an absent one reads as such.
    void within(const char* key, const auto& describeMember) {
        if (isRead()) {
            StateField member(rules_, source()[key], carrying_);
            describeMember(member);
        } else {
            writer_->member(key, [&] { describeMember(*this); });
        }
    }

    void member(const char* key, auto& value, const auto&... details) {
        within(key, [&](StateField& field) { describe(field, value, details...); });
    }

    /// Written, and so hashed, but not read: it follows from the rest and the rules.
    void derived(const char* key, const auto& value) {
        if (!isRead()) {
            writer_->member(key, [&] { write(value); });
        }
    }

    void list(const char* key, auto& entries, std::size_t most, const auto&... details) {
        within(key, [&](StateField& field) {
            if (isRead()) {
                field.readEntries(entries, most, details...);
            } else {
                writer_->list(entries, [&](auto& entry) { describe(field, entry, details...); });
            }
        });
    }

    /// Runs `describeIt`. If that fails while carrying, notes the loss and runs `instead`.
    void losable(const auto& describeIt, const auto& instead) {
        try {
            describeIt();
        } catch (const Problem& problem) {
            noteLoss(problem);
            instead();
        }
    }

    /// While reading, fails unless this holds.
    void require(bool holds) const;
    /// While carrying, a number outside the range becomes the nearest inside.
    int readNumber(int low, int high);
    /// What the entry of the table is called under these rules.
    std::string currentId(const Path& table, std::string id) const;

private:
    void readEntries(auto& entries, std::size_t most, const auto&... details) {
        entries.clear();
        for (const JsonField& entry : source().list(most)) {
            StateField place(rules_, entry, carrying_);
            losable([&] { describe(place, entries.emplace_back(), details...); },
                    [&] { entries.pop_back(); });
        }
    }

    /// Throws the problem unless carrying.
    void noteLoss(const Problem& problem);

    const Ruleset& rules_;
    std::optional<JsonField> source_;
    Carrying* carrying_ = nullptr;
    StateWriter* writer_ = nullptr;
};

} // namespace frostline
