#include "editor/text/effect_rate.h"

#include <set>

namespace frostline {
namespace {

using Operator = Expression::Operator;
using Term = Expression::Term;

/// How a term depends on the unknowns.
enum class Shape { Constant, Linear, Other };

Shape shapeOf(const Expression& amount, const Term& term, const KnownValues& known) {
    const auto operand = [&](int place) { return shapeOf(amount, amount.terms()[place], known); };
    const auto ifConstant = [](Shape shape) {
        return shape == Shape::Constant ? shape : Shape::Other;
    };
    switch (term.what) {
    case Operator::Number:
        return Shape::Constant;
    case Operator::Variable:
        return known.contains(static_cast<Variable>(term.value)) ? Shape::Constant : Shape::Linear;
    case Operator::Negate:
        return operand(term.left);
    case Operator::Not:
    case Operator::Abs:
        return ifConstant(operand(term.left));
    default:
        break;
    }
    const Shape left = operand(term.left);
    const Shape right = operand(term.right);
    const bool isScaling =
        term.what == Operator::Multiply && std::min(left, right) == Shape::Constant;
    const bool keepsShape =
        isScaling || term.what == Operator::Add || term.what == Operator::Subtract;
    return keepsShape ? std::max(left, right) : ifConstant(std::max(left, right));
}

std::set<Variable> unknownsOf(const Expression& amount, const KnownValues& known) {
    std::set<Variable> unknowns;
    for (const Term& term : amount.terms()) {
        if (term.what == Operator::Variable && !known.contains(static_cast<Variable>(term.value))) {
            unknowns.insert(static_cast<Variable>(term.value));
        }
    }
    return unknowns;
}

bool isZero(const Term& term) {
    return term.what == Operator::Number && term.value == 0;
}

/// The `x` of `max(0, x)`, and otherwise the whole.
const Term& withoutFloor(const Expression& amount) {
    const Term& whole = amount.terms().back();
    if (whole.what != Operator::Max) {
        return whole;
    }
    const Term& left = amount.terms()[whole.left];
    const Term& right = amount.terms()[whole.right];
    if (isZero(left)) {
        return right;
    }
    return isZero(right) ? left : whole;
}

/// The `n` of `variable / n`, and otherwise 0.
int divisorOf(const Expression& amount) {
    const std::vector<Term>& terms = amount.terms();
    const Term& whole = terms.back();
    const bool isShare = whole.what == Operator::Divide &&
                         terms[whole.left].what == Operator::Variable &&
                         terms[whole.right].what == Operator::Number;
    return isShare ? terms[whole.right].value : 0;
}

} // namespace

std::optional<EffectRate> rateOf(const Expression& amount, const KnownValues& known) {
    if (std::ranges::any_of(amount.terms(), [](const Term& term) {
            return term.what == Operator::Counter || term.what == Operator::Name;
        })) {
        return std::nullopt;
    }
    Variables variables;
    for (const auto& [variable, value] : known) {
        variables[variable] = value;
    }
    const int base = amount.evaluate(variables.values());
    const std::set<Variable> unknowns = unknownsOf(amount, known);
    if (unknowns.empty()) {
        return EffectRate{.base = std::clamp(base, 0, maxAmount)};
    }
    if (unknowns.size() > 1) {
        return std::nullopt;
    }
    const Variable variable = *unknowns.begin();
    if (const int divisor = divisorOf(amount); divisor > 0) {
        return EffectRate{.variable = variable, .step = 1, .per = divisor};
    }
    // A floor changes nothing, as no amount is below 0, but it hides the step unless the base is
    // above it.
    const Term& term = base > 0 ? withoutFloor(amount) : amount.terms().back();
    if (shapeOf(amount, term, known) != Shape::Linear || std::abs(base) > maxAmount) {
        return std::nullopt;
    }
    variables[variable] = 1;
    return EffectRate{base, variable, amount.evaluate(variables.values()) - base};
}

} // namespace frostline
