#include "core/rules/requirement.h"

#include "core/base/words.h"
#include "core/effects/dotted_condition.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind notAboutFloors{badCondition,
                                     FROSTLINE_TR("“%1” is not one of the names for floors.")};

Result<RequirementPart> parsePart(const std::string& text, NameResolver* ids) {
    const Result<std::vector<Token>> words = namesInCondition(text);
    if (!words) {
        return words.problem();
    }
    RequirementPart part{text, Expression()};
    for (const Token& word : *words) {
        if (const auto metric = enumFromKey<FloorMetric>(word.text)) {
            part.names.push_back({*metric});
        } else if (const auto family = enumFromKey<FloorFamily>(familyOf(word.text))) {
            const auto place =
                ids != nullptr
                    ? ids->placeOf(tableOf(*family), word.text.substr(word.text.find('.') + 1))
                    : std::nullopt;
            part.names.push_back({*family, static_cast<int>(place.value_or(0))});
        } else {
            return Problem{.kind = notAboutFloors,
                           .arguments = {word.text},
                           .suggestion = nearestWord(word.text, keysOf(namesOf(FloorMetric{}))),
                           .place = word.place};
        }
    }
    const Result<Expression> expression = parseDotted(text, *words);
    if (!expression) {
        return expression.problem();
    }
    const Effects asEffect = {Effect{.amount = *expression}};
    part.expression = (ids != nullptr ? ids->resolved(asEffect) : asEffect).front().amount;
    return part;
}

/// The whole text, if an `or` stands outside all brackets.
std::vector<std::string> partsOf(std::string_view text) {
    std::vector<std::string> parts(1);
    int brackets = 0;
    int end = 0;
    for (const Token& token : conditionTokens(text)) {
        brackets += (token.text == "(") - (token.text == ")");
        if (brackets == 0 && token.text == "or") {
            return {std::string(text)};
        }
        if (brackets == 0 && token.text == "and") {
            parts.emplace_back();
        } else if (token.kind != Token::Kind::End) {
            parts.back() +=
                (parts.back().empty() || token.place.column == end ? "" : " ") + token.text;
        }
        end = token.place.column + token.place.length;
    }
    return parts;
}

} // namespace

Result<std::vector<RequirementPart>> parseRequirement(std::string_view text, NameResolver* ids) {
    std::vector<RequirementPart> parts;
    if (text.find_first_not_of(' ') == text.npos) {
        return parts;
    }
    if (const Result<RequirementPart> whole = parsePart(std::string(text), nullptr); !whole) {
        return whole.problem();
    }
    for (const std::string& each : partsOf(text)) {
        Result<RequirementPart> part = parsePart(each, ids);
        if (!part) {
            return part.problem();
        }
        parts.push_back(*std::move(part));
    }
    return parts;
}

} // namespace frostline
