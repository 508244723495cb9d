#include "core/diff/project_diff.h"

#include "core/content/differences.h"
#include "core/content/references.h"
#include "core/diff/level_alignment.h"

#include <algorithm>

namespace frostline {
namespace {

void addChanges(const Path& place, const Node& before, const Node& after,
                std::vector<Change>& changes) {
    const std::size_t earlier = changes.size();
    if (LeafParts::areComparable({before, after})) {
        const LeafParts old(before);
        const LeafParts now(after);
        for (const std::string& key : old.keysDifferingFrom(now)) {
            changes.push_back({place / key, old.at(key), now.at(key)});
        }
    }
    if (changes.size() == earlier) {
        changes.push_back({place, jsonOf(before), jsonOf(after)});
    }
}

} // namespace

ProjectDiff diffProjects(const Project& before, const Project& after) {
    ProjectDiff diff{.before = before, .renamed = before, .after = after};
    for (std::vector<Rename>& found : followRenames(diff.renamed, after)) {
        std::ranges::move(found, std::back_inserter(diff.renames));
    }
    for (const Path& place : differingPlaces(diff.renamed, after)) {
        addChanges(place, Node(diff.renamed).at(place), Node(after).at(place), diff.changes);
    }
    return diff;
}

Project withReverted(const ProjectDiff& diff, const Path& path) {
    if (fieldAt(path) == nullptr) {
        const Node before = Node(diff.renamed).at(path.parent());
        LeafParts parts(Node(diff.after).at(path.parent()));
        parts.take(path.back(), LeafParts(before));
        return withLeaf(diff.after, path.parent(), parts.leaf().value_or(before.leaf()));
    }
    const Node before = Node(diff.renamed).at(path);
    const Node after = Node(diff.after).at(path);
    if (!before || !after) {
        return before ? withUndeleted(diff.after, diff.renamed, path)
                      : withDeleted(diff.after, path);
    }
    if (before.field().kind == FieldKind::Rows && !LeafParts::areComparable({before, after})) {
        Project project = diff.after;
        takeLayout(project.levels.edit(path[1]), *diff.renamed.levels.find(path[1]));
        return project;
    }
    return withValue(diff.after, path, before.copy());
}

Project withReverted(ProjectDiff diff, std::vector<Path> paths) {
    // Whole entities go last, since they can take other changes' places away with them.
    std::ranges::stable_sort(paths, std::greater<>(), &Path::size);
    for (const Path& path : paths) {
        if (Node(diff.after).at(path.parent())) {
            diff.after = withReverted(diff, path);
        }
    }
    return std::move(diff.after);
}

Project withReverted(const ProjectDiff& diff, const Rename& rename) {
    std::vector<Rename> back = {{rename.to(), rename.from.back()}};
    // Whatever has taken the old id since gets the new one in exchange.
    if (Node(diff.after).at(rename.from)) {
        back.push_back(rename);
    }
    return withRenames(diff.after, back);
}

Project withOnly(const ProjectDiff& diff, std::vector<Path> paths) {
    return withReverted({.renamed = diff.after, .after = diff.renamed}, std::move(paths));
}

} // namespace frostline
