#include "core/lab/search/seed_condition.h"

#include "core/base/words.h"
#include "core/rules/effect_names.h"

namespace frostline {
namespace {

constexpr std::string_view badCondition = "bad_condition";
constexpr ProblemKind emptyCondition{badCondition, FROSTLINE_TR("The condition is empty.")};
constexpr ProblemKind longCondition{
    badCondition, FROSTLINE_TR("A condition may have %2 characters, and this has %1.")};
constexpr ProblemKind misplacedWord{badCondition, FROSTLINE_TR("“%1” cannot stand here.")};
constexpr ProblemKind unknownName{badCondition, FROSTLINE_TR("There is no name “%1”.")};
constexpr ProblemKind unknownMember{badCondition,
                                    FROSTLINE_TR("“%1” names nothing in this project.")};
constexpr ProblemKind onlyForRuns{
    badCondition, FROSTLINE_TR("“%1” is about a bot's run, and this is a search of floors. "
                               "Choose a bot (--bot) to use it.")};
constexpr ProblemKind onlyForFloors{
    badCondition, FROSTLINE_TR("“%1” is about a floor, and this is a search of bot runs. "
                               "Search floors to use it.")};

/// The effect grammar has no dots, so its parser is shown underscores. No two names become one.
std::string withoutDots(std::string_view text) {
    std::string plain = fullWidthToAscii(text);
    std::ranges::replace(plain, '.', '_');
    return plain;
}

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

/// The names among the tokens, each once.
Result<std::vector<SearchName>> namesIn(const std::vector<Token>& tokens,
                                        const std::vector<SearchName>& known, SearchKind kind) {
    std::vector<SearchName> used;
    const std::vector<std::string> grammar = expressionWords();
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::Word || token.text.starts_with('.') ||
            std::ranges::count(grammar, token.text) > 0 ||
            std::ranges::count(used, token.text, &SearchName::key) > 0) {
            continue;
        }
        const auto name = std::ranges::find(known, token.text, &SearchName::key);
        if (name == known.end()) {
            return nameProblem(token, known, kind);
        }
        used.push_back(*name);
    }
    return used;
}

Result<Expression> expressionOver(const std::vector<SearchName>& names, std::string_view text,
                                  const std::vector<Token>& tokens) {
    std::vector<std::string> keys(names.size());
    std::vector<EnumName> variables;
    for (std::size_t index = 0; index < names.size(); ++index) {
        keys[index] = withoutDots(names[index].key);
        variables.push_back({keys[index]});
    }
    TokenReader reader(withoutDots(text));
    Expression expression = Expression::parse(reader, variables);
    if (!reader.atEnd()) {
        reader.failHere();
    }
    if (!reader.problem()) {
        return expression;
    }
    const TextPlace place = reader.problem()->place;
    const Token& token = *std::ranges::find(tokens, place, &Token::place);
    // The names are all known, so a word at fault is out of place, whatever the parser took it for.
    const bool isMisplaced =
        token.kind == Token::Kind::Word && token.text != "min" && token.text != "max";
    return Problem{.kind = isMisplaced ? misplacedWord
                                       : ProblemKind{badCondition, reader.problem()->kind.sentence},
                   .arguments = {token.text},
                   .place = place};
}

} // namespace

std::vector<Token> conditionTokens(std::string_view text) {
    const std::string written = lowerCase(fullWidthToAscii(text));
    const std::string plain = withoutDots(written);
    std::vector<Token> tokens = tokenise(plain);
    std::size_t offset = 0;
    for (Token& token : tokens) {
        offset = plain.find(token.text, offset);
        token.text = written.substr(offset, token.text.size());
        offset += token.text.size();
    }
    return tokens;
}

Result<SeedCondition> SeedCondition::parse(std::string_view text, const Ruleset& rules,
                                           SearchKind kind) {
    if (const std::size_t length = characterCount(text); length > maxConditionLength) {
        return Problem{.kind = longCondition,
                       .arguments = {std::to_string(length), std::to_string(maxConditionLength)}};
    }
    const std::vector<Token> tokens = conditionTokens(text);
    if (tokens.front().kind == Token::Kind::End) {
        return Problem{.kind = emptyCondition};
    }
    const Result<std::vector<SearchName>> names = namesIn(tokens, searchNames(rules, kind), kind);
    const Result<Expression> expression =
        names ? expressionOver(*names, text, tokens) : names.problem();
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
