#include "core/content/leaf_json.h"

#include "core/base/words.h"
#include "core/content/level.h"
#include "core/content/strict_json.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace frostline {
namespace {

using nlohmann::json;

constexpr ProblemKind notWhole{"wrong_type", FROSTLINE_TR("This must be a whole number, not %1.")};
constexpr ProblemKind notNumber{"wrong_type",
                                FROSTLINE_TR("This must be a number, such as 0.5, not %1.")};
constexpr ProblemKind notFlag{"wrong_type", FROSTLINE_TR("This must be true or false, not %1.")};
constexpr ProblemKind notText{"wrong_type", FROSTLINE_TR("This must be text in quotes, not %1.")};
constexpr ProblemKind notTextList{"wrong_type",
                                  FROSTLINE_TR("This must be a list of texts, not %1.")};
constexpr ProblemKind notObject{"wrong_type",
                                FROSTLINE_TR("This must be an object in { }, not %1.")};
constexpr ProblemKind notColour{
    "wrong_type",
    FROSTLINE_TR("This must be red, green and blue from 0 to 1, such as [0.7, 0.9, 1.0], not %1.")};
constexpr ProblemKind notCurve{
    "wrong_type", FROSTLINE_TR("This must be a whole number, or whole numbers by depth "
                               "such as {\"1\": 4, \"3\": 7}, not %1.")};
constexpr ProblemKind notDepth{
    "wrong_type", FROSTLINE_TR("The keys of a curve are depths, each given once; “%1” is not.")};
constexpr ProblemKind notChoice{"unknown_value", FROSTLINE_TR("%1 is not one of: %2.")};
constexpr ProblemKind hugeNumber{"too_large",
                                 FROSTLINE_TR("%1 is beyond the limit of 2,000,000,000.")};
constexpr ProblemKind hugeLevel{"level_too_large",
                                FROSTLINE_TR("The level is larger than the limit of %1 × %1.")};
constexpr ProblemKind unknownKey{"unknown_key", FROSTLINE_TR("Unknown key “%1”.")};

/// A short quotation of the value for a message.
std::string quoted(const json& value) {
    constexpr std::size_t longest = 60;
    const std::string text = value.dump(-1, ' ', false, json::error_handler_t::replace);
    return text.size() <= longest ? text : text.substr(0, 1) + "…" + text.back();
}

Problem refusal(const ProblemKind& kind, const json& value, const Path& path) {
    return {.kind = kind, .path = path, .arguments = {quoted(value)}};
}

template <class Type>
Result<Leaf> asLeaf(Result<Type> result) {
    return result ? Result<Leaf>(*std::move(result)) : result.problem();
}

Result<Decimal> readDecimal(const json& value, const Path& path) {
    if (!value.is_number()) {
        return refusal(notNumber, value, path);
    }
    if (std::abs(value.get<double>()) > largestNumber) {
        return refusal(hugeNumber, value, path);
    }
    return Decimal::fromDouble(value.get<double>());
}

Result<int> readInteger(const json& value, const Path& path) {
    if (!value.is_number() || std::trunc(value.get<double>()) != value.get<double>()) {
        return refusal(notWhole, value, path);
    }
    const Result<Decimal> number = readDecimal(value, path);
    return number ? Result(static_cast<int>(number->millionths / Decimal::one)) : number.problem();
}

Result<std::string> readText(const json& value, const Path& path) {
    return value.is_string() ? Result(value.get<std::string>()) : refusal(notText, value, path);
}

Result<std::string> readChoice(const Field& field, const json& value, const Path& path) {
    const std::string text = value.is_string() ? fullWidthToAscii(value.get<std::string>()) : "";
    if (const auto index = indexOfKey(field.choices, text)) {
        return std::string(field.choices[*index].key);
    }
    const std::vector<std::string> keys = keysOf(field.choices);
    return Problem{.kind = notChoice,
                   .path = path,
                   .arguments = {quoted(value), join(keys, ", ")},
                   .suggestion = nearestWord(text, keys)};
}

Result<LocalText> readLocalText(const json& value, const Path& path) {
    if (!value.is_object()) {
        const Result<std::string> text = readText(value, path);
        return text ? Result(LocalText{*text}) : text.problem();
    }
    LocalText local;
    for (const auto& [language, translation] : value.items()) {
        if (language != "en" && language != "ja") {
            return unknownKeyProblem(path / language, {"en", "ja"});
        }
        const Result<std::string> text = readText(translation, path / language);
        if (!text) {
            return text.problem();
        }
        (language == "en" ? local.en : local.ja) = *text;
    }
    return local;
}

Result<Colour> readColour(const json& value, const Path& path) {
    const auto isPart = [&](const json& part) {
        return static_cast<bool>(readDecimal(part, path));
    };
    if (!value.is_array() || value.size() != 3 || !std::ranges::all_of(value, isPart)) {
        return refusal(notColour, value, path);
    }
    return Colour{*readDecimal(value[0], path), *readDecimal(value[1], path),
                  *readDecimal(value[2], path)};
}

Result<Curve> readCurve(const json& value, const Path& path) {
    if (value.is_number()) {
        const Result<int> constant = readInteger(value, path);
        return constant ? Result(Curve(*constant)) : constant.problem();
    }
    if (!value.is_object() || value.empty()) {
        return refusal(notCurve, value, path);
    }
    Curve::Points points;
    for (const auto& [key, point] : value.items()) {
        int depth = 0;
        const auto [stop, error] = std::from_chars(key.data(), key.data() + key.size(), depth);
        if (error != std::errc() || stop != key.data() + key.size() || points.contains(depth)) {
            return Problem{.kind = notDepth, .path = path, .arguments = {key}};
        }
        const Result<int> number = readInteger(point, path / key);
        if (!number) {
            return number.problem();
        }
        points[depth] = *number;
    }
    return Curve(points);
}

Result<std::vector<std::string>> readTextList(const json& value, const Path& path) {
    if (!value.is_array() || !std::ranges::all_of(value, &json::is_string)) {
        return refusal(notTextList, value, path);
    }
    return value.get<std::vector<std::string>>();
}

Result<std::vector<std::string>> readRows(const json& value, const Path& path) {
    Result<std::vector<std::string>> rows = readTextList(value, path);
    const auto isTooLong = [](const std::string& row) {
        return characterCount(row) > largestLevelSide;
    };
    if (rows && (rows->size() > largestLevelSide || std::ranges::any_of(*rows, isTooLong))) {
        return Problem{hugeLevel, path, {std::to_string(largestLevelSide)}};
    }
    return rows;
}

struct ToJson {
    json operator()(Decimal number) const { return number.toDouble(); }
    json operator()(const Colour& colour) const {
        return {colour.red.toDouble(), colour.green.toDouble(), colour.blue.toDouble()};
    }
    json operator()(const LocalText& text) const {
        return text.ja.empty() ? json(text.en) : json{{"en", text.en}, {"ja", text.ja}};
    }
    json operator()(const Curve& curve) const {
        json points;
        for (const auto& [depth, value] : curve.points()) {
            points[std::to_string(depth)] = value;
        }
        return curve.isConstant() ? json(curve.at(1)) : points;
    }
    json operator()(const auto& plain) const { return plain; }
};

bool holdsPlainText(FieldKind kind) {
    return kind == FieldKind::Text || kind == FieldKind::Notes || kind == FieldKind::Look ||
           kind == FieldKind::Effects || kind == FieldKind::Reference ||
           kind == FieldKind::LocalText;
}

} // namespace

