#include "editor/document/place_name.h"

#include "core/content/references.h"
#include "editor/text/core_text.h"

#include <QStringList>

namespace frostline {

Path entityOf(const Project& project, const Path& entry) {
    const Reference key{.tables = fieldAt(entry.parent())->refersTo, .id = entry.back()};
    return key.resolve(project).value_or(entry);
}

QString entryName(const Project& project, const Path& entry) {
    const Node name = Node(project).at(entityOf(project, entry) / "name");
    return displayName(Entity{.name = name ? name.as<LocalText>() : LocalText()}, entry.back())
        .simplified();
}

QString placeName(const Project& project, const Path& path) {
    QStringList names;
    for (std::size_t size = 1; size <= path.size(); ++size) {
        const Field* field = fieldAt(path.prefix(size));
        if (field == nullptr) {
            break;
        }
        names << (field->key.empty() ? entryName(project, path.prefix(size))
                                     : translated(field->label));
    }
    return names.join(" › ");
}

} // namespace frostline
