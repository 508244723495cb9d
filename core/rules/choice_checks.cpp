#include "core/rules/choice_checks.h"

#include "core/rules/effect_names.h"
#include "core/rules/ruleset.h"
#include "core/rules/table_weights.h"

#include <set>

namespace frostline {
namespace {

using Operator = Expression::Operator;
using Term = Expression::Term;

constexpr std::string_view neverTaken = "option_never_taken";
constexpr ProblemKind noOptions{
    "empty_choice", FROSTLINE_TR("Nothing in it has a weight above 0, so it is never shown."),
    Severity::Warning};
constexpr ProblemKind tooManyOptions{"out_of_range",
                                     FROSTLINE_TR("The choices have more than %1 options in all.")};
constexpr ProblemKind noCurrency{"no_currency",
                                 FROSTLINE_TR("It has a price, so the choice needs a currency.")};
constexpr ProblemKind neverDrawn{
    neverTaken, FROSTLINE_TR("Its weight is 0 at every depth, so it never comes up."),
    Severity::Warning};
constexpr ProblemKind neverHolds{
    neverTaken, FROSTLINE_TR("This condition can never hold, so the option can never be taken."),
    Severity::Warning};
constexpr ProblemKind neverHoldsFor{neverTaken,
                                    FROSTLINE_TR("This can never hold, since “%1” is always from "
                                                 "%2 to %3. So the option can never be taken."),
                                    Severity::Warning};
constexpr ProblemKind neverEnough{
    neverTaken, FROSTLINE_TR("It can never be taken: “%1” starts at %2, and nothing gains any."),
    Severity::Warning};
constexpr ProblemKind notOnOffer{
    neverTaken, FROSTLINE_TR("“%1” has a price, but is not in the table, so it is never on offer."),
    Severity::Warning};
constexpr ProblemKind paidTwice{
    "paid_twice",
    FROSTLINE_TR("The price is paid before the effects run, so this spends “%1” a second time."),
    Severity::Warning};

/// The values that a variable or a counter can have while a choice is open.
struct Unknown {
    Operator what = Operator::Variable;
    int index = 0;
    std::string name;
    int low = 0;
    int high = 0;
};

/// The parts that `and` joins.
void addConjuncts(const Expression& whole, const Term& term, std::vector<const Term*>& parts) {
    if (term.what == Operator::And) {
        addConjuncts(whole, whole.terms()[term.left], parts);
        addConjuncts(whole, whole.terms()[term.right], parts);
    } else {
        parts.push_back(&term);
    }
}

/// Whether the term reads nothing that can vary, except perhaps `unknown`.
bool readsOnly(const Expression& whole, const Term& term, const Unknown& unknown) {
    if (term.what <= Operator::Counter) {
        return term.what == Operator::Number ||
               (term.what == unknown.what && term.value == unknown.index);
    }
    return readsOnly(whole, whole.terms()[term.left], unknown) &&
           (term.what <= Operator::Abs || readsOnly(whole, whole.terms()[term.right], unknown));
}

/// Whether some value of the unknown meets all the parts of the condition that read nothing else.
bool canMeet(const Expression& condition, const Unknown& unknown) {
    std::vector<const Term*> parts;
    addConjuncts(condition, condition.terms().back(), parts);
    std::erase_if(parts, [&](const Term* part) { return !readsOnly(condition, *part, unknown); });
    std::vector<int> values(unknown.index + 1);
    for (values.back() = unknown.low; values.back() <= unknown.high; ++values.back()) {
        if (std::ranges::all_of(parts, [&](const Term* part) {
                return condition.valueOf(*part, values, values) != 0;
            })) {
            return true;
        }
    }
    return false;
}

class ChoiceChecks {
public:
    ChoiceChecks(const Project& project, const std::vector<Reference>& references)
        : project_(project), references_(references), names_(project) {
        for (const auto& [id, zone] : project.zones) {
            lastDepth_ = std::clamp(zone->lastDepth, lastDepth_, maxDepth);
        }
        for (const Reference& use : references) {
            if (use.action == Action::Gain || use.action == Action::Spend) {
                (use.action == Action::Gain ? gained_ : spent_).insert(use.id);
            }
        }
        for (const auto& [id, choice] : project.choices) {
            spent_.insert(choice->currency);
        }
    }

    Problems run() {
        std::size_t options = 0;
        for (const auto& [id, choice] : project_.choices) {
            check(*choice, {"choices", id});
            options += choice->options.size() +
                       idsListedIn(project_, choice->pages.table, TableOf::Pages).size() +
                       idsListedIn(project_, choice->items.table, TableOf::Items).size();
            if (options > maxOptions) {
                report(tooManyOptions, {"choices", id}, {std::to_string(maxOptions)});
            }
        }
        return problems_;
    }

private:
    void report(const ProblemKind& kind, Path path, std::vector<std::string> arguments = {}) {
        problems_.push_back({kind, std::move(path), std::move(arguments)});
    }

