#include "core/effects/expression.h"

#include "core/base/arithmetic.h"
#include "core/base/words.h"

#include <algorithm>
#include <utility>

namespace frostline {
namespace {

using Operator = Expression::Operator;
using Term = Expression::Term;

constexpr ProblemKind unknownVariable{"bad_effect", FROSTLINE_TR("There is no variable “%1”.")};
constexpr ProblemKind tooFewValues{
    "bad_effect", FROSTLINE_TR("“%1” needs two or more values, separated by commas.")};

constexpr ProblemKind chainedComparison{
    "bad_effect",
    FROSTLINE_TR("Comparisons cannot be chained. Join two with “and”, as in 1 < a and a < 3.")};

enum Binding { OrBinding, AndBinding, ComparisonBinding, SumBinding, ProductBinding, SignBinding };

struct Infix {
    std::string_view text;
    Operator what;
    int binding;
};

constexpr Infix infixes[] = {
    {"or", Operator::Or, OrBinding},
    {"and", Operator::And, AndBinding},
    {"<", Operator::Less, ComparisonBinding},
    {"<=", Operator::LessOrEqual, ComparisonBinding},
    {">", Operator::Greater, ComparisonBinding},
    {">=", Operator::GreaterOrEqual, ComparisonBinding},
    {"==", Operator::Equal, ComparisonBinding},
    {"=", Operator::Equal, ComparisonBinding},
    {"!=", Operator::NotEqual, ComparisonBinding},
    {"+", Operator::Add, SumBinding},
    {"-", Operator::Subtract, SumBinding},
    {"*", Operator::Multiply, ProductBinding},
    {"/", Operator::Divide, ProductBinding},
};

int withinLimit(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, -Expression::limit, Expression::limit));
}

/// Each function reads one construct and returns the place of its term.
class Parser {
public:
    Parser(TokenReader& reader, std::span<const EnumName> variables, std::vector<Term>& terms)
        : reader_(reader), variables_(variables), terms_(terms) {}

    int expression(int weakestBinding = OrBinding) {
        int left = operand();
        for (bool hasCompared = false;;) {
            const auto* infix = std::ranges::find(infixes, reader_.peek().text, &Infix::text);
            if (infix == std::end(infixes) || infix->binding < weakestBinding) {
                return left;
            }
            const Token& sign = reader_.take();
            if (std::exchange(hasCompared, infix->binding == ComparisonBinding) && hasCompared) {
                reader_.fail(chainedComparison, sign);
            }
            const int right = expression(infix->binding + 1);
            left = add({.what = infix->what, .left = left, .right = right});
        }
    }

private:
    int operand() {
        if (reader_.accept("not")) {
            return unary(Operator::Not, expression(ComparisonBinding));
        }
        if (reader_.accept("-")) {
            return unary(Operator::Negate, expression(SignBinding));
        }
        if (reader_.accept("abs")) {
            return unary(Operator::Abs, bracketed());
        }
        const Token& next = reader_.peek();
        if (next.text == "min" || next.text == "max") {
            return extreme();
        }
        if (next.kind == Token::Kind::Number) {
            return number();
        }
        if (next.kind == Token::Kind::Name) {
            reader_.take();
            return add({.what = Operator::Name, .place = next.place, .name = next.text.substr(1)});
        }
        return next.kind == Token::Kind::Word ? variable() : bracketed();
    }

    int bracketed() {
        if (!expect("(")) {
            return add({});
        }
        const int inside = expression();
        expect(")");
        return inside;
    }

    int extreme() {
        const Token& name = reader_.take();
        const Operator what = name.text == "min" ? Operator::Min : Operator::Max;
        expect("(");
        int result = expression();
        if (reader_.peek().text == ")") {
            reader_.fail(tooFewValues, name);
        }
        while (reader_.accept(",")) {
            const int next = expression();
            result = add({.what = what, .left = result, .right = next});
        }
        expect(")");
        return result;
    }

    int number() {
        int value = 0;
        for (const char digit : reader_.take().text) {
            value = withinLimit(std::int64_t{value} * 10 + (digit - '0'));
        }
        return add({.value = value});
    }

    int variable() {
        const Token& name = reader_.take();
        const auto index = indexOfKey(variables_, name.text);
        if (!index) {
            reader_.fail(unknownVariable, name, nearestWord(name.text, keysOf(variables_)));
        }
        return add({.what = Operator::Variable,
                    .value = static_cast<int>(index.value_or(0)),
                    .place = name.place});
    }

    bool expect(std::string_view symbol) {
        const bool found = reader_.accept(symbol);
        if (!found) {
            reader_.failHere();
        }
        return found;
    }

    int unary(Operator what, int operand) { return add({.what = what, .left = operand}); }

    int add(const Term& term) {
        terms_.push_back(term);
        return static_cast<int>(terms_.size()) - 1;
    }

    TokenReader& reader_;
    std::span<const EnumName> variables_;
    std::vector<Term>& terms_;
};

std::int64_t combine(Operator what, std::int64_t left, std::int64_t right) {
    switch (what) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        return divideDown(left, right);
    case Operator::Min:
        return std::min(left, right);
    case Operator::Max:
        return std::max(left, right);
    case Operator::Less:
        return left < right;
    case Operator::LessOrEqual:
        return left <= right;
    case Operator::Greater:
        return left > right;
    case Operator::GreaterOrEqual:
        return left >= right;
    case Operator::Equal:
        return left == right;
    case Operator::NotEqual:
        return left != right;
    case Operator::And:
        return left != 0 && right != 0;
    default:
        return left != 0 || right != 0;
    }
}

} // namespace

Expression Expression::parse(TokenReader& reader, std::span<const EnumName> variables) {
    Expression expression;
    expression.terms_.clear();
    Parser(reader, variables, expression.terms_).expression();
    return expression;
}

bool Expression::reads(int variable) const {
    return std::ranges::any_of(terms_, [variable](const Term& term) {
        return term.what == Operator::Variable && term.value == variable;
    });
}

int Expression::resultOf(const Term& operation, std::span<const int> variables,
                         std::span<const int> counters) const {
    if (operation.what <= Operator::Counter) {
        return operation.what == Operator::Counter && operation.value < std::ssize(counters)
                   ? counters[operation.value]
                   : 0;
    }
    const int left = valueOf(terms_[operation.left], variables, counters);
    switch (operation.what) {
    case Operator::Negate:
        return -left;
    case Operator::Not:
        return left == 0 ? 1 : 0;
    case Operator::Abs:
        return std::abs(left);
    default:
        return withinLimit(
            combine(operation.what, left, valueOf(terms_[operation.right], variables, counters)));
    }
}

std::vector<std::string> expressionWords() {
    return {"and", "or", "not", "min", "max", "abs"};
}

} // namespace frostline
