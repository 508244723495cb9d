#include "core/content/project_reader.h"

#include "core/base/words.h"
#include "core/content/leaf_json.h"
#include "core/content/node.h"
#include "core/content/strict_json.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;
using Fault = std::optional<Problem>;

constexpr ProblemKind notAProject{
    "not_a_project", FROSTLINE_TR("This is not a Frostline project: its “format” must be “%1”.")};
constexpr ProblemKind badVersion{
    "bad_version", FROSTLINE_TR("The version must be a whole number from 1, not %1.")};
constexpr ProblemKind newerVersion{"newer_version",
                                   FROSTLINE_TR("The project has format version %1, from a newer "
                                                "Frostline; this one reads up to version %2.")};
constexpr ProblemKind notAnAssignment{
    "bad_assignment",
    FROSTLINE_TR("“%1” must have the form PATH=VALUE, such as ice.spawn_chance=0.5.")};
constexpr ProblemKind namesSchema{
    "unknown_key",
    FROSTLINE_TR(
        "A save would lose this key. Name the schema in your text editor's settings instead.")};
constexpr ProblemKind noSuchEntry{"unknown_id", FROSTLINE_TR("There is no entry “%1”.")};

Fault readInto(const MutableNode& node, const json& value, const Path& path) {
    const Field& field = node.field();
    if (field.isLeaf()) {
        Result<Leaf> leaf = leafFromJson(field, value, path);
        if (!leaf) {
            return leaf.problem();
        }
        node.setLeaf(*std::move(leaf));
        return std::nullopt;
    }
    if (!value.is_object()) {
        return notAnObjectProblem(value, path);
    }
    for (const auto& [key, member] : value.items()) {
        const Field* child = field.child(key);
        if (child == nullptr) {
            return unknownKeyProblem(path / key, field.memberKeys());
        }
        if (child->optional && member.is_null()) {
            node.erase(key);
        } else if (Fault fault = readInto(node.child(key), member, path / key)) {
            return fault;
        }
    }
    return std::nullopt;
}

/// Comes before all else, since a newer version may well have keys that this one does not know.
Fault checkHeader(const json& file) {
    if (!file.is_object() || !file.contains("format") || !file["format"].is_string() ||
        lowerCase(file["format"].get<std::string>()) != projectFormat) {
        return Problem{
            .kind = notAProject, .path = {"format"}, .arguments = {std::string(projectFormat)}};
    }
    if (file.contains("$schema")) {
        return Problem{.kind = namesSchema, .path = {"$schema"}};
    }
    const json version = file.value("version", json(1));
    if (version.is_number() && version.get<double>() >= projectVersion + 1) {
        return Problem{.kind = newerVersion,
                       .path = {"version"},
                       .arguments = {version.dump(), std::to_string(projectVersion)}};
    }
    if (version != projectVersion) {
        return Problem{.kind = badVersion, .path = {"version"}, .arguments = {version.dump()}};
    }
    return std::nullopt;
}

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

} // namespace

Result<Project> readProject(std::string_view text) {
    Result<json> file = parseStrictJson(text);
    if (!file) {
        return file.problem();
    }
    if (Fault fault = checkHeader(*file)) {
        return *fault;
    }
    file->erase("format");
    file->erase("version");
    Project project;
    if (Fault fault = readInto(MutableNode(project), *file, {})) {
        return *fault;
    }
    return project;
}

Result<Project> withAssignment(Project project, const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == 0 || equals == std::string::npos) {
        return Problem{.kind = notAnAssignment, .arguments = {assignment}};
    }
    const Path given = Path::parse(assignment.substr(0, equals));
    const std::string text = assignment.substr(equals + 1);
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

} // namespace frostline
