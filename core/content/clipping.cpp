#include "core/content/clipping.h"

#include "core/content/differences.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/content/strict_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace frostline {
namespace {

using nlohmann::json;
using nlohmann::ordered_json;

constexpr std::string_view clippingFormat = "frostline-entity";

constexpr ProblemKind notAClipping{
    "not_an_entity",
    FROSTLINE_TR("This is not a copied entity, which is JSON whose “format” is “%1”.")};
constexpr ProblemKind noEntity{
    "not_an_entity",
    FROSTLINE_TR("It must list the keys that lead to an entity in this text, such as "
                 "[\"enemies\", \"rat\"].")};
constexpr ProblemKind wrongTable{
    "wrong_kind",
    FROSTLINE_TR("“%1” was part of something else. Paste an Intent into an enemy's pool, "
                 "and a trait into a table of traits.")};
constexpr ProblemKind tableFull{"table_full",
                                FROSTLINE_TR("The table would have more than %1 entries.")};

/// The entities of `source` that `entity` uses, directly or not. It looks no further where
/// `isWanted` is false.
std::set<Path> partsUsedBy(const Project& source, const Path& entity,
                           const std::function<bool(const Reference&)>& isWanted) {
    std::set<Path> found = {entity};
    std::vector<Path> waiting = {entity};
    while (!waiting.empty()) {
        const Path part = waiting.back();
        waiting.pop_back();
        for (const Reference& use : referencesIn(Node(source).at(part), part)) {
            const std::optional<Path> used = use.resolve(source);
            if (used && !found.contains(*used) && isWanted(use)) {
                found.insert(*used);
                waiting.push_back(*used);
            }
        }
    }
    found.erase(entity);
    return found;
}

void copyPart(const Project& source, const Path& from, Project& target, const Path& to) {
    MutableNode(target).at(to).assign(Node(source).at(from).copy());
}

void copyMember(const ordered_json& source, ordered_json& target, const Path& path) {
    const ordered_json* from = &source;
    ordered_json* to = &target;
    for (const std::string& key : path) {
        from = &from->at(key);
        to = &(*to)[key];
    }
    *to = *from;
}

/// Empty unless the value is a list of strings.
Path pathFrom(const json& keys) {
    Path path;
    if (keys.is_array() && std::ranges::all_of(keys, &json::is_string)) {
        for (const json& key : keys) {
            path = std::move(path) / key.get<std::string>();
        }
    }
    return path;
}

bool isEntity(const Project& project, const Path& path) {
    const Node node = Node(project).at(path);
    return !path.empty() && node && node.field().isNamed();
}

bool holdsKindOf(const Project& project, const Path& table, const Path& entity) {
    const Node node = Node(project).at(table);
    return node && node.field().kind == FieldKind::Table &&
           node.field().entry().memberKeys() == fieldAt(entity)->memberKeys();
}

/// Renames a part within the clipping if the project's `table` cannot take its id. Returns the id.
std::string makeIdFit(Project& parts, const Path& part, const Project& project, const Path& table) {
    if (!newIdProblem(project, table, part.back())) {
        return part.back();
    }
    const std::string stem = isValidId(part.back()) ? part.back() : "new";
    std::string id = stem;
    for (int number = 2; newIdProblem(project, table, id) || newIdProblem(parts, part.parent(), id);
         ++number) {
        id = stem + "_" + std::to_string(number);
    }
    parts = withRenamed(std::move(parts), part, id);
    return id;
}

std::optional<Problem> overflowIn(const Project& project, const std::set<Path>& tables) {
    for (const Path& table : tables) {
        if (Node(project).at(table).keys().size() > maxTableSize) {
            return Problem{tableFull, table, {std::to_string(maxTableSize)}};
        }
    }
    return std::nullopt;
}

} // namespace

std::string writeClipping(const Project& project, const Path& entity) {
    const std::set<Path> used = partsUsedBy(project, entity, [](const Reference&) { return true; });
    std::vector<Path> paths = {entity};
    paths.insert(paths.end(), used.begin(), used.end());
    Project parts;
    for (const Path& path : paths) {
        copyPart(project, path, parts, path);
    }
    const ordered_json file = ordered_json::parse(writeProject(parts));
    ordered_json clipping = {{"format", clippingFormat}, {"version", projectVersion}};
    clipping["entity"] = std::vector(entity.begin(), entity.end());
    for (const Path& path : paths) {
        copyMember(file, clipping, path);
    }
    return clipping.dump(2) + "\n";
}

Result<Clipping> readClipping(std::string_view text) {
    const Problem foreign{.kind = notAClipping, .arguments = {std::string(clippingFormat)}};
    if (text.find(clippingFormat) == std::string_view::npos) {
        return foreign;
    }
    Result<json> file = parseStrictJson(text);
    if (!file) {
        return file.problem();
    }
    if (!file->is_object() || (*file)["format"] != json(clippingFormat)) {
        return foreign;
    }
    const Path entity = pathFrom((*file)["entity"]);
    file->erase("entity");
    (*file)["format"] = projectFormat;
    Result<Project> parts = readProject(file->dump());
    if (!parts) {
        return parts.problem();
    }
    if (!isEntity(*parts, entity)) {
        return Problem{.kind = noEntity, .path = {"entity"}};
    }
    return Clipping{entity, *std::move(parts)};
}

Result<Pasted> withPasted(const Project& project, Clipping clipping, const Path& table) {
    const Path& entity = clipping.entity;
    Project& parts = clipping.parts;
    const Path home = entity.size() == 2 ? entity.parent() : table;
    if (!holdsKindOf(project, home, entity)) {
        return Problem{.kind = wrongTable, .arguments = {entity.back()}};
    }
    std::set<Path> differing;
    const std::set<Path> lacking = partsUsedBy(parts, entity, [&](const Reference& use) {
        const std::optional<Path> own = use.resolve(project);
        if (own && (own != use.resolve(parts) ||
                    !playAlike(Node(project).at(*own), Node(parts).at(*own)))) {
            differing.insert(*own);
        }
        return !own;
    });

    // All ids are settled before anything is copied, since a new id rewrites the other parts.
    const std::string id = makeIdFit(parts, entity, project, home);
    Pasted pasted{project, home / id, {}, {differing.begin(), differing.end()}};
    std::set<Path> grown = {home};
    for (const Path& part : lacking) {
        pasted.brought.push_back(part.parent() / makeIdFit(parts, part, project, part.parent()));
        grown.insert(part.parent());
    }
    for (const Path& part : pasted.brought) {
        copyPart(parts, part, pasted.project, part);
    }
    copyPart(parts, entity.parent() / id, pasted.project, pasted.entity);
    if (const std::optional<Problem> problem = overflowIn(pasted.project, grown)) {
        return *problem;
    }
    return pasted;
}

} // namespace frostline
