#include "core/effects/effect_context.h"

namespace frostline {
namespace {

constexpr ProblemKind hiddenFromEnemies{
    "effect_not_allowed",
    FROSTLINE_TR("An enemy cannot read “%1”: it belongs to the player's side, of which "
                 "enemies know only the marker.")};
constexpr ProblemKind gemsOnly{"effect_not_allowed",
                               FROSTLINE_TR("“%1” has a value only in a gem's effects.")};
constexpr ProblemKind playerOnly{
    "effect_not_allowed", FROSTLINE_TR("An enemy cannot use “%1”: it works only for the player.")};
constexpr ProblemKind neverInBattle{
    "effect_not_allowed",
    FROSTLINE_TR("“%1” does nothing in battle, and these effects run only there.")};
constexpr ProblemKind impossibleTarget{"effect_not_allowed",
                                       FROSTLINE_TR("“%1” cannot go to “%2” here.")};

bool canAim(Action action, Target target, EffectContext context) {
    const bool byEnemy = context == EffectContext::Enemy;
    if (byEnemy && target == Target::Crossed) {
        return false;
    }
    if (affectsActors(action)) {
        return true;
    }
    const bool atPlayer = byEnemy ? target != Target::Self : target == Target::Self;
    return atPlayer == (infoOf(action).target == Target::Self);
}

Problem problemAt(TextPlace place, const ProblemKind& kind, std::string_view word) {
    return {.kind = kind, .arguments = {std::string(word)}, .place = place};
}

std::optional<Problem> variableProblem(const Expression& expression, EffectContext context) {
    for (const Expression::Term& term : expression.terms()) {
        const auto variable = static_cast<Variable>(term.value);
        if (term.what == Expression::Operator::Variable && !canWork(variable, context)) {
            const bool byEnemy = context == EffectContext::Enemy;
            return problemAt(term.place, byEnemy ? hiddenFromEnemies : gemsOnly, keyOf(variable));
        }
    }
    return std::nullopt;
}

std::optional<Problem> contextProblem(const Effect& effect, EffectContext context) {
    if (!canWork(effect.action, context)) {
        const bool byEnemy = context == EffectContext::Enemy;
        return problemAt(effect.place, byEnemy ? playerOnly : neverInBattle, keyOf(effect.action));
    }
    if (effect.target && !canAim(effect.action, *effect.target, context)) {
        Problem problem = problemAt(effect.place, impossibleTarget, keyOf(effect.action));
        problem.arguments.emplace_back(keyOf(*effect.target));
        return problem;
    }
    if (auto problem = variableProblem(effect.amount, context)) {
        return problem;
    }
    return effect.condition ? variableProblem(*effect.condition, context) : std::nullopt;
}

} // namespace

bool canWork(Action action, EffectContext context) {
    if (context == EffectContext::Enemy) {
        return infoOf(action).usableBy == UsableBy::Anyone;
    }
    return infoOf(action).domain != Domain::Floor || context == EffectContext::Anywhere;
}

bool canWork(Variable variable, EffectContext context) {
    if (variable == Variable::Tiles || variable == Variable::Cascade) {
        return context == EffectContext::Gem;
    }
    return variable < Variable::Round || context != EffectContext::Enemy;
}

Result<Effects> checkedEffects(std::string_view text, EffectContext context) {
    Result<Effects> effects = parseEffects(text);
    if (!effects) {
        return effects;
    }
    for (const Effect& effect : *effects) {
        if (auto problem = contextProblem(effect, context)) {
            return *problem;
        }
    }
    return effects;
}

} // namespace frostline
