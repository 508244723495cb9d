#include "core/effects/effect_scan.h"

#include "core/base/words.h"
#include "core/effects/effect.h"

namespace frostline {
namespace {

std::vector<Token> tokensWithinLimit(std::string_view text) {
    return tokenise(characterCount(text) > maxEffectLength ? "" : text);
}

std::size_t byteOffset(std::string_view text, int characters) {
    std::size_t offset = 0;
    while (offset < text.size() &&
           static_cast<int>(characterCount(text.substr(0, offset + 1))) <= characters) {
        ++offset;
    }
    return offset;
}

} // namespace

std::vector<Mention> mentionsIn(std::string_view text) {
    std::vector<Mention> mentions;
    std::optional<Action> before;
    for (const Token& token : tokensWithinLimit(text)) {
        const bool isId = before && isNameAfter(*before, token);
        if (isId) {
            mentions.push_back({token.text, token.place, before});
        } else if (token.kind == Token::Kind::Name) {
            mentions.push_back(
                {token.text.substr(1),
                 {.column = token.place.column + 1, .length = token.place.length - 1}});
        }
        before = isId ? std::nullopt : enumFromKey<Action>(token.text);
    }
    return mentions;
}

std::vector<Token> numbersIn(std::string_view text) {
    std::vector<Token> tokens = tokensWithinLimit(text);
    std::erase_if(tokens, [](const Token& token) { return token.kind != Token::Kind::Number; });
    return tokens;
}

int valueOf(const Token& number) {
    TokenReader reader(number.text);
    return Expression::parse(reader, {}).evaluate({});
}

std::string withReplaced(std::string text, TextPlace place, std::string_view replacement) {
    const std::size_t start = byteOffset(text, place.column - 1);
    const std::size_t end = byteOffset(text, place.column - 1 + place.length);
    return text.replace(start, end - start, replacement);
}

} // namespace frostline
