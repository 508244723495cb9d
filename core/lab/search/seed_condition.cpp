#include "core/lab/search/seed_condition.h"

#include "core/base/words.h"
#include "core/rules/effect_names.h"

namespace frostline {
namespace {

constexpr ProblemKind unknownName{badCondition, FROSTLINE_TR("There is no name “%1”.")};
constexpr ProblemKind unknownMember{badCondition,
                                    FROSTLINE_TR("“%1” names nothing in this project.")};
constexpr ProblemKind onlyForRuns{
    badCondition, FROSTLINE_TR("“%1” is about a bot's run, and this is a search of floors. "
                               "Choose a bot (--bot) to use it.")};
constexpr ProblemKind onlyForFloors{
    badCondition, FROSTLINE_TR("“%1” is about a floor, and this is a search of bot runs. "
                               "Search floors to use it.")};

/// What follows the dot; all of a word that has none.
std::string idIn(const std::string& word) {
    return word.substr(word.find('.') + 1);
}

/// Within a family only the ids are compared, as the shared prefix would make any seem near.
std::string nearestName(const std::string& word, const std::vector<SearchName>& names) {
    const std::string family = searchKindOf(word) ? familyOf(word) : "";
    std::vector<std::string> candidates;
    for (const SearchName& name : names) {
        if (family.empty() && idIn(name.key) == word) {
            return name.key;
        }
        if (family.empty() || familyOf(name.key) == family) {
            candidates.push_back(family.empty() ? name.key : idIn(name.key));
        }
    }
    const std::string nearest = nearestWord(family.empty() ? word : idIn(word), candidates);
    return family.empty() || nearest.empty() ? nearest : family + '.' + nearest;
}

/// Why a word is none of the names for this kind of search.
Problem nameProblem(const Token& word, const std::vector<SearchName>& names, SearchKind kind) {
    const std::optional<SearchKind> ownKind = searchKindOf(word.text);
    if (ownKind && ownKind != kind) {
        return {.kind = kind == SearchKind::Floors ? onlyForRuns : onlyForFloors,
                .arguments = {word.text},
                .place = word.place};
    }
    return {.kind = ownKind ? unknownMember : unknownName,
            .arguments = {word.text},
            .suggestion = nearestName(word.text, names),
            .place = word.place};
}

Result<std::vector<SearchName>> namesAmong(const std::vector<Token>& words,
                                           const std::vector<SearchName>& known, SearchKind kind) {
    std::vector<SearchName> used;
    for (const Token& word : words) {
        const auto name = std::ranges::find(known, word.text, &SearchName::key);
        if (name == known.end()) {
            return nameProblem(word, known, kind);
        }
        used.push_back(*name);
    }
    return used;
}

} // namespace

Result<SeedCondition> SeedCondition::parse(std::string_view text, const Ruleset& rules,
                                           SearchKind kind) {
    const Result<std::vector<Token>> words = namesInCondition(text);
    const Result<std::vector<SearchName>> names =
        words ? namesAmong(*words, searchNames(rules, kind), kind) : words.problem();
    const Result<Expression> expression = names ? parseDotted(text, *words) : names.problem();
    if (!expression) {
        return expression.problem();
    }
    SeedCondition condition;
    condition.expression_ =
        NameResolver(rules.project).resolved({Effect{.amount = *expression}}).front().amount;
    for (const Expression::Term& term : condition.expression_.terms()) {
        if (term.what == Expression::Operator::Name ||
            (term.what == Expression::Operator::Counter && kind == SearchKind::Floors)) {
            return Problem{.kind = term.what == Expression::Operator::Name ? unknownMember
                                                                           : onlyForRuns,
                           .arguments = {'$' + term.name},
                           .place = term.place};
        }
    }
    condition.names_ = *names;
    return condition;
}

} // namespace frostline
