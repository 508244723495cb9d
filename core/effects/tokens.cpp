#include "core/effects/tokens.h"

#include "core/base/words.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind unexpectedToken{"bad_effect", FROSTLINE_TR("“%1” cannot stand here.")};
constexpr ProblemKind unexpectedEnd{
    "bad_effect", FROSTLINE_TR("The text ends too early: a value or “)” is missing.")};

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyz_0123456789";

Token tokenAtStart(std::string_view text) {
    const auto runOf = [text](std::string_view letters) {
        return std::string(text.substr(0, text.find_first_not_of(letters)));
    };
    if (digits.find(text.front()) != text.npos) {
        return {Token::Kind::Number, runOf(digits)};
    }
    if (wordLetters.find(text.front()) != text.npos) {
        return {Token::Kind::Word, runOf(wordLetters)};
    }
    if (text.size() > 1 && text[0] == '$' && wordLetters.find(text[1]) != text.npos) {
        return {Token::Kind::Name,
                std::string(text.substr(0, text.find_first_not_of(wordLetters, 1)))};
    }
    for (const std::string_view pair : {"<=", ">=", "==", "!="}) {
        if (text.starts_with(pair)) {
            return {Token::Kind::Symbol, std::string(pair)};
        }
    }
    std::size_t length = 1;
    while (length < text.size() && characterCount(text.substr(0, length + 1)) == 1) {
        ++length;
    }
    return {Token::Kind::Symbol, std::string(text.substr(0, length))};
}

} // namespace

std::vector<Token> tokenise(std::string_view text) {
    const std::string plain = lowerCase(fullWidthToAscii(text));
    std::vector<Token> tokens;
    int column = 1;
    for (std::string_view rest = plain; !rest.empty();) {
        Token token = tokenAtStart(rest);
        token.place = {.column = column, .length = static_cast<int>(characterCount(token.text))};
        column += token.place.length;
        rest.remove_prefix(token.text.size());
        if (spaces.find(token.text.front()) == spaces.npos) {
            tokens.push_back(std::move(token));
        }
    }
    tokens.push_back({.place = {.column = column}});
    return tokens;
}

const Token& TokenReader::take() {
    return atEnd() ? peek() : tokens_[next_++];
}

bool TokenReader::accept(std::string_view text) {
    const bool matches = peek().text == text;
    if (matches) {
        take();
    }
    return matches;
}

void TokenReader::fail(const ProblemKind& kind, const Token& token, std::string suggestion) {
    if (!problem_) {
        problem_ = Problem{.kind = kind,
                           .arguments = {token.text},
                           .suggestion = std::move(suggestion),
                           .place = token.place};
    }
    next_ = tokens_.size() - 1;
}

void TokenReader::failHere() {
    fail(atEnd() ? unexpectedEnd : unexpectedToken, peek());
}

} // namespace frostline
