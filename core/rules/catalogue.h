#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace frostline {

/// A compiled table: entries that have an `id`, in bytewise id order, looked up by a strong Id.
template <class Key, class Entry>
class Catalogue {
public:
    /// Entries must be added in id order.
    Key add(Entry entry) {
        entries_.push_back(std::move(entry));
        return Key(entries_.size() - 1);
    }

    const Entry& operator[](Key key) const { return entries_[key.index()]; }

    std::optional<Key> find(std::string_view id) const {
        const auto found = std::ranges::lower_bound(entries_, id, std::less<>(), &Entry::id);
        if (found == entries_.end() || found->id != id) {
            return std::nullopt;
        }
        return Key(found - entries_.begin());
    }

    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

} // namespace frostline