Result<Leaf> leafFromJson(const Field& field, const json& value, const Path& path) {
    switch (field.kind) {
    case FieldKind::Integer:
        return asLeaf(readInteger(value, path));
    case FieldKind::Decimal:
        return asLeaf(readDecimal(value, path));
    case FieldKind::Flag:
        return value.is_boolean() ? Result(Leaf(value.get<bool>())) : refusal(notFlag, value, path);
    case FieldKind::Choice:
        return asLeaf(readChoice(field, value, path));
    case FieldKind::Properties:
        return value.is_object() ? Result(Leaf(value.dump())) : notAnObjectProblem(value, path);
    case FieldKind::LocalText:
        return asLeaf(readLocalText(value, path));
    case FieldKind::Colour:
        return asLeaf(readColour(value, path));
    case FieldKind::Curve:
        return asLeaf(readCurve(value, path));
    case FieldKind::Rows:
        return asLeaf(readRows(value, path));
    case FieldKind::Tags:
        return asLeaf(readTextList(value, path));
    default:
        return asLeaf(readText(value, path));
    }
}

json leafToJson(const Field& field, const Leaf& leaf) {
    if (field.kind == FieldKind::Properties) {
        return json::parse(std::get<std::string>(leaf));
    }
    return std::visit(ToJson(), leaf);
}

Result<Leaf> leafFromText(const Field& field, const std::string& text, const Path& path) {
    const bool isText = holdsPlainText(field.kind);
    const bool asTyped =
        isText || field.kind == FieldKind::Properties || field.kind == FieldKind::Tags;
    const Result<json> parsed = parseStrictJson(asTyped ? text : fullWidthToAscii(text));
    // Text is JSON only where that cannot be a coincidence: in quotes, or a name's languages.
    const bool isJson = parsed && (!isText || parsed->is_string() ||
                                   (parsed->is_object() && field.kind == FieldKind::LocalText));
    if (!isJson && field.kind == FieldKind::Properties) {
        Problem problem = parsed.problem();
        problem.path = path;
        return problem;
    }
    return leafFromJson(field, isJson ? *parsed : json(text), path);
}

Problem notAnObjectProblem(const json& value, const Path& path) {
    return refusal(notObject, value, path);
}

Problem unknownKeyProblem(const Path& path, const std::vector<std::string>& known) {
    return {.kind = unknownKey,
            .path = path,
            .arguments = {path.back()},
            .suggestion = nearestWord(path.back(), known)};
}

} // namespace frostline
