#include "core/rules/value_fixes.h"

#include "core/content/references.h"

namespace frostline {
namespace {

std::optional<ValueFix> clamped(const Project& project, const Node& node, const Path& path) {
    const Field& field = node.field();
    if (!field.isLeaf() || !field.range) {
        return std::nullopt;
    }
    const Leaf leaf = node.leaf();
    if (const int* number = std::get_if<int>(&leaf)) {
        const auto whole = [](Decimal end) {
            return static_cast<int>(end.millionths / Decimal::one);
        };
        const int nearest = std::clamp(*number, whole(field.range->low), whole(field.range->high));
        if (nearest != *number) {
            return ValueFix{std::to_string(nearest), withLeaf(project, path, nearest)};
        }
    } else if (const auto* decimal = std::get_if<Decimal>(&leaf)) {
        const Decimal nearest = std::clamp(*decimal, field.range->low, field.range->high);
        if (nearest != *decimal) {
            return ValueFix{nearest.toString(), withLeaf(project, path, nearest)};
        }
    }
    return std::nullopt;
}

std::optional<ValueFix> redirected(const Project& project, const Problem& problem) {
    const Path part = problem.path.prefix(2);
    for (const Reference& use : referencesIn(Node(project).at(part), part)) {
        if (use.path != problem.path || use.id != problem.arguments.front()) {
            continue;
        }
        const bool isTaken = use.form == Reference::Form::TableKey &&
                             Node(project).at(use.path.parent() / problem.suggestion);
        if (!isTaken) {
            return ValueFix{problem.suggestion, withRedirected(project, use, problem.suggestion)};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ValueFix> valueFixFor(const Project& project, const Problem& problem) {
    const Node node = Node(project).at(problem.path);
    if (node && problem.kind.code == "out_of_range") {
        return clamped(project, node, problem.path);
    }
    if (node && problem.kind.code == "unknown_id" && !problem.suggestion.empty()) {
        return redirected(project, problem);
    }
    return std::nullopt;
}

} // namespace frostline
