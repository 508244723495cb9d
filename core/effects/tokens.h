#pragma once

#include "core/base/problem.h"

#include <string>
#include <string_view>
#include <vector>

namespace frostline {

struct Token {
    /// A Name is `$` and the id of a constant or a counter.
    enum class Kind { Word, Name, Number, Symbol, End };

    Kind kind = Kind::End;
    /// In lower case, with full-width forms turned into ASCII.
    std::string text;
    TextPlace place;
};

/// Splits effect text into tokens, the last of kind End. Never fails: a character that the
/// grammar lacks is a Symbol for the parser to refuse.
std::vector<Token> tokenise(std::string_view text);

/// The parser's place in a text. It keeps the first problem, after which it stays at the end.
class TokenReader {
public:
    explicit TokenReader(std::string_view text) : tokens_(tokenise(text)) {}

    const Token& peek() const { return tokens_[next_]; }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    const Token& take();
    /// Takes the next token if it is `text`.
    bool accept(std::string_view text);

    void fail(const ProblemKind& kind, const Token& token, std::string suggestion = {});
    /// Fails at the next token, as one that cannot stand there.
    void failHere();
    const std::optional<Problem>& problem() const { return problem_; }

private:
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    std::optional<Problem> problem_;
};

} // namespace frostline
