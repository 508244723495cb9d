#include "core/effects/effect.h"

#include "core/base/words.h"

namespace frostline {
namespace {

constexpr ProblemKind tooLong{"bad_effect",
                              FROSTLINE_TR("The text has %1 characters; the limit is %2.")};
constexpr ProblemKind unknownAction{"bad_effect", FROSTLINE_TR("There is no action “%1”.")};
constexpr ProblemKind unknownTarget{
    "bad_effect", FROSTLINE_TR("“to” must be followed by self, foe, all, crossed or allies.")};
constexpr ProblemKind missingAmount{"bad_effect", FROSTLINE_TR("“%1” needs an amount, such as 3.")};
constexpr ProblemKind missingName{"bad_effect", FROSTLINE_TR("“%1” must be followed by an id.")};
constexpr ProblemKind missingSemicolon{"bad_effect",
                                       FROSTLINE_TR("A semicolon is missing before “%1”.")};

bool amountFollows(const TokenReader& reader) {
    const std::string& next = reader.peek().text;
    return !reader.atEnd() && next != ";" && next != "to" && next != "if";
}

template <class Enum>
Enum readWord(TokenReader& reader, const ProblemKind& ifUnknown) {
    const Token& word = reader.take();
    const std::optional<Enum> value = enumFromKey<Enum>(word.text);
    if (!value) {
        reader.fail(ifUnknown, word, nearestWord(word.text, keysOf(namesOf(Enum{}))));
    }
    return value.value_or(Enum{});
}

Effect readEffect(TokenReader& reader) {
    const Token& first = reader.peek();
    Effect effect{.action = readWord<Action>(reader, unknownAction), .place = first.place};

    if (isNameAfter(effect.action, reader.peek())) {
        effect.name = reader.take();
    } else if (takesName(effect.action) && !infoOf(effect.action).names.isOptional) {
        reader.fail(missingName, first);
    }
    if (hasAmount(effect.action) && amountFollows(reader)) {
        effect.amount = Expression::parse(reader, namesOf(Variable{}));
    } else if (infoOf(effect.action).amount == Argument::Required) {
        reader.fail(missingAmount, first);
    }

    if (reader.accept("to")) {
        effect.target = readWord<Target>(reader, unknownTarget);
    }
    if (reader.accept("if")) {
        effect.condition = Expression::parse(reader, namesOf(Variable{}));
    }
    return effect;
}

void expectEndOfEffect(TokenReader& reader) {
    if (enumFromKey<Action>(reader.peek().text)) {
        reader.fail(missingSemicolon, reader.peek());
    } else if (!reader.atEnd() && reader.peek().text != ";") {
        reader.failHere();
    }
}

std::optional<Problem> lengthProblem(std::string_view text) {
    const std::size_t length = characterCount(text);
    if (length <= maxEffectLength) {
        return std::nullopt;
    }
    return Problem{.kind = tooLong,
                   .arguments = {std::to_string(length), std::to_string(maxEffectLength)}};
}

} // namespace

bool reads(const Effect& effect, Variable variable) {
    const int place = static_cast<int>(variable);
    return effect.amount.reads(place) || (effect.condition && effect.condition->reads(place));
}

bool isNameAfter(Action action, const Token& token) {
    if (token.kind != Token::Kind::Word || !takesName(action)) {
        return false;
    }
    return takesStatus(action) ? !isReservedWord(token.text)
                               : token.text != "to" && token.text != "if";
}

Result<Effects> parseCondition(std::string_view text) {
    if (const std::optional<Problem> problem = lengthProblem(text)) {
        return *problem;
    }
    TokenReader reader(text);
    if (reader.atEnd()) {
        return Effects();
    }
    const Effect effect{.action = Action::Heal,
                        .amount = Expression(0),
                        .condition = Expression::parse(reader, namesOf(Variable{}))};
    if (!reader.atEnd()) {
        reader.failHere();
    }
    return reader.problem() ? Result<Effects>(*reader.problem()) : Effects{effect};
}

Result<Effects> parseEffects(std::string_view text) {
    if (const std::optional<Problem> problem = lengthProblem(text)) {
        return *problem;
    }
    TokenReader reader(text);
    Effects effects;
    while (!reader.atEnd()) {
        if (!reader.accept(";")) {
            effects.push_back(readEffect(reader));
            expectEndOfEffect(reader);
        }
    }
    if (reader.problem()) {
        return *reader.problem();
    }
    return effects;
}

} // namespace frostline
