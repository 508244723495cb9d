#include "core/content/node.h"

#include <algorithm>

namespace frostline {

Node Node::child(const std::string& key) const {
    const Field* field = *this ? field_->child(key) : nullptr;
    return field != nullptr ? Node(field, field->storage.find(data_, key)) : Node();
}

Node Node::at(const Path& path) const {
    Node node = *this;
    for (const std::string& key : path) {
        node = node.child(key);
    }
    return node;
}

std::vector<std::string> Node::keys() const {
    if (!*this) {
        return {};
    }
    if (field_->kind == FieldKind::Table) {
        return field_->storage.entryIds(data_);
    }
    std::vector<std::string> keys = field_->memberKeys();
    std::erase_if(keys, [this](const std::string& key) { return !child(key); });
    return keys;
}

std::vector<std::string> Node::savedKeys() const {
    std::vector<std::string> saved = keys();
    std::erase_if(saved, [this](const std::string& key) {
        const Field& member = *field_->child(key);
        return member.sparse && member.storage.isDefault(child(key).data_);
    });
    return saved;
}

bool Node::isRelevant(const Field& member) const {
    if (!member.onlyWhen) {
        return true;
    }
    const auto choice = child(std::string(member.onlyWhen->choiceKey)).as<std::string>();
    return std::ranges::count(member.onlyWhen->values, choice) > 0;
}

MutableNode MutableNode::child(const std::string& key) const {
    const Field* field = field_->child(key);
    return {field, field->storage.edit(data_, key)};
}

MutableNode MutableNode::at(const Path& path) const {
    MutableNode node = *this;
    for (const std::string& key : path) {
        node = node.child(key);
    }
    return node;
}

Path nearestPlace(const Project& project, Path path) {
    while (!Node(project).at(path)) {
        path = path.parent();
    }
    return path;
}

Project withLeaf(Project project, const Path& path, Leaf leaf) {
    MutableNode(project).at(path).setLeaf(std::move(leaf));
    return project;
}

Project withValue(Project project, const Path& path, const Value& value) {
    if (value.has_value()) {
        MutableNode(project).at(path).assign(value);
    } else {
        MutableNode(project).at(path.parent()).erase(path.back());
    }
    return project;
}

Project withDefault(Project project, const Path& path) {
    MutableNode(project).at(path);
    return project;
}

} // namespace frostline
