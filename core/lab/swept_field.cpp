#include "core/lab/swept_field.h"

#include "core/content/assignment.h"
#include "core/content/effect_numbers.h"
#include "core/content/groups.h"
#include "core/content/leaf_json.h"
#include "core/effects/effect.h"
#include "core/effects/effect_scan.h"

#include <charconv>

namespace frostline {
namespace {

constexpr ProblemKind notANumber{"not_a_number", FROSTLINE_TR("This field is not a number.")};
constexpr ProblemKind cosmetic{"not_a_number", FROSTLINE_TR("This field has no effect on play.")};
constexpr ProblemKind absent{"not_a_number", FROSTLINE_TR("The project does not have this field.")};
constexpr ProblemKind needsADepth{
    "not_a_number",
    FROSTLINE_TR("This curve changes with depth, so name one of its points, such as %1.")};
constexpr ProblemKind needsANumber{
    "not_a_number", FROSTLINE_TR("This is effect text, so name one of its numbers, such as %1.")};
constexpr ProblemKind outOfRange{"out_of_range",
                                 FROSTLINE_TR("%1 is outside the field’s range, %2 to %3.")};

constexpr Range anyNumber{Decimal::whole(-maxAmount), Decimal::whole(maxAmount)};

constexpr Range effectNumbers{{}, Decimal::whole(maxAmount)};
constexpr Range factors{{}, Decimal::whole(10)};

bool isFactor(const Path& path) {
    return !path.empty() && path.back().ends_with('*');
}

Path withoutFactorSign(const Path& path) {
    return isFactor(path) ? path.parent() / path.back().substr(0, path.back().size() - 1) : path;
}

bool isCurvePoint(const Path& path) {
    const Field* parent = path.empty() ? nullptr : fieldAt(path.parent());
    return parent != nullptr && parent->kind == FieldKind::Curve;
}

int depthOf(const Path& point) {
    int depth = 0;
    std::from_chars(point.back().data(), point.back().data() + point.back().size(), depth);
    return depth;
}

bool isCosmetic(const Path& path) {
    return !path.empty() && (fieldAt(path)->cosmetic || isCosmetic(path.parent()));
}

std::vector<SweptField> sweptNumbersIn(const std::string& effects, const Path& path) {
    std::vector<SweptField> sweptFields;
    for (const Token& token : numbersIn(effects)) {
        const EffectNumber number{path, static_cast<int>(sweptFields.size()) + 1};
        sweptFields.push_back({number.path(), true, effectNumbers, Decimal::whole(valueOf(token))});
    }
    return sweptFields;
}

/// Those of a leaf: none, one, or one for each point of a curve or number of effect text.
std::vector<SweptField> sweptFieldsOfLeaf(const Node& node, const Path& path) {
    const Range range = node.field().range.value_or(anyNumber);
    switch (node.field().kind) {
    case FieldKind::Integer:
        return {{path, true, range, Decimal::whole(node.as<int>())}};
    case FieldKind::Decimal:
        return {{path, false, range, node.as<Decimal>()}};
    case FieldKind::Effects:
        return sweptNumbersIn(node.as<std::string>(), path);
    case FieldKind::Curve:
        break;
    default:
        return {};
    }
    const auto curve = node.as<Curve>();
    if (curve.isConstant()) {
        return {{path, true, range, Decimal::whole(curve.at(1))}};
    }
    std::vector<SweptField> sweptFields;
    for (const auto& [depth, value] : curve.points()) {
        sweptFields.push_back({path / std::to_string(depth), true, range, Decimal::whole(value)});
    }
    return sweptFields;
}

void collectSweptFields(const Node& node, const Path& path, std::vector<SweptField>& sweptFields) {
    if (node.field().isLeaf()) {
        std::ranges::move(sweptFieldsOfLeaf(node, path), std::back_inserter(sweptFields));
        return;
    }
    for (const std::string& key : node.keys()) {
        const Node child = node.child(key);
        if (!child.field().cosmetic && node.isRelevant(child.field())) {
            collectSweptFields(child, path / key, sweptFields);
        }
    }
}

Result<SweptField> plainFieldAt(const Project& project, const Path& path) {
    if (const std::optional<EffectNumber> number = EffectNumber::at(path)) {
        const Result<Project> set = withAssignment(project, path.toString() + "=0");
        return set ? Result(SweptField{path, true, effectNumbers,
                                       Decimal::whole(*number->valueIn(project))})
                   : set.problem();
    }
    const Path fieldPath = isCurvePoint(path) ? path.parent() : path;
    const Field* field = fieldAt(fieldPath);
    const Node node = Node(project).at(fieldPath);
    if (!node || fieldPath != path) {
        // Setting the field names a mistyped key or id, with what was probably meant.
        if (const Result<Project> set = withAssignment(project, path.toString() + "=0"); !set) {
            return set.problem();
        }
    }
    if (!node) {
        return Problem{.kind = absent, .path = path};
    }
    const std::vector<SweptField> sweptFields = sweptFieldsOfLeaf(node, fieldPath);
    if (sweptFields.empty() || isCosmetic(fieldPath)) {
        return Problem{.kind = sweptFields.empty() ? notANumber : cosmetic, .path = path};
    }
    if (fieldPath != path) {
        return SweptField{path, true, field->range.value_or(anyNumber),
                          Decimal::whole(node.as<Curve>().at(depthOf(path)))};
    }
    if (sweptFields.front().path != path) {
        return Problem{field->kind == FieldKind::Curve ? needsADepth : needsANumber,
                       path,
                       {sweptFields.front().path.toString()}};
    }
    return sweptFields.front();
}

} // namespace

std::string SweptField::text(Decimal value) const {
    return isWhole ? std::to_string(value.millionths / Decimal::one) : value.toString();
}

Result<Decimal> SweptField::parse(std::string_view typed) const {
    Field number;
    number.kind = isWhole ? FieldKind::Integer : FieldKind::Decimal;
    const Result<Leaf> leaf = leafFromText(number, std::string(typed), path);
    if (!leaf) {
        return leaf.problem();
    }
    const Decimal value = isWhole ? Decimal::whole(std::get<int>(*leaf)) : std::get<Decimal>(*leaf);
    if (!range.contains(value)) {
        return Problem{outOfRange, path, {text(value), text(range.low), text(range.high)}};
    }
    return value;
}

Path SweptField::fieldPath() const {
    const Path plain = beforeGroups(withoutFactorSign(path));
    const std::optional<EffectNumber> number = EffectNumber::at(plain);
    return number ? number->field : isCurvePoint(plain) ? plain.parent() : plain;
}

Project SweptField::withValue(Project project, Decimal value) const {
    return *withAssignment(std::move(project), path.toString() + '=' + text(value));
}

Result<SweptField> sweptFieldAt(const Project& project, const Path& path) {
    const Result<std::vector<Path>> members = groupMembers(project, withoutFactorSign(path));
    if (!members) {
        return members.problem();
    }
    Result<SweptField> first = plainFieldAt(project, members->front());
    const bool isWholeCurve = !first && first.problem().kind.sentence == needsADepth.sentence;
    if (isFactor(path) && (first || isWholeCurve)) {
        return SweptField{path, false, factors, Decimal::whole(1)};
    }
    if (first) {
        first->path = path;
    }
    return first;
}

std::vector<SweptField> sweptFieldsOf(const Project& project) {
    std::vector<SweptField> sweptFields;
    collectSweptFields(Node(project), {}, sweptFields);
    return sweptFields;
}

} // namespace frostline
