#include "core/content/effect_numbers.h"

#include "core/content/node.h"
#include "core/effects/effect_scan.h"

#include <charconv>

namespace frostline {
namespace {

constexpr ProblemKind noSuchNumber{
    "not_a_number",
    FROSTLINE_TR("There is no number %1 in this text, which has %2. They count from 1.")};
constexpr ProblemKind negativeNumber{"out_of_range",
                                     FROSTLINE_TR("A number in effect text cannot be below 0.")};

} // namespace

std::optional<EffectNumber> EffectNumber::at(const Path& path) {
    const std::size_t sign = path.empty() ? std::string::npos : path.back().find('#');
    if (sign == std::string::npos) {
        return std::nullopt;
    }
    const std::string& key = path.back();
    EffectNumber number{path.parent() / key.substr(0, sign), 0};
    const char* end = key.data() + key.size();
    const Field* text = fieldAt(number.field);
    const bool isOne = std::from_chars(key.data() + sign + 1, end, number.ordinal).ptr == end &&
                       text != nullptr && text->kind == FieldKind::Effects;
    return isOne ? std::optional(number) : std::nullopt;
}

Path EffectNumber::path() const {
    return field.parent() / (field.back() + '#' + std::to_string(ordinal));
}

Result<Token> EffectNumber::tokenIn(const Project& project) const {
    const Node node = Node(project).at(field);
    const std::vector<Token> numbers = numbersIn(node ? node.as<std::string>() : "");
    if (ordinal < 1 || ordinal > std::ssize(numbers)) {
        return Problem{
            noSuchNumber, field, {std::to_string(ordinal), std::to_string(numbers.size())}};
    }
    return numbers[ordinal - 1];
}

Project EffectNumber::withText(Project project, const std::string& text) const {
    std::string whole =
        withReplaced(Node(project).at(field).as<std::string>(), tokenIn(project)->place, text);
    return withLeaf(std::move(project), field, std::move(whole));
}

Result<int> EffectNumber::valueIn(const Project& project) const {
    const Result<Token> token = tokenIn(project);
    return token ? Result(valueOf(*token)) : token.problem();
}

Result<Project> EffectNumber::withValue(Project project, int value) const {
    if (const Result<int> old = valueIn(project); !old || value < 0) {
        return old ? Problem{negativeNumber, field} : old.problem();
    }
    return withText(std::move(project), std::to_string(value));
}

Result<Project> EffectNumber::asConstant(Project project, const std::string& id) const {
    const Result<int> value = valueIn(project);
    if (!value) {
        return value.problem();
    }
    project.constants.edit(id).value = *value;
    return withText(std::move(project), '$' + id);
}

} // namespace frostline
