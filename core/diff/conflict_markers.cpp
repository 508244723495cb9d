#include "core/diff/conflict_markers.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace frostline {
namespace {

/// With its line feed, if it has one.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

struct Line {
    std::string_view text;
    /// The keys that lead to it, by which it is paired with the other side's.
    std::string place;
    bool isInList = false;
};

/// The quoted key with which the line starts.
std::string_view keyOn(std::string_view line) {
    std::size_t end = line.find('"') + 1;
    while (end < line.size() && line[end] != '"') {
        end += line[end] == '\\' ? 2 : 1;
    }
    return line.substr(0, end);
}

/// A canonical file has one value a line, so its lines follow its structure.
std::vector<Line> linesOf(std::string_view text) {
    struct Bracket {
        std::string place;
        bool isList = false;
        int entries = 0;
    };
    std::vector<Bracket> open = {{.isList = true}};
    std::vector<Line> lines;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        Bracket& holder = open.back();
        if (const char first = line[line.find_first_not_of(' ')]; first == '}' || first == ']') {
            lines.push_back({line, holder.place + "\n"});
            open.pop_back();
            continue;
        }
        const std::string key =
            holder.isList ? std::to_string(holder.entries++) : std::string(keyOn(line));
        lines.push_back({line, holder.place + "\n" + key, holder.isList});
        if (line.ends_with("{\n") || line.ends_with("[\n")) {
            open.push_back({lines.back().place, line.ends_with("[\n")});
        }
    }
    return lines;
}

std::set<std::string_view> placesOf(const std::vector<Line>& lines) {
    std::set<std::string_view> places;
    for (const Line& line : lines) {
        places.insert(line.place);
    }
    return places;
}

void endConflict(MarkedSides& conflict, std::string& text) {
    if (!conflict.ours.empty() || !conflict.theirs.empty()) {
        text +=
            "<<<<<<< ours\n" + conflict.ours + "=======\n" + conflict.theirs + ">>>>>>> theirs\n";
        conflict = {};
    }
}

} // namespace

// Both files have their keys in one order, and end in the same line.
std::string withConflictMarkers(const MarkedSides& sides) {
    const std::vector<Line> ourLines = linesOf(sides.ours);
    const std::vector<Line> theirLines = linesOf(sides.theirs);
    const std::set<std::string_view> theirPlaces = placesOf(theirLines);
    std::string text;
    MarkedSides conflict;
    auto theirs = theirLines.begin();
    for (const Line& ours : ourLines) {
        if (!theirPlaces.contains(ours.place)) {
            conflict.ours += ours.text;
            continue;
        }
        for (; theirs->place != ours.place; ++theirs) {
            conflict.theirs += theirs->text;
        }
        if (ours.text == theirs->text || !ours.isInList) {
            endConflict(conflict, text);
        }
        if (ours.text == theirs->text) {
            text += ours.text;
        } else {
            conflict.ours += ours.text;
            conflict.theirs += theirs->text;
        }
        ++theirs;
    }
    return text;
}

std::optional<MarkedSides> splitAtConflictMarkers(std::string_view text) {
    enum class Section { Shared, Ours, Base, Theirs };
    using enum Section;
    Section section = Shared;
    bool hasMarkers = false;
    MarkedSides sides;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        if (line.starts_with("<<<<<<<") && section == Shared) {
            section = Ours;
            hasMarkers = true;
        } else if (line.starts_with("|||||||") && section == Ours) {
            section = Base;
        } else if (line.starts_with("=======") && (section == Ours || section == Base)) {
            section = Theirs;
        } else if (line.starts_with(">>>>>>>") && section == Theirs) {
            section = Shared;
        } else {
            sides.ours += section == Shared || section == Ours ? line : "";
            sides.theirs += section == Shared || section == Theirs ? line : "";
        }
    }
    return hasMarkers && section == Shared ? std::optional(sides) : std::nullopt;
}

} // namespace frostline
