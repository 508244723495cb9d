#include "editor/exchange/tiled/level_properties.h"

#include "core/content/leaf_json.h"
#include "core/content/node.h"
#include "editor/exchange/tiled/name_list.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::tiled {
namespace {

using nlohmann::json;

constexpr ProblemKind unknownProperties{
    "properties_left_out",
    FROSTLINE_TR(
        "These custom properties of the map are no fields of a level, and are left out: %1."),
    Severity::Warning};
constexpr ProblemKind badProperty{
    "bad_property", FROSTLINE_TR("The map's property “%1” is left out. %2"), Severity::Warning};

constexpr const char* japaneseSuffix = ".ja";
constexpr const char* holderId = "level";

/// Fields are reached through their description, which starts from a project.
Project projectHolding(const Level& level) {
    Project project;
    project.levels.edit(holderId) = level;
    return project;
}

bool isProperty(const Field& field) {
    return field.isLeaf() && field.kind != FieldKind::Rows;
}

std::optional<std::string> insideQuotes(const std::string& text) {
    const json value = text.starts_with('"') ? json::parse(text, nullptr, false) : json();
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

bool needsQuotes(const std::string& text) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
    const auto holds = [&](const char* character) {
        return text.find(character) != std::string::npos;
    };
    const bool isOnlySpace = !text.empty() && QString::fromStdString(text).trimmed().isEmpty();
    if (isOnlySpace || std::ranges::any_of(text, isControl) ||
        std::ranges::any_of(std::array{"\uFEFF", "\uFFFE", "\uFFFF"}, holds)) {
        return true;
    }
    // Text that looks like the quoted form of other text would come back as that.
    const std::optional<std::string> inner = insideQuotes(text);
    return inner && needsQuotes(*inner);
}

Result<Leaf> leafOf(const Node& old, bool isJapanese, const std::string& text) {
    switch (old.field().kind) {
    case FieldKind::LocalText: {
        auto both = old.as<LocalText>();
        (isJapanese ? both.ja : both.en) = text;
        return Leaf(both);
    }
    case FieldKind::Notes:
        return Leaf(text);
    default:
        return leafFromText(old.field(), text, {});
    }
}

} // namespace

QString spelled(const std::string& text) {
    return QString::fromStdString(needsQuotes(text) ? json(text).dump(-1, ' ', true) : text);
}

std::string unspelled(const QString& text) {
    const std::optional<std::string> inner = insideQuotes(text.toStdString());
    return inner && needsQuotes(*inner) ? *inner : text.toStdString();
}

std::vector<LevelProperty> propertiesOf(const Level& level) {
    const Project project = projectHolding(level);
    const Node node = Node(project).at({"levels", holderId});
    std::vector<LevelProperty> properties;
    for (const Field& field : node.field().members) {
        if (!isProperty(field)) {
            continue;
        }
        const QString name = QString::fromStdString(field.key);
        const Leaf leaf = node.child(field.key).leaf();
        if (const auto* both = std::get_if<LocalText>(&leaf)) {
            properties.push_back({{name, spelled(both->en)}});
            properties.push_back({{name + japaneseSuffix, spelled(both->ja)}});
        } else {
            const auto* text = std::get_if<std::string>(&leaf);
            properties.push_back({{name, spelled(text ? *text : leafToJson(field, leaf).dump())},
                                  field.kind == FieldKind::Flag});
        }
    }
    for (const auto& [digit, group] : level.groups) {
        const QString name = "groups." + QString::fromStdString(digit);
        properties.push_back(
            {{name + ".chance", QString::fromStdString(group->chance.toString())}});
        properties.push_back({{name + ".one_of", spelled(group->oneOf)}});
    }
    return properties;
}

Level withPlacementProperties(const Level& level, const Path& placement,
                              const std::vector<MapProperty>& properties, Problems& warnings) {
    std::vector<MapProperty> below = properties;
    for (MapProperty& property : below) {
        property.name =
            QString::fromStdString(placement.toString()) + '.' + property.name.trimmed().toLower();
    }
    return withProperties(level, below, warnings);
}

Level withProperties(const Level& level, const std::vector<MapProperty>& properties,
                     Problems& warnings) {
    Project project = projectHolding(level);
    NameList unknown;
    for (const auto& [name, value] : properties) {
        const bool isJapanese = name.endsWith(japaneseSuffix);
        const Path path = Path::parse(
            (QString("levels.") + holderId + '.' + (isJapanese ? name.section('.', 0, -2) : name))
                .toStdString());
        const Field* field = fieldAt(path);
        if (!field || !isProperty(*field) || (isJapanese && field->kind != FieldKind::LocalText)) {
            unknown.add(name);
            continue;
        }
        // A group's first property makes its entry.
        MutableNode(project).at(path);
        if (const Result<Leaf> leaf =
                leafOf(Node(project).at(path), isJapanese, unspelled(value))) {
            project = withLeaf(std::move(project), path, *leaf);
        } else {
            warnings.push_back(
                {.kind = badProperty,
                 .arguments = {name.toStdString(), problemMessage(leaf.problem()).toStdString()}});
        }
    }
    unknown.report(unknownProperties, warnings);
    return *project.levels.find(holderId);
}

} // namespace frostline::tiled
