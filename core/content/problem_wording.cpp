#include "core/content/problem_wording.h"

#include "core/content/field.h"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr Label withSuggestion = FROSTLINE_TR("%1 Did you mean “%2”?");

std::string shortened(const std::string& text) {
    constexpr int mostCharacters = 200;
    int characters = 0;
    const auto end = std::ranges::find_if(
        text, [&](char byte) { return (byte & 0xC0) != 0x80 && ++characters > mostCharacters; });
    return end == text.end() ? text : std::string(text.begin(), end) + "…";
}

/// It goes by the number written, and lets a sentence leave some out.
std::string filledIn(const std::string& sentence, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t index = 0; index < sentence.size(); ++index) {
        const int number = sentence[index] == '%' ? sentence[index + 1] - '0' : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            text += arguments[number - 1];
            ++index;
        } else {
            text += sentence[index];
        }
    }
    return text;
}

} // namespace

std::string problemSentence(const Problem& problem, const Translator& translate) {
    std::string sentence = translate(problem.kind.sentence);
    if (const Field* field = fieldAt(problem.path)) {
        boost::replace_all(sentence, "%F", translate(field->label));
    }
    std::vector<std::string> arguments(problem.arguments.size());
    std::ranges::transform(problem.arguments, arguments.begin(), shortened);
    sentence = filledIn(sentence, arguments);
    return problem.suggestion.empty()
               ? sentence
               : filledIn(translate(withSuggestion), {sentence, problem.suggestion});
}

nlohmann::ordered_json problemJson(const Problem& problem, const std::string& message) {
    nlohmann::ordered_json entry = {{"severity", keyOf(problem.kind.severity)},
                                    {"code", problem.kind.code},
                                    {"path", problem.path.toString()},
                                    {"message", message}};
    if (problem.place.line > 0) {
        entry["line"] = problem.place.line;
    }
    if (problem.place.column > 0) {
        entry["column"] = problem.place.column;
    }
    return entry;
}

} // namespace frostline
