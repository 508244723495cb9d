#include "core/content/strict_json.h"

#include "core/base/words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace frostline {
namespace {

using nlohmann::json;

constexpr ProblemKind tooLarge{"too_large",
                               FROSTLINE_TR("The file is larger than the limit of %1 MiB.")};
constexpr ProblemKind tooDeep{"too_deep",
                              FROSTLINE_TR("Values are nested deeper than the limit of %1.")};
constexpr ProblemKind tooMany{"too_many_entries",
                              FROSTLINE_TR("There are more entries than the limit of %1.")};
constexpr ProblemKind tooManyInAll{
    "too_many_entries", FROSTLINE_TR("The file holds more values in all than the limit of %1.")};
constexpr ProblemKind keyTooLong{"too_large",
                                 FROSTLINE_TR("A key here is longer than the limit of %1 bytes.")};
constexpr ProblemKind duplicateKey{
    "duplicate_key", FROSTLINE_TR("Duplicate key: “%1” is given twice, so one would be lost.")};
constexpr ProblemKind emptyText{"bad_syntax", FROSTLINE_TR("It is empty.")};
constexpr ProblemKind cutOff{
    "bad_syntax",
    FROSTLINE_TR("The text ends before all its brackets and quotes are closed. Was it cut off?")};
constexpr ProblemKind notUtf8{"bad_encoding",
                              FROSTLINE_TR("This is not UTF-8 text. Save the file as UTF-8.")};
constexpr ProblemKind nulByte{
    "bad_encoding",
    FROSTLINE_TR("There is a NUL byte here: the file is damaged, or is not UTF-8 text.")};
constexpr ProblemKind comment{"comment",
                              FROSTLINE_TR("Comments are not allowed, because saving would "
                                           "lose them. Put the text in a “notes” field.")};
constexpr ProblemKind mergeMarker{
    "merge_marker", FROSTLINE_TR("A merge conflict marker is left here. Finish the merge first.")};
constexpr ProblemKind trailingComma{"bad_syntax",
                                    FROSTLINE_TR("JSON allows no comma before a closing bracket.")};
constexpr ProblemKind notAscii{
    "bad_syntax",
    FROSTLINE_TR("A character here is not ASCII, such as a curly quote or a full-width "
                 "space. Outside its own straight quotes, JSON allows none.")};
constexpr ProblemKind badSyntax{"bad_syntax", FROSTLINE_TR("This is not valid JSON: %1.")};

/// A value of three bytes can cost a hundred once it is built, so the file's size is no bound.
constexpr std::size_t mostValues = 2'000'000;
/// Keys are copied into every path and message below them.
constexpr std::size_t longestKey = 10'000;

constexpr std::string_view spaces = " \t\r\n";

TextPlace placeOf(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = static_cast<int>(characterCount(line)) + 1};
}

/// The parser's own words for the fault, without its prefix and its echo of the input.
std::string causeIn(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != message.npos ? dash + 3 : message.find("] ") + 2);
    constexpr std::size_t longest = 120;
    return std::string(message.substr(0, std::min(message.find("; last read"), longest)));
}

ProblemKind syntaxFault(std::string_view text, std::size_t offset, std::string_view message) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view rest = text.substr(offset);
    const std::string_view line = text.substr(before.rfind('\n') + 1);
    for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>", "|||||||"}) {
        if (line.starts_with(marker)) {
            return mergeMarker;
        }
    }
    if (message.find("ill-formed UTF-8") != message.npos) {
        return notUtf8;
    }
    if (rest.empty()) {
        return before.find_first_not_of(spaces) == before.npos ? emptyText : cutOff;
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return comment;
    }
    if ((rest.front() & 0x80) != 0) {
        return notAscii;
    }
    const bool afterComma = before.substr(0, before.find_last_not_of(spaces) + 1).ends_with(',');
    return afterComma && (rest.starts_with('}') || rest.starts_with(']')) ? trailingComma
                                                                          : badSyntax;
}

/// A first pass that builds nothing, so that input past a limit is refused before it costs memory.
class Inspector : public json::json_sax_t {
public:
    Inspector(std::string_view text, std::size_t nesting) : text_(text), nesting_(nesting) {}

    const Problem& problem() const { return problem_; }

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t&) override { return count(); }
    bool string(string_t&) override { return count(); }
    bool binary(binary_t&) override { return count(); }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        if (key.size() > longestKey) {
            return fail(keyTooLong, levels_.size() - 1, std::to_string(longestKey));
        }
        levels_.back().currentKey = key;
        return levels_.back().keys.insert(key).second || fail(duplicateKey, levels_.size(), key);
    }

    bool parse_error(std::size_t position, const std::string&,
                     const json::exception& error) override {
        const std::size_t offset = std::min(position - 1, text_.size());
        problem_ = {.kind = syntaxFault(text_, offset, error.what()),
                    .arguments = {causeIn(error.what())},
                    .place = placeOf(text_, offset)};
        return false;
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::optional<std::string> currentKey;
        std::size_t values = 0;
    };

    bool count() {
        if (++values_ > mostValues) {
            return fail(tooManyInAll, levels_.size() - 1, std::to_string(mostValues));
        }
        return levels_.empty() || ++levels_.back().values <= maxTableSize ||
               fail(tooMany, levels_.size() - 1, std::to_string(maxTableSize));
    }

    bool open() {
        if (!count()) {
            return false;
        }
        levels_.emplace_back();
        return levels_.size() <= nesting_ ||
               fail(tooDeep, levels_.size(), std::to_string(nesting_));
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    bool fail(const ProblemKind& kind, std::size_t depth, const std::string& argument) {
        problem_ = {.kind = kind, .arguments = {argument}};
        for (const Level& level : std::span(levels_).first(depth)) {
            if (level.currentKey) {
                problem_.path = problem_.path / *level.currentKey;
            }
        }
        return false;
    }

    std::string_view text_;
    std::size_t nesting_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
    Problem problem_;
};

} // namespace

Problem fileTooLargeProblem(std::size_t limit) {
    return {.kind = tooLarge, .arguments = {std::to_string(limit >> 20)}};
}

Result<json> parseStrictJson(std::string_view text, std::size_t nesting) {
    if (text.size() > maxFileBytes) {
        return fileTooLargeProblem();
    }
    text = withoutBom(text);
    // The parser would take a NUL for the end of the text and ignore the rest.
    if (const std::size_t nul = text.find('\0'); nul != text.npos) {
        return Problem{.kind = nulByte, .place = placeOf(text, nul)};
    }
    Inspector inspector(text, nesting);
    if (!json::sax_parse(text, &inspector)) {
        return inspector.problem();
    }
    return Result<json>(json::parse(text));
}

} // namespace frostline