    /// The least and the greatest, over all depths.
    std::pair<int, int> extremesOf(const Curve& curve) const {
        std::pair extremes(curve.at(1), curve.at(1));
        for (int depth = 2; depth <= lastDepth_; ++depth) {
            extremes = {std::min(extremes.first, curve.at(depth)),
                        std::max(extremes.second, curve.at(depth))};
        }
        return extremes;
    }

    void check(const Choice& choice, const Path& path) {
        bool showsAny = false;
        for (const auto& [id, option] : choice.options) {
            const Path place = path / "options" / id;
            if (extremesOf(option->weight).second > 0) {
                showsAny = true;
            } else {
                report(neverDrawn, place / "weight");
            }
            checkPrice(choice, option->price, place / "price");
            checkCondition(option->condition, place / "if");
            checkPaidOnce(choice, *option, place / "effects");
        }
        for (const auto& [key, stock] :
             {std::pair{"pages", &choice.pages}, {"items", &choice.items}}) {
            for (const auto& [id, weight] : stock->table) {
                showsAny = showsAny || extremesOf(*weight).second > 0;
            }
            checkPrice(choice, stock->table.empty() ? Curve() : stock->price, path / key / "price");
            const std::set<std::string> listed = idsListedIn(
                project_, stock->table, stock == &choice.pages ? TableOf::Pages : TableOf::Items);
            for (const auto& [id, price] : stock->prices) {
                checkPrice(choice, Curve(*price), path / key / "prices" / id);
                if (!listed.contains(id)) {
                    report(notOnOffer, path / key / "prices" / id, {id});
                }
            }
        }
        if (!showsAny) {
            report(noOptions, path / "options");
        }
    }

    void checkPrice(const Choice& choice, const Curve& price, const Path& path) {
        const auto [least, most] = extremesOf(price);
        const auto counter = project_.counters.find(choice.currency);
        if (most > 0 && choice.currency.empty()) {
            report(noCurrency, path);
        } else if (counter && least > counter->start && !gained_.contains(choice.currency)) {
            report(neverEnough, path, {choice.currency, std::to_string(counter->start)});
        }
    }

    void checkPaidOnce(const Choice& choice, const Option& option, const Path& effects) {
        const auto spendsIt = [&](const Reference& use) {
            return use.action == Action::Spend && use.id == choice.currency && use.path == effects;
        };
        if (option.price != Curve(0) && std::ranges::any_of(references_, spendsIt)) {
            report(paidTwice, effects, {choice.currency});
        }
    }

    Unknown unknownOf(const Term& term) const {
        if (term.what == Operator::Counter) {
            const int start = std::clamp(project_.counters.find(term.name)->start, 0, maxAmount);
            return {term.what, term.value, term.name, spent_.contains(term.name) ? 0 : start,
                    gained_.contains(term.name) ? maxAmount : start};
        }
        const auto variable = static_cast<Variable>(term.value);
        const auto within = [&](int low, int high) {
            return Unknown{term.what, term.value, std::string(keyOf(variable)), low, high};
        };
        const int fullHp = std::clamp(project_.player.hp, 1, maxAmount);
        switch (variable) {
        case Variable::Attack:
        case Variable::Wave:
            return within(0, maxAmount);
        case Variable::Hp:
            return within(1, fullHp);
        case Variable::MaxHp:
            return within(fullHp, fullHp);
        case Variable::Depth:
            return within(1, lastDepth_);
        case Variable::Ice:
            return within(0, maxBoardSize * maxBoardSize);
        default:
            return within(0, 0);
        }
    }

    void reportNeverHolding(const Unknown& unknown, const Path& path) {
        if (unknown.what == Operator::Counter && !gained_.contains(unknown.name)) {
            report(neverEnough, path, {unknown.name, std::to_string(unknown.high)});
        } else if (unknown.low == 0 && unknown.high == maxAmount) {
            report(neverHolds, path);
        } else {
            report(neverHoldsFor, path,
                   {unknown.name, std::to_string(unknown.low), std::to_string(unknown.high)});
        }
    }

    void checkCondition(const std::string& text, const Path& path) {
        const Result<Effects> parsed = parseCondition(text);
        if (!parsed || parsed->empty()) {
            return;
        }
        const Expression condition = *names_.resolved(*parsed).front().condition;
        if (!canMeet(condition, {Operator::Number})) {
            report(neverHolds, path);
            return;
        }
        for (const Term& term : condition.terms()) {
            if (term.what != Operator::Variable && term.what != Operator::Counter) {
                continue;
            }
            if (const Unknown unknown = unknownOf(term); !canMeet(condition, unknown)) {
                reportNeverHolding(unknown, path);
                return;
            }
        }
    }

    const Project& project_;
    const std::vector<Reference>& references_;
    NameResolver names_;
    int lastDepth_ = 1;
    /// The counters that anything raises, and lowers.
    std::set<std::string> gained_;
    std::set<std::string> spent_;
    Problems problems_;
};

} // namespace

Problems choiceProblems(const Project& project, const std::vector<Reference>& references) {
    return ChoiceChecks(project, references).run();
}

} // namespace frostline
