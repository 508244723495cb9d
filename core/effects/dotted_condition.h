#pragma once

#include "core/effects/expression.h"

#include <string_view>
#include <vector>

namespace frostline {

// Conditions on floors and runs: expressions whose names may have a dot, as in `enemy.rat`.

inline constexpr int maxConditionLength = 1000;
inline constexpr std::string_view badCondition = "bad_condition";

/// As `tokenise`, but a dot is part of a word.
std::vector<Token> conditionTokens(std::string_view text);

/// Whether the token is a word, and none of the grammar's.
bool isConditionName(const Token& token);

/// The first use of each name. Fails for text that is empty or too long.
Result<std::vector<Token>> namesInCondition(std::string_view text);

/// Its variables are the `namesInCondition`, in that order.
Result<Expression> parseDotted(std::string_view text, const std::vector<Token>& names);

} // namespace frostline
