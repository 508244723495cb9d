#include "editor/text/expression_text.h"

#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

using Operator = Expression::Operator;

struct ExpressionText {
    Q_DECLARE_TR_FUNCTIONS(ExpressionText)
};

/// How tightly a phrase holds together, which decides where it needs brackets.
enum class Binding { Or, And, Not, Comparison, Sum, Product, Sign, Whole };

struct Phrase {
    QString words;
    Binding binding = Binding::Whole;

    QString boundAtLeast(Binding needed) const {
        return binding < needed ? '(' + words + ')' : words;
    }
};

QString valueOrName(Variable variable, const KnownValues& known) {
    return known.contains(variable) ? QString::number(known.at(variable)) : labelText(variable);
}

Phrase asTruth(const Phrase& phrase) {
    return phrase.binding <= Binding::Comparison
               ? phrase
               : Phrase{phrase.words + QStringLiteral(" ≠ 0"), Binding::Comparison};
}

Phrase limited(Operator what, const Phrase& value, const Phrase& limit) {
    return {(what == Operator::Min ? ExpressionText::tr("(%1, at most %2)")
                                   : ExpressionText::tr("(%1, at least %2)"))
                .arg(value.words, limit.words)};
}

Phrase infix(Operator what, const Phrase& left, const Phrase& right) {
    if (what == Operator::Or) {
        return {ExpressionText::tr("%1 or %2").arg(asTruth(left).words, asTruth(right).words),
                Binding::Or};
    }
    if (what == Operator::And) {
        return {ExpressionText::tr("%1 and %2")
                    .arg(asTruth(left).boundAtLeast(Binding::And),
                         asTruth(right).boundAtLeast(Binding::And)),
                Binding::And};
    }
    struct Infix {
        Operator what;
        char16_t symbol;
        Binding own;
        Binding left;
        Binding right;
    };
    using enum Binding;
    static constexpr Infix signs[] = {{Operator::Add, u'+', Sum, Sum, Sum},
                                      {Operator::Subtract, u'−', Sum, Sum, Product},
                                      {Operator::Multiply, u'×', Product, Product, Sign},
                                      {Operator::Divide, u'÷', Product, Product, Sign},
                                      {Operator::Less, u'<', Comparison, Sum, Sum},
                                      {Operator::LessOrEqual, u'≤', Comparison, Sum, Sum},
                                      {Operator::Greater, u'>', Comparison, Sum, Sum},
                                      {Operator::GreaterOrEqual, u'≥', Comparison, Sum, Sum},
                                      {Operator::Equal, u'=', Comparison, Sum, Sum},
                                      {Operator::NotEqual, u'≠', Comparison, Sum, Sum}};
    const Infix& sign = *std::ranges::find(signs, what, &Infix::what);
    return {left.boundAtLeast(sign.left) + ' ' + QChar(sign.symbol) + ' ' +
                right.boundAtLeast(sign.right),
            sign.own};
}

Phrase phraseOf(const Expression& expression, const Expression::Term& term,
                const KnownValues& known, const EntityNames& names) {
    const auto operand = [&](int place) {
        return phraseOf(expression, expression.terms()[place], known, names);
    };
    switch (term.what) {
    case Operator::Number:
        return {QString::number(term.value)};
    case Operator::Variable:
        return {valueOrName(static_cast<Variable>(term.value), known)};
    case Operator::Name:
    case Operator::Counter:
        return {nameBy(names, {"counters", term.name})};
    case Operator::Negate:
        return {u'−' + operand(term.left).boundAtLeast(Binding::Whole), Binding::Sign};
    case Operator::Not:
        return {ExpressionText::tr("not (%1)").arg(asTruth(operand(term.left)).words),
                Binding::Not};
    case Operator::Abs:
        return {'|' + operand(term.left).words + '|'};
    case Operator::Min:
    case Operator::Max:
        // A plain number reads best as the limit, which comes second.
        return expression.terms()[term.left].what == Operator::Number
                   ? limited(term.what, operand(term.right), operand(term.left))
                   : limited(term.what, operand(term.left), operand(term.right));
    default:
        return infix(term.what, operand(term.left), operand(term.right));
    }
}

} // namespace

QString nameBy(const EntityNames& names, const Path& entity) {
    return names ? names(entity) : toQt(entity.back()).replace('_', ' ');
}

QString formulaInWords(const Expression& amount, const KnownValues& known,
                       const EntityNames& names) {
    const Phrase phrase = phraseOf(amount, amount.terms().back(), known, names);
    const bool standsClear = phrase.binding >= Binding::Sum && !phrase.words[0].isLetter();
    return standsClear ? phrase.words : '(' + phrase.words + ')';
}

QString conditionInWords(const Expression& condition, const EntityNames& names) {
    return asTruth(phraseOf(condition, condition.terms().back(), {}, names)).words;
}

} // namespace frostline
