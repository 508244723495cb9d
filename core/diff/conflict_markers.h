#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace frostline {

/// A file's text with every conflict settled for one side, and for the other.
struct MarkedSides {
    std::string ours;
    std::string theirs;
};

/// Two canonical project files as one, with git's conflict markers round the lines that differ.
std::string withConflictMarkers(const MarkedSides& sides);

/// The reverse, for any text. Nothing unless it has markers, all in their proper order.
std::optional<MarkedSides> splitAtConflictMarkers(std::string_view text);

} // namespace frostline
