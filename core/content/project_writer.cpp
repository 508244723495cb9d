#include "core/content/project_writer.h"

#include "core/content/leaf_json.h"
#include "core/content/project_reader.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;

/// Keys with the text of their values, in the order in which they are written.
using Members = std::vector<std::pair<std::string, std::string>>;

constexpr int indentWidth = 2;

std::string textOf(const json& value) {
    return value.dump(indentWidth, ' ', false, json::error_handler_t::replace);
}

std::string textOf(const Members& members) {
    const std::string newLine = "\n" + std::string(indentWidth, ' ');
    std::string text = "{";
    for (const auto& [key, value] : members) {
        text += (text.size() > 1 ? "," : "") + newLine + textOf(json(key)) + ": ";
        for (const char letter : value) {
            text += letter == '\n' ? std::string_view(newLine) : std::string_view(&letter, 1);
        }
    }
    return text + (members.empty() ? "}" : "\n}");
}

std::string textOf(const Node& node);

Members membersOf(const Node& node) {
    Members members;
    for (const std::string& key : node.savedKeys()) {
        members.emplace_back(key, textOf(node.child(key)));
    }
    return members;
}

/// A JSON object would sort depth 10 before depth 2.
std::string textOf(const Curve& curve) {
    Members points;
    for (const auto& [depth, value] : curve.points()) {
        points.emplace_back(std::to_string(depth), std::to_string(value));
    }
    return curve.isConstant() ? std::to_string(curve.at(1)) : textOf(points);
}

/// On one line, so that choosing a colour is a one-line diff.
std::string textOf(const Colour& colour) {
    return "[" + colour.red.toString() + ", " + colour.green.toString() + ", " +
           colour.blue.toString() + "]";
}

std::string textOf(const Node& node) {
    switch (node.field().kind) {
    case FieldKind::Record:
    case FieldKind::Table:
        return textOf(membersOf(node));
    case FieldKind::Curve:
        return textOf(node.as<Curve>());
    case FieldKind::Colour:
        return textOf(node.as<Colour>());
    case FieldKind::Decimal:
        return node.as<Decimal>().toString();
    default:
        return textOf(leafToJson(node.field(), node.leaf()));
    }
}

} // namespace

std::string writeNode(const Node& node) {
    return textOf(node);
}

std::string writeProject(const Project& project) {
    Members members = membersOf(Node(project));
    members.insert(members.begin(), {{"format", textOf(json(projectFormat))},
                                     {"version", std::to_string(projectVersion)}});
    return textOf(members) + "\n";
}

} // namespace frostline
