#include "core/rules/field_checks.h"

#include "core/base/words.h"
#include "core/content/look.h"
#include "core/content/references.h"
#include "core/rules/requirement.h"

namespace frostline {
namespace {

constexpr ProblemKind outOfRange{"out_of_range",
                                 FROSTLINE_TR("%1 is out of range: it must be from %2 to %3.")};
constexpr ProblemKind depthOutOfRange{
    "out_of_range", FROSTLINE_TR("The curve has a point at depth %1; depths are from 1 to %2.")};
constexpr ProblemKind unknownLook{
    "unknown_look", FROSTLINE_TR("“%1” is no built-in sprite, single character or embedded PNG."),
    Severity::Warning};

std::string plainText(Decimal number) {
    const bool isWhole = number.millionths % Decimal::one == 0;
    return isWhole ? std::to_string(number.millionths / Decimal::one) : number.toString();
}

std::vector<Decimal> numbersIn(const Node& node) {
    switch (node.field().kind) {
    case FieldKind::Integer:
        return {Decimal::whole(node.as<int>())};
    case FieldKind::Colour: {
        const auto colour = node.as<Colour>();
        return {colour.red, colour.green, colour.blue};
    }
    case FieldKind::Curve: {
        const auto curve = node.as<Curve>();
        std::vector<Decimal> numbers = {Decimal::whole(curve.at(1))};
        for (const auto& [depth, value] : curve.points()) {
            numbers.push_back(Decimal::whole(value));
        }
        return numbers;
    }
    default:
        return {node.as<Decimal>()};
    }
}

std::optional<Problem> rangeProblem(const Node& node, Range range) {
    for (const Decimal number : numbersIn(node)) {
        if (!range.contains(number)) {
            return Problem{
                .kind = outOfRange,
                .arguments = {plainText(number), plainText(range.low), plainText(range.high)}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> depthProblem(const Curve& curve) {
    for (const auto& [depth, value] : curve.points()) {
        if (depth < 1 || depth > maxDepth) {
            return Problem{.kind = depthOutOfRange,
                           .arguments = {std::to_string(depth), std::to_string(maxDepth)}};
        }
    }
    return std::nullopt;
}

std::optional<Problem> lookProblem(const std::string& look) {
    if (lookKindOf(look) != LookKind::Unknown) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    for (const BuiltInSprite& sprite : builtInSprites()) {
        names.emplace_back(sprite.name);
    }
    return Problem{
        .kind = unknownLook, .arguments = {look}, .suggestion = nearestWord(look, names)};
}

std::optional<Problem> leafProblem(const Node& node) {
    const Field& field = node.field();
    if (auto problem = field.range ? rangeProblem(node, *field.range) : std::nullopt) {
        return problem;
    }
    if (field.kind == FieldKind::Effects) {
        const Result<Effects> effects = checkedEffects(node.as<std::string>(), field.context);
        return effects ? std::nullopt : std::optional(effects.problem());
    }
    if (field.isFloorCondition) {
        const auto parts = parseRequirement(node.as<std::string>());
        return parts ? std::nullopt : std::optional(parts.problem());
    }
    if (field.kind == FieldKind::Look) {
        return lookProblem(node.as<std::string>());
    }
    return field.kind == FieldKind::Curve ? depthProblem(node.as<Curve>()) : std::nullopt;
}

/// A fault in a field that is not in use, such as another generator's, is only a warning.
void collect(const Node& node, const Path& path, bool inUse, Problems& problems) {
    const Field& field = node.field();
    const bool isEntity =
        field.isNamed() || (field.key.empty() && path.startsWith({"plans"}) && path.size() == 4);
    std::optional<Problem> problem = field.isLeaf() ? leafProblem(node)
                                     : isEntity     ? idFormProblem(path.parent(), path.back())
                                                    : std::nullopt;
    if (problem) {
        problem->path = path;
        problem->kind.severity = inUse ? problem->kind.severity : Severity::Warning;
        problems.push_back(*problem);
    }
    for (const std::string& key : node.keys()) {
        const Node child = node.child(key);
        collect(child, path / key, inUse && node.isRelevant(child.field()), problems);
    }
}

} // namespace

Problems fieldProblems(const Node& node, const Path& path) {
    Problems problems;
    collect(node, path, true, problems);
    return problems;
}

} // namespace frostline
