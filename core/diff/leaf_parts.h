#pragma once

#include "core/content/node.h"

namespace frostline {

/// A value as a project file has it; nothing for one that is absent.
using JsonText = std::optional<std::string>;

JsonText jsonOf(const Node& node);

/// A field whose parts are edited separately: a level's cells, a name's languages, a curve's points
/// or a studio's properties. A part's key is `3,4`, `ja`, a depth or the property's name.
class LeafParts {
public:
    /// Whether these versions of one field can be compared part by part. Levels of different sizes
    /// cannot, nor can a constant and a curve.
    static bool areComparable(std::initializer_list<Node> versions);

    explicit LeafParts(const Node& leaf);

    std::vector<std::string> keysDifferingFrom(const LeafParts& other) const;
    JsonText at(const std::string& key) const;
    void take(const std::string& key, const LeafParts& source);
    /// Nothing for a curve that has lost all its points.
    std::optional<Leaf> leaf() const;

private:
    bool isLevel() const { return field_->kind == FieldKind::Rows; }

    const Field* field_;
    Level level_;
    std::map<std::string, std::string> members_;
};

} // namespace frostline
