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
constexpr ProblemKind namesSchema{
    "unknown_key",
    FROSTLINE_TR(
        "A save would lose this key. Name the schema in your text editor's settings instead.")};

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

} // namespace

std::optional<Problem> readInto(const MutableNode& node, const json& value, const Path& path) {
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

Result<Project> readProject(std::string_view text) {
    Result<json> file = parseStrictJson(text);
    return file ? projectFromJson(*std::move(file)) : file.problem();
}

Result<Project> projectFromJson(json file) {
    if (Fault fault = checkHeader(file)) {
        return *fault;
    }
    file.erase("format");
    file.erase("version");
    Project project;
    if (Fault fault = readInto(MutableNode(project), file, {})) {
        return *fault;
    }
    return project;
}

} // namespace frostline
