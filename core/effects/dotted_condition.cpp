#include "core/effects/dotted_condition.h"

#include "core/base/words.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind emptyCondition{badCondition, FROSTLINE_TR("The condition is empty.")};
constexpr ProblemKind longCondition{
    badCondition, FROSTLINE_TR("A condition may have %2 characters, and this has %1.")};
constexpr ProblemKind misplacedWord{badCondition, FROSTLINE_TR("“%1” cannot stand here.")};

/// The effect grammar has no dots, so its parser is shown underscores. No two names become one.
std::string withoutDots(std::string_view text) {
    std::string plain = fullWidthToAscii(text);
    std::ranges::replace(plain, '.', '_');
    return plain;
}

} // namespace

std::vector<Token> conditionTokens(std::string_view text) {
    const std::string written = lowerCase(fullWidthToAscii(text));
    const std::string plain = withoutDots(written);
    std::vector<Token> tokens = tokenise(plain);
    std::size_t offset = 0;
    for (Token& token : tokens) {
        offset = plain.find(token.text, offset);
        token.text = written.substr(offset, token.text.size());
        offset += token.text.size();
    }
    return tokens;
}

bool isConditionName(const Token& token) {
    return token.kind == Token::Kind::Word && !token.text.starts_with('.') &&
           std::ranges::count(expressionWords(), token.text) == 0;
}

Result<std::vector<Token>> namesInCondition(std::string_view text) {
    if (const std::size_t length = characterCount(text); length > maxConditionLength) {
        return Problem{.kind = longCondition,
                       .arguments = {std::to_string(length), std::to_string(maxConditionLength)}};
    }
    const std::vector<Token> tokens = conditionTokens(text);
    if (tokens.front().kind == Token::Kind::End) {
        return Problem{.kind = emptyCondition};
    }
    std::vector<Token> names;
    for (const Token& token : tokens) {
        if (isConditionName(token) && std::ranges::count(names, token.text, &Token::text) == 0) {
            names.push_back(token);
        }
    }
    return names;
}

Result<Expression> parseDotted(std::string_view text, const std::vector<Token>& names) {
    std::vector<std::string> keys(names.size());
    std::vector<EnumName> variables;
    for (std::size_t index = 0; index < names.size(); ++index) {
        keys[index] = withoutDots(names[index].text);
        variables.push_back({keys[index]});
    }
    TokenReader reader(withoutDots(text));
    Expression expression = Expression::parse(reader, variables);
    if (!reader.atEnd()) {
        reader.failHere();
    }
    if (!reader.problem()) {
        return expression;
    }
    const TextPlace place = reader.problem()->place;
    const std::vector<Token> tokens = conditionTokens(text);
    const Token& token = *std::ranges::find(tokens, place, &Token::place);
    // The names are all known, so a word at fault is out of place, whatever the parser took it for.
    const bool isMisplaced =
        token.kind == Token::Kind::Word && token.text != "min" && token.text != "max";
    return Problem{.kind = isMisplaced ? misplacedWord
                                       : ProblemKind{badCondition, reader.problem()->kind.sentence},
                   .arguments = {token.text},
                   .place = place};
}

} // namespace frostline
