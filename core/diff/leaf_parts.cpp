#include "core/diff/leaf_parts.h"

#include "core/content/leaf_json.h"
#include "core/content/level_cells.h"
#include "core/content/project_writer.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace frostline {
namespace {

using nlohmann::json;

Level levelOf(const Node& rows) {
    return {.rows = rows.as<std::vector<std::string>>()};
}

/// Otherwise its bytes are not its cells.
bool isAscii(const Level& level) {
    return std::ranges::all_of(level.rows, [](const std::string& row) {
        return std::ranges::all_of(row, [](char letter) { return letter >= ' ' && letter <= '~'; });
    });
}

} // namespace

JsonText jsonOf(const Node& node) {
    return node ? JsonText(writeNode(node)) : std::nullopt;
}

bool LeafParts::areComparable(std::initializer_list<Node> versions) {
    if (!std::ranges::all_of(versions, [](const Node& node) { return static_cast<bool>(node); })) {
        return false;
    }
    const Node& first = *versions.begin();
    switch (first.field().kind) {
    case FieldKind::Rows:
        return std::ranges::all_of(versions, [&](const Node& node) {
            const Level level = levelOf(node);
            return isAscii(level) && boundsOf(level) == boundsOf(levelOf(first));
        });
    case FieldKind::LocalText:
        return std::ranges::any_of(
            versions, [](const Node& node) { return !node.as<LocalText>().ja.empty(); });
    case FieldKind::Curve:
        return std::ranges::none_of(versions,
                                    [](const Node& node) { return node.as<Curve>().isConstant(); });
    default:
        return first.field().kind == FieldKind::Properties;
    }
}

LeafParts::LeafParts(const Node& leaf) : field_(&leaf.field()) {
    if (isLevel()) {
        level_ = levelOf(leaf);
        return;
    }
    json whole = leafToJson(*field_, leaf.leaf());
    if (whole.is_string()) {
        whole = {{"en", whole}, {"ja", ""}};
    }
    for (const auto& [key, value] : whole.items()) {
        members_[key] = value.dump(-1, ' ', false, json::error_handler_t::replace);
    }
}

std::vector<std::string> LeafParts::keysDifferingFrom(const LeafParts& other) const {
    std::vector<std::string> keys;
    for (const Point cell : cellsIn(boundsOf(level_))) {
        if (letterAt(level_, cell) != letterAt(other.level_, cell)) {
            keys.push_back(cellText(cell));
        }
    }
    std::map<std::string, std::string> either = members_;
    either.insert(other.members_.begin(), other.members_.end());
    for (const auto& [key, value] : either) {
        if (at(key) != other.at(key)) {
            keys.push_back(key);
        }
    }
    return keys;
}

JsonText LeafParts::at(const std::string& key) const {
    if (isLevel()) {
        return json(std::string(1, letterAt(level_, *parseCell(key)))).dump();
    }
    const auto found = members_.find(key);
    return found != members_.end() ? JsonText(found->second) : std::nullopt;
}

void LeafParts::take(const std::string& key, const LeafParts& source) {
    if (isLevel()) {
        setLetter(level_, *parseCell(key), letterAt(source.level_, *parseCell(key)));
    } else if (const JsonText value = source.at(key)) {
        members_[key] = *value;
    } else {
        members_.erase(key);
    }
}

std::optional<Leaf> LeafParts::leaf() const {
    if (isLevel()) {
        return level_.rows;
    }
    json whole = json::object();
    for (const auto& [key, value] : members_) {
        whole[key] = json::parse(value);
    }
    const Result<Leaf> leaf = leafFromJson(*field_, whole, {});
    return leaf ? std::optional(*leaf) : std::nullopt;
}

} // namespace frostline
