#pragma once

#include "core/effects/dotted_condition.h"
#include "core/effects/expression.h"
#include "core/lab/search/search_names.h"

namespace frostline {

/// An expression of the effect grammar over `searchNames`. It holds unless it comes to 0.
class SeedCondition {
public:
    /// A problem has the code `bad_condition`, and the column of the first fault.
    static Result<SeedCondition> parse(std::string_view text, const Ruleset& rules,
                                       SearchKind kind);

    /// The names that it uses, each once, in the order of the text.
    const std::vector<SearchName>& names() const { return names_; }

    /// The values of `names` if it holds. The metrics must be of the kind that it was parsed for.
    template <class Metrics>
    std::optional<std::vector<int>> match(const Metrics& metrics) const {
        std::vector<int> values;
        for (const SearchName& name : names_) {
            values.push_back(name.valueIn(metrics));
        }
        std::span<const int> counters;
        if constexpr (requires { metrics.end; }) {
            counters = {metrics.end.hero.counters.data(), metrics.end.hero.counters.size()};
        }
        return expression_.evaluate(values, counters) != 0 ? std::optional(std::move(values))
                                                           : std::nullopt;
    }

private:
    Expression expression_;
    std::vector<SearchName> names_;
};

} // namespace frostline
