#pragma once

#include "core/content/field.h"
#include "core/content/project.h"

namespace frostline {

/// A copy of any part of a project, to put back at a path of the same field. Empty means absent.
using Value = std::any;

/// A read-only view of one part of a project, with its description. It must not outlive the
/// project. A node that does not exist is false, and so are all below it.
class Node {
public:
    Node() = default;
    explicit Node(const Project& project) : field_(&projectField()), data_(&project) {}

    explicit operator bool() const { return data_ != nullptr; }
    const Field& field() const { return *field_; }

    Node child(const std::string& key) const;
    Node at(const Path& path) const;
    /// A table's ids, or the keys of the members that a record has, in saving order.
    std::vector<std::string> keys() const;
    /// The same without the sparse members that have their defaults.
    std::vector<std::string> savedKeys() const;
    /// False for a member that a choice beside it has turned off, such as an unused generator's.
    bool isRelevant(const Field& member) const;

    Leaf leaf() const { return field_->storage.leaf(data_); }
    template <class Type>
    Type as() const {
        return std::get<Type>(leaf());
    }
    Value copy() const { return *this ? field_->storage.copy(data_) : Value(); }

    /// Equal for two nodes that are one shared, immutable entry, while both projects live.
    const void* identity() const { return data_; }

private:
    Node(const Field* field, const void* data) : field_(field), data_(data) {}

    const Field* field_ = nullptr;
    const void* data_ = nullptr;
};

/// A part of a project that is being changed. Going to a child unshares it, or creates it with
/// its defaults; the key must be one that the description allows.
class MutableNode {
public:
    explicit MutableNode(Project& project) : field_(&projectField()), data_(&project) {}

    const Field& field() const { return *field_; }
    MutableNode child(const std::string& key) const;
    MutableNode at(const Path& path) const;

    void setLeaf(Leaf leaf) const { field_->storage.setLeaf(data_, std::move(leaf)); }
    void assign(const Value& value) const { field_->storage.assign(data_, value); }
    /// Removes a table's entry or an optional record.
    void erase(const std::string& key) const { field_->child(key)->storage.erase(data_, key); }

private:
    MutableNode(const Field* field, void* data) : field_(field), data_(data) {}

    const Field* field_;
    void* data_;
};

/// The path, or as much of it as the project has.
Path nearestPlace(const Project& project, Path path);

Project withLeaf(Project project, const Path& path, Leaf leaf);
/// An empty value removes the table entry or optional record at the path.
Project withValue(Project project, const Path& path, const Value& value);
/// Creates the table entry or optional record at the path, with its defaults, if it is absent.
Project withDefault(Project project, const Path& path);

} // namespace frostline
