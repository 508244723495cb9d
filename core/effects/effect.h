#pragma once

#include "core/base/id.h"
#include "core/effects/expression.h"
#include "core/effects/vocabulary.h"

#include <algorithm>
#include <optional>

namespace frostline {

inline constexpr int maxEffectLength = 1000;
inline constexpr int maxAmount = 9999;

/// One step of what a page, an Intent or a trait does, as it was written.
struct Effect {
    Action action = Action::Damage;
    /// The status as written, if any, and what compiling the project resolves it to.
    Token statusName;
    std::optional<StatusId> status;
    Expression amount{1};
    /// Absent where the action's natural default applies.
    std::optional<Target> target;
    std::optional<Expression> condition;
    TextPlace place;
};

using Effects = std::vector<Effect>;

/// Reads effect text. A problem has the column and length of the fault, and no path.
Result<Effects> parseEffects(std::string_view text);

/// Where an effect goes, by its `to` or else its action's default.
inline Target targetOf(const Effect& effect) {
    return effect.target.value_or(infoOf(effect.action).target);
}

inline bool affectsActors(Action action) {
    return infoOf(action).domain == Domain::Actors;
}

inline bool hasAmount(Action action) {
    return infoOf(action).amount != Argument::None;
}

inline bool takesStatus(Action action) {
    return infoOf(action).status != Argument::None;
}

/// Whether the token could be the id of a status: a word that the grammar does not use.
bool isStatusName(const Token& token);

/// Whether the effect's amount or condition names the variable.
bool reads(const Effect& effect, Variable variable);

/// The effect's amount, from 0 to `maxAmount`; nothing if its condition is false.
inline std::optional<int> settledAmount(const Effect& effect, const Variables& variables) {
    if (effect.condition && effect.condition->evaluate(variables.values()) == 0) {
        return std::nullopt;
    }
    return std::clamp(effect.amount.evaluate(variables.values()), 0, maxAmount);
}

} // namespace frostline
