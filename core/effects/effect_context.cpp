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
constexpr ProblemKind enemyOnly{"effect_not_allowed",
                                FROSTLINE_TR("“%1” works only in an enemy's Intents and traits.")};
constexpr ProblemKind onlyInBattle{
    "effect_not_allowed",
    FROSTLINE_TR("“%1” works only in battle, and no object is set off there.")};
constexpr ProblemKind neverInBattle{
    "effect_not_allowed",
    FROSTLINE_TR("“%1” does nothing in battle, and these effects run only there.")};
constexpr ProblemKind impossibleTarget{"effect_not_allowed",
                                       FROSTLINE_TR("“%1” cannot go to “%2” here.")};

bool canAim(Action action, Target target, EffectContext context) {
    const bool byEnemy = isEnemySide(context);
    if (target == Target::Allies) {
        return affectsActors(action) && (byEnemy || context == EffectContext::Anywhere);
    }
    if (byEnemy && target == Target::Crossed) {
        return false;
    }
    if (affectsActors(action) || takesName(action)) {
        return affectsActors(action);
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
            return problemAt(term.place, isEnemySide(context) ? hiddenFromEnemies : gemsOnly,
                             keyOf(variable));
        }
    }
    return std::nullopt;
}

std::optional<Problem> contextProblem(const Effect& effect, EffectContext context) {
    if (!canWork(effect.action, context)) {
        const bool isForEnemies = infoOf(effect.action).usableBy == UsableBy::Enemy;
        return problemAt(effect.place,
                         isForEnemies                       ? enemyOnly
                         : isEnemySide(context)             ? playerOnly
                         : context == EffectContext::Object ? onlyInBattle
                                                            : neverInBattle,
                         keyOf(effect.action));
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
    const ActionInfo& info = infoOf(action);
    if (isEnemySide(context)) {
        return info.usableBy != UsableBy::Player &&
               (action != Action::Become || context == EffectContext::Enemy);
    }
    if (context == EffectContext::Object) {
        return action != Action::Become && info.domain != Domain::Battle;
    }
    return info.usableBy != UsableBy::Enemy &&
           (info.domain != Domain::Floor || context == EffectContext::Anywhere);
}

bool canWork(Variable variable, EffectContext context) {
    if (variable >= Variable::Tiles) {
        return context == EffectContext::Gem;
    }
    return variable < Variable::Round || !isEnemySide(context);
}

Result<Effects> checkedEffects(std::string_view text, EffectContext context) {
    Result<Effects> effects =
        context == EffectContext::Condition ? parseCondition(text) : parseEffects(text);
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
