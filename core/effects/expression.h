#pragma once

#include "core/effects/tokens.h"

#include <cstdint>
#include <span>
#include <vector>

namespace frostline {

/// Integer arithmetic and logic over named variables. True is 1 and false is 0.
class Expression {
public:
    /// Every intermediate result is held within plus and minus this, so nothing overflows.
    static constexpr int limit = 1'000'000'000;

    enum class Operator : std::uint8_t {
        Number,
        Variable,
        /// A `$name` that is not resolved, and reads 0.
        Name,
        Counter,
        Negate,
        Not,
        Abs,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        And,
        Or
    };

    struct Term {
        Operator what = Operator::Number;
        /// The number, the variable's place among the names, or the counter's among the counters.
        int value = 0;
        /// Operands, as places in `terms()`.
        int left = 0;
        int right = 0;
        /// Where a variable or a `$name` stands in the text.
        TextPlace place;
        /// The id in a `$name`.
        std::string name;
    };

    explicit Expression(int number = 0) : terms_{{.value = number}} {}

    /// Reads as far as an expression goes. A fault is left in `reader`.
    static Expression parse(TokenReader& reader, std::span<const EnumName> variables);

    /// `variables` are in the order of the names given to `parse`.
    int evaluate(std::span<const int> variables, std::span<const int> counters = {}) const {
        return valueOf(terms_.back(), variables, counters);
    }
    /// The same for one of its terms. A counter that is not given reads 0.
    int valueOf(const Term& term, std::span<const int> variables,
                std::span<const int> counters) const {
        return term.what == Operator::Number     ? term.value
               : term.what == Operator::Variable ? variables[term.value]
                                                 : resultOf(term, variables, counters);
    }
    /// Calls `resolve(Term&)` for each `$name`, to make it a Number or a Counter.
    template <class Resolve>
    void resolveNames(Resolve resolve) {
        for (Term& term : terms_) {
            if (term.what == Operator::Name) {
                resolve(term);
            }
        }
    }
    bool isNumber() const { return terms_.back().what == Operator::Number; }
    /// Whether it names the variable that has this place among the names.
    bool reads(int variable) const;

    /// Operands come before their operator; the last term is the whole expression.
    const std::vector<Term>& terms() const { return terms_; }

private:
    int resultOf(const Term& operation, std::span<const int> variables,
                 std::span<const int> counters) const;

    std::vector<Term> terms_;
};

/// The words that expressions use besides variables.
std::vector<std::string> expressionWords();

} // namespace frostline
