#include "core/grid/text_level.h"

#include "core/base/words.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind emptyLevel{"empty_level", FROSTLINE_TR("The level has no tiles.")};
constexpr ProblemKind notUtf8{
    "not_utf8", FROSTLINE_TR("This is not UTF-8 text; it may be UTF-16. Save it as UTF-8.")};
constexpr ProblemKind tabInLevel{
    "unknown_tile", FROSTLINE_TR("A tab has no fixed width. Write # or spaces for wall.")};
constexpr ProblemKind unknownLetter{
    "unknown_tile",
    FROSTLINE_TR("\"%1\" is not a tile. The tiles are # . + ~ < >, a to f and A to F.")};
constexpr ProblemKind onlyInVault{
    "unknown_tile",
    FROSTLINE_TR("\"?\" is not a tile of a whole level. Only a vault can hold it.")};
constexpr ProblemKind unknownCharacter{
    "unknown_tile", FROSTLINE_TR("This character is not a tile. The tiles are the ASCII characters "
                                 "# . + ~ < >, a to f and A to F.")};
constexpr ProblemKind tooWide{"level_too_large",
                              FROSTLINE_TR("A level can be at most %1 cells wide.")};
constexpr ProblemKind tooTall{"level_too_large",
                              FROSTLINE_TR("A level can be at most %1 rows tall.")};

/// Takes the first line off the text, and gives it without its line ending.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

/// Spaces that nobody can see must not widen the level.
std::string_view withoutTrailingSpace(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

Problem notATile(char letter, TextPlace place) {
    if (letter == '\t') {
        return {.kind = tabInLevel, .place = place};
    }
    if (letter == '?') {
        return {.kind = onlyInVault, .place = place};
    }
    if (letter == '\0' || letter == '\xFE' || letter == '\xFF') {
        return {.kind = notUtf8, .place = place};
    }
    if (letter > ' ' && letter <= '~') {
        return {.kind = unknownLetter, .arguments = {std::string(1, letter)}, .place = place};
    }
    return {.kind = unknownCharacter, .place = place};
}

Problem tooLarge(ProblemKind kind, TextPlace place) {
    return {.kind = kind, .arguments = {std::to_string(largestLevelSide)}, .place = place};
}

std::optional<Problem> checkRow(std::string_view row, int line, std::string_view otherLetters) {
    // All that comes before a fault is ASCII, so bytes count as characters.
    int column = 0;
    for (const char letter : row) {
        if (++column > largestLevelSide) {
            return tooLarge(tooWide, {line, column, 1});
        }
        if (otherLetters.find(letter) == std::string_view::npos && !tileFromLetter(letter)) {
            return notATile(letter, {line, column, 1});
        }
    }
    return std::nullopt;
}

/// `otherLetters` are allowed besides the tiles.
Result<std::vector<std::string>> readRows(std::string_view text, std::string_view otherLetters) {
    text = withoutBom(text);
    std::vector<std::string> rows;
    int firstLine = 0;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view row = withoutTrailingSpace(takeLine(text));
        if (row.empty()) {
            continue;
        }
        firstLine = rows.empty() ? line : firstLine;
        if (line - firstLine >= largestLevelSide) {
            return tooLarge(tooTall, {line, 1, 1});
        }
        if (std::optional<Problem> problem = checkRow(row, line, otherLetters)) {
            return *problem;
        }
        rows.resize(line - firstLine); // A blank line inside the map is a row of wall.
        rows.emplace_back(row);
    }
    if (rows.empty()) {
        return Problem{.kind = emptyLevel, .place = {1, 1, 0}};
    }
    return filledOut(std::move(rows));
}

} // namespace

Result<Terrain> parseTextLevel(std::string_view text) {
    const Result<std::vector<std::string>> rows = readRows(text, " ");
    if (!rows) {
        return rows.problem();
    }
    Terrain terrain(static_cast<int>(rows->front().size()), static_cast<int>(rows->size()));
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x) {
            terrain.set({x, y}, tileFromLetter((*rows)[y][x]).value_or(Tile::Wall));
        }
    }
    return terrain;
}

Result<std::vector<std::string>> parseTextRows(std::string_view text) {
    return readRows(text, " ?123456789");
}

std::vector<std::string> filledOut(std::vector<std::string> rows) {
    std::size_t width = 0;
    for (const std::string& row : rows) {
        width = std::max(width, row.size());
    }
    for (std::string& row : rows) {
        row.resize(width, ' ');
        std::ranges::replace(row, ' ', letterOf(Tile::Wall));
    }
    return rows;
}

} // namespace frostline
