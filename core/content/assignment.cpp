#include "core/content/assignment.h"

#include "core/base/words.h"
#include "core/content/effect_numbers.h"
#include "core/content/groups.h"
#include "core/content/leaf_json.h"
#include "core/content/project_reader.h"
#include "core/content/strict_json.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;
using Fault = std::optional<Problem>;

constexpr int largestFactor = 1000;

constexpr ProblemKind notAnAssignment{
    "bad_assignment",
    FROSTLINE_TR("“%1” must have the form PATH=VALUE, such as ice.spawn_chance=0.5.")};
constexpr ProblemKind noSuchEntry{"unknown_id", FROSTLINE_TR("There is no entry “%1”.")};
constexpr ProblemKind notScalable{
    "not_a_number",
    FROSTLINE_TR("*= scales a number or a curve, and the project has neither here.")};
constexpr ProblemKind badFactor{
    "bad_assignment", FROSTLINE_TR("The factor after *= must be a number from 0 to %2, not “%1”.")};

/// Refuses a path with a key that no project has, or that goes through an entry this one lacks:
/// a mistyped id must not quietly create an entity.
Fault checkPath(const Project& project, const Path& path) {
    for (std::size_t length = 1; length <= path.size(); ++length) {
        const Path step = path.prefix(length);
        const Field& parent = *fieldAt(step.parent());
        if (fieldAt(step) == nullptr) {
            return unknownKeyProblem(step, parent.memberKeys());
        }
        if (parent.kind == FieldKind::Table && length < path.size() && !Node(project).at(step)) {
            const auto ids = Node(project).at(step.parent()).keys();
            return Problem{.kind = noSuchEntry,
                           .path = step,
                           .arguments = {step.back()},
                           .suggestion = nearestWord(step.back(), ids)};
        }
    }
    return std::nullopt;
}

bool isPartOfLeaf(const Path& path) {
    const Field* parent = fieldAt(path.parent());
    return parent != nullptr &&
           (parent->kind == FieldKind::Curve || parent->kind == FieldKind::LocalText);
}

/// The whole curve or name at `path`, with one depth or language set to `text`.
Result<Leaf> leafWithPart(const Project& project, const Path& path, const std::string& part,
                          const std::string& text) {
    const Field& field = *fieldAt(path);
    const Node old = Node(project).at(path);
    json whole = old ? leafToJson(field, old.leaf()) : json::object();
    const bool isCurve = field.kind == FieldKind::Curve;
    if (!whole.is_object()) {
        whole = json{{isCurve ? "1" : "en", whole}};
    }
    const Result<json> number = parseStrictJson(fullWidthToAscii(text));
    whole[part] = isCurve && number ? *number : json(text);
    return leafFromJson(field, whole, path);
}

Result<Project> withStructure(Project project, const Path& path, const std::string& text) {
    const Result<json> value = parseStrictJson(text);
    if (!value) {
        return notAnObjectProblem(text, path);
    }
    if (fieldAt(path)->kind == FieldKind::Table) {
        for (const std::string& id : Node(project).at(path).keys()) {
            MutableNode(project).at(path).erase(id);
        }
    }
    if (Fault fault = readInto(MutableNode(project).at(path), *value, path)) {
        return *fault;
    }
    return project;
}

Result<int> typedInteger(const std::string& text, const Path& path) {
    Field whole;
    whole.kind = FieldKind::Integer;
    const Result<Leaf> leaf = leafFromText(whole, text, path);
    return leaf ? Result(std::get<int>(*leaf)) : leaf.problem();
}

Result<Project> withText(Project project, const Path& given, const std::string& text) {
    if (const std::optional<EffectNumber> number = EffectNumber::at(given)) {
        const Fault fault = checkPath(project, number->field);
        const Result<int> value = fault ? *fault : typedInteger(text, given);
        return value ? number->withValue(std::move(project), *value) : value.problem();
    }
    const Path path = isPartOfLeaf(given) ? given.parent() : given;
    if (Fault fault = checkPath(project, path)) {
        return *fault;
    }
    const Field& field = *fieldAt(path);
    if (text == "null" && path == given && (field.optional || field.key.empty())) {
        return withValue(std::move(project), path, {});
    }
    if (!field.isLeaf()) {
        return withStructure(std::move(project), path, text);
    }
    const Result<Leaf> leaf = path == given ? leafFromText(field, text, path)
                                            : leafWithPart(project, path, given.back(), text);
    return leaf ? Result(withLeaf(std::move(project), path, *leaf)) : leaf.problem();
}

