#include "core/base/path.h"

#include "core/base/words.h"

#include <algorithm>

namespace frostline {

Path Path::parse(std::string_view dotted) {
    Path path;
    bool isInBrackets = false;
    for (const std::string& part :
         dotted.empty() ? std::vector<std::string>() : split(dotted, '.')) {
        if (isInBrackets) {
            path.keys_.back() += '.' + part;
        } else {
            path.keys_.push_back(part);
        }
        isInBrackets = std::ranges::count(path.back(), '[') > std::ranges::count(path.back(), ']');
    }
    return path;
}

std::string Path::toString() const {
    return join(keys_, ".");
}

Path Path::prefix(std::size_t count) const {
    Path path = *this;
    path.keys_.resize(std::min(count, size()));
    return path;
}

bool Path::startsWith(const Path& other) const {
    return other.size() <= size() && std::equal(other.begin(), other.end(), begin());
}

} // namespace frostline
