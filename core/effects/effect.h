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
    /// The id after the action, if any, as written.
    Token name;
    /// Its place in the action's table, once the project is compiled.
    std::optional<std::size_t> entry;
    Expression amount{1};
    /// Absent where the action's natural default applies.
    std::optional<Target> target;
    std::optional<Expression> condition;
    TextPlace place;

    template <class Key>
    Key named() const {
        return Key(*entry);
    }
};

using Effects = std::vector<Effect>;

/// Reads effect text. A problem has the column and length of the fault, and no path.
Result<Effects> parseEffects(std::string_view text);

/// Reads a bare expression, as the condition of an effect that does nothing. So it is checked,
/// compiled and put into words as effects are. Empty text gives no effect.
Result<Effects> parseCondition(std::string_view text);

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

inline bool takesName(Action action) {
    return !infoOf(action).names.table.empty();
}

inline bool takesStatus(Action action) {
    return action == Action::Status || action == Action::Cure;
}

/// Whether it is `damage` that goes to the other side.
inline bool hitsFoes(const Effect& effect) {
    return effect.action == Action::Damage && targetOf(effect) != Target::Self &&
           targetOf(effect) != Target::Allies;
}

/// Whether the token could be the id that follows the action.
bool isNameAfter(Action action, const Token& token);

/// Whether the effect's amount or condition names the variable.
bool reads(const Effect& effect, Variable variable);

/// The effect's amount, from 0 to `maxAmount`; nothing if its condition is false.
inline std::optional<int> settledAmount(const Effect& effect, const Variables& variables) {
    if (effect.condition &&
        effect.condition->evaluate(variables.values(), variables.counters) == 0) {
        return std::nullopt;
    }
    return std::clamp(effect.amount.evaluate(variables.values(), variables.counters), 0, maxAmount);
}

} // namespace frostline
