#include "core/content/field.h"

#include <algorithm>

namespace frostline {

const Field* Field::child(std::string_view childKey) const {
    if (kind == FieldKind::Table) {
        return &entry();
    }
    const auto found = std::ranges::find(members, childKey, &Field::key);
    return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> Field::memberKeys() const {
    std::vector<std::string> keys;
    keys.reserve(members.size());
    for (const Field& member : members) {
        keys.push_back(member.key);
    }
    return keys;
}

const Field* fieldAt(const Path& path) {
    const Field* field = &projectField();
    for (const std::string& key : path) {
        field = field != nullptr ? field->child(key) : nullptr;
    }
    return field;
}

} // namespace frostline
