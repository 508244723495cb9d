#pragma once

#include "core/effects/action.h"
#include "core/effects/tokens.h"

#include <optional>
#include <string>
#include <vector>

namespace frostline {

// Finding and replacing parts of effect text. It goes by token, so it works on text with a fault.

/// An id in effect text.
struct Mention {
    std::string id;
    /// Without any `$`.
    TextPlace place;
    /// The action that it follows; absent for a `$name`.
    std::optional<Action> action;
};

// Both are in the order of the text, and empty for text that is too long.
std::vector<Mention> mentionsIn(std::string_view text);
std::vector<Token> numbersIn(std::string_view text);

/// A number token's value, up to `Expression::limit`.
int valueOf(const Token& number);

std::string withReplaced(std::string text, TextPlace place, std::string_view replacement);

} // namespace frostline
