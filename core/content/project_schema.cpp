#include "core/content/project_schema.h"

#include "core/base/words.h"
#include "core/content/leaf_json.h"
#include "core/content/look.h"
#include "core/content/node.h"
#include "core/content/project_reader.h"
#include "core/effects/effect.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* idPattern = "^[a-z][a-z0-9_]*$";
constexpr const char* cellPattern = "^[0-9]+,[0-9]+$";

Json numberSchema(const Field& field, bool isWhole) {
    Json schema = {{"type", isWhole ? "integer" : "number"}};
    const auto bound = [&](Decimal value) {
        return isWhole ? Json(value.millionths / Decimal::one) : Json(value.toDouble());
    };
    if (field.range) {
        schema["minimum"] = bound(field.range->low);
        schema["maximum"] = bound(field.range->high);
    }
    return schema;
}

Json textSchema() {
    return {{"type", "string"}};
}

Json closedObject(const Json& properties) {
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

/// Each keyword applies to one of the two types. That gives plainer errors than `anyOf` would.
Json curveSchema(const Field& field) {
    Json schema = numberSchema(field, true);
    schema["additionalProperties"] = numberSchema(field, true);
    schema["type"] = Json::array({"integer", "object"});
    schema["propertyNames"] = {{"pattern", "^[0-9]+$"}};
    schema["minProperties"] = 1;
    return schema;
}

Json localTextSchema() {
    Json schema = closedObject({{"en", textSchema()}, {"ja", textSchema()}});
    schema["type"] = Json::array({"string", "object"});
    return schema;
}

Json lookSchema() {
    Json schema = textSchema();
    for (const BuiltInSprite& sprite : builtInSprites()) {
        schema["examples"].push_back(sprite.name);
    }
    return schema;
}

Json leafSchema(const Field& field) {
    switch (field.kind) {
    case FieldKind::Integer:
    case FieldKind::Decimal:
        return numberSchema(field, field.kind == FieldKind::Integer);
    case FieldKind::Flag:
        return {{"type", "boolean"}};
    case FieldKind::Choice:
        return {{"enum", keysOf(field.choices)}};
    case FieldKind::Properties:
        return {{"type", "object"}};
    case FieldKind::Look:
        return lookSchema();
    case FieldKind::Effects:
        return {{"type", "string"}, {"maxLength", maxEffectLength}};
    case FieldKind::LocalText:
        return localTextSchema();
    case FieldKind::Colour:
        return {{"type", "array"},
                {"items", numberSchema(field, false)},
                {"minItems", 3},
                {"maxItems", 3}};
    case FieldKind::Curve:
        return curveSchema(field);
    case FieldKind::Tags:
        return {{"type", "array"}, {"items", textSchema()}};
    case FieldKind::Rows:
        return {{"type", "array"},
                {"items", {{"type", "string"}, {"maxLength", largestLevelSide}}},
                {"maxItems", largestLevelSide}};
    default:
        return textSchema();
    }
}

Json schemaAt(const Path& path);

Json recordSchema(const Field& field, const Path& path) {
    Json properties = Json::object();
    for (const Field& member : field.members) {
        properties[member.key] = schemaAt(path / member.key);
    }
    Json schema = closedObject(properties);
    if (field.optional) {
        schema["type"] = Json::array({"object", "null"});
    }
    return schema;
}

Json tableSchema(const Field& field, const Path& path) {
    const std::string_view keys = !field.isPainted        ? idPattern
                                  : field.key == "groups" ? "^[1-9]$"
                                                          : cellPattern;
    return {{"type", "object"},
            {"propertyNames", {{"pattern", keys}}},
            {"additionalProperties", schemaAt(path / "entry")}};
}

Json defaultAt(const Path& path) {
    const Project project = withDefault({}, path);
    return leafToJson(*fieldAt(path), Node(project).at(path).leaf());
}

Json schemaAt(const Path& path) {
    const Field& field = *fieldAt(path);
    Json schema = Json::object();
    for (const auto& [keyword, text] :
         {std::pair{"title", field.label}, {"description", field.help}}) {
        if (*text != '\0') {
            schema[keyword] = text;
        }
    }
    schema.update(field.isLeaf()                   ? leafSchema(field)
                  : field.kind == FieldKind::Table ? tableSchema(field, path)
                                                   : recordSchema(field, path));
    if (field.isLeaf() && !field.key.empty()) {
        schema["default"] = defaultAt(path);
    }
    return schema;
}

} // namespace

std::string projectSchema() {
    Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                   {"title", "Frostline project"},
                   {"required", Json::array({"format"})}};
    schema.update(recordSchema(projectField(), {}));
    schema["properties"]["format"] = {{"const", projectFormat}};
    schema["properties"]["version"] = {{"const", projectVersion}};
    return schema.dump(2) + '\n';
}

} // namespace frostline
