#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace frostline {

/// Entries keyed by id, in bytewise id order. Entries are shared and immutable, so copying a
/// table is cheap and an entry that has not been edited keeps its address.
template <class Entry>
class Table {
public:
    using Entries = std::map<std::string, std::shared_ptr<const Entry>, std::less<>>;

    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    /// Null if there is no such entry.
    std::shared_ptr<const Entry> find(std::string_view id) const {
        const auto found = entries_.find(id);
        return found == entries_.end() ? nullptr : found->second;
    }

    /// Gives this table its own copy of the entry, or a default one if it has none, to change.
    /// The reference must not be used after the table is next copied.
    Entry& edit(const std::string& id) {
        std::shared_ptr<const Entry>& shared = entries_[id];
        const auto own = shared ? std::make_shared<Entry>(*shared) : std::make_shared<Entry>();
        shared = own;
        return *own;
    }

    void erase(const std::string& id) { entries_.erase(id); }

    /// Whether they share all their entries.
    friend bool operator==(const Table&, const Table&) = default;

private:
    Entries entries_;
};

} // namespace frostline
