#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace frostline {

/// The keys that lead to a value of a project, written `enemies.wisp.seat.type`. The empty path
/// is the whole project.
class Path {
public:
    Path() = default;
    Path(std::initializer_list<std::string> keys) : keys_(keys) {}

    /// A dot inside [ ] separates nothing.
    static Path parse(std::string_view dotted);
    std::string toString() const;

    bool empty() const { return keys_.empty(); }
    std::size_t size() const { return keys_.size(); }
    const std::string& operator[](std::size_t index) const { return keys_[index]; }
    const std::string& back() const { return keys_.back(); }
    auto begin() const { return keys_.begin(); }
    auto end() const { return keys_.end(); }

    /// The first `count` keys, or all if there are fewer.
    Path prefix(std::size_t count) const;
    Path parent() const { return prefix(size() - 1); }
    /// Whether this is `other` or lies inside it.
    bool startsWith(const Path& other) const;

    friend Path operator/(Path path, std::string_view key) {
        path.keys_.emplace_back(key);
        return path;
    }
    friend bool operator==(const Path&, const Path&) = default;
    // Not <=>, which the vector of libc++ 16 lacks.
    friend bool operator<(const Path& a, const Path& b) { return a.keys_ < b.keys_; }

private:
    std::vector<std::string> keys_;
};

} // namespace frostline