/// To the nearest whole number, halves away from 0.
int scaled(int number, Decimal factor) {
    const std::int64_t size =
        (std::abs(number) * factor.millionths + Decimal::one / 2) / Decimal::one;
    return static_cast<int>(std::min<std::int64_t>(size, largestNumber)) * (number < 0 ? -1 : 1);
}

/// Only the point at `depth`, if that is given.
Curve scaled(const Curve& curve, Decimal factor, std::optional<int> depth) {
    Curve::Points points = curve.points();
    if (depth) {
        points.emplace(curve.isConstant() ? 1 : *depth, curve.at(*depth));
        points.emplace(*depth, curve.at(*depth));
    }
    for (auto& [at, value] : points) {
        value = depth.value_or(at) == at ? scaled(value, factor) : value;
    }
    return points.empty() ? Curve(scaled(curve.at(1), factor)) : Curve(points);
}

Result<Project> withScaled(Project project, const Path& given, Decimal factor) {
    const std::optional<EffectNumber> number = EffectNumber::at(given);
    const Path path = number ? number->field : isPartOfLeaf(given) ? given.parent() : given;
    if (Fault fault = checkPath(project, path)) {
        return *fault;
    }
    if (number) {
        const Result<int> value = number->valueIn(project);
        return value ? number->withValue(std::move(project), scaled(*value, factor))
                     : value.problem();
    }
    const Node node = Node(project).at(path);
    const FieldKind kind = node ? node.field().kind : FieldKind::Record;
    const Result<int> depth = path == given ? 0 : typedInteger(given.back(), given);
    Leaf leaf;
    if (kind == FieldKind::Integer) {
        leaf = scaled(node.as<int>(), factor);
    } else if (kind == FieldKind::Decimal) {
        leaf = Decimal::fromDouble(std::clamp<double>(
            node.as<Decimal>().toDouble() * factor.toDouble(), -largestNumber, largestNumber));
    } else if (kind == FieldKind::Curve && depth) {
        leaf =
            scaled(node.as<Curve>(), factor, path == given ? std::nullopt : std::optional(*depth));
    } else {
        return Problem{notScalable, given};
    }
    return withLeaf(std::move(project), path, leaf);
}

Result<Decimal> typedFactor(const std::string& text, const Path& path) {
    Field decimal;
    decimal.kind = FieldKind::Decimal;
    const Result<Leaf> leaf = leafFromText(decimal, text, path);
    if (leaf && Range{{}, Decimal::whole(largestFactor)}.contains(std::get<Decimal>(*leaf))) {
        return std::get<Decimal>(*leaf);
    }
    return Problem{badFactor, path, {text, std::to_string(largestFactor)}};
}

} // namespace

std::size_t findAssignmentSign(std::string_view assignment) {
    std::size_t place = assignment.find_first_of("=[");
    while (place != assignment.npos && assignment[place] == '[') {
        place = assignment.find_first_of("=[", assignment.find(']', place));
    }
    return place;
}

Result<Project> withAssignment(Project project, const std::string& assignment) {
    const std::size_t equals = findAssignmentSign(assignment);
    const bool hasSign = equals != 0 && equals != std::string::npos;
    const bool scales = hasSign && assignment[equals - 1] == '*';
    const Path path = Path::parse(hasSign ? assignment.substr(0, equals - (scales ? 1 : 0)) : "");
    if (path.empty()) {
        return Problem{.kind = notAnAssignment, .arguments = {assignment}};
    }
    const std::string text = assignment.substr(equals + 1);
    const Result<Decimal> factor = scales ? typedFactor(text, path) : Decimal();
    const Result<std::vector<Path>> members =
        factor ? groupMembers(project, path,
                              scales || text == "null" ? Lacking::IsLeftOut : Lacking::GetsTheRow)
               : factor.problem();
    if (!members) {
        return members.problem();
    }
    for (const Path& member : *members) {
        Result<Project> changed = scales ? withScaled(std::move(project), member, *factor)
                                         : withText(std::move(project), member, text);
        if (!changed) {
            return changed;
        }
        project = *std::move(changed);
    }
    return project;
}

} // namespace frostline
