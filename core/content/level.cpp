#include "core/content/level.h"

#include <charconv>

namespace frostline {

std::string cellText(Point cell) {
    return std::to_string(cell.x) + "," + std::to_string(cell.y);
}

std::optional<Point> parseCell(const std::string& text) {
    const char* end = text.data() + text.size();
    Point cell;
    if (const char* comma = std::from_chars(text.data(), end, cell.x).ptr; comma != end) {
        std::from_chars(comma + 1, end, cell.y);
    }
    return cellText(cell) == text ? std::optional(cell) : std::nullopt;
}

} // namespace frostline
