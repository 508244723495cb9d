#include "editor/text/place_name.h"

#include "core/content/level_cells.h"
#include "core/content/references.h"
#include "core/content/tile.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace frostline {
namespace {

struct PlaceName {
    Q_DECLARE_TR_FUNCTIONS(PlaceName)
};

} // namespace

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

QString letterName(char letter) {
    if (isGroupLetter(letter)) {
        return PlaceName::tr("Group %1: floor or wall").arg(letter);
    }
    switch (letter) {
    case '#':
        return PlaceName::tr("Wall");
    case '.':
        return PlaceName::tr("Floor");
    case '+':
        return PlaceName::tr("Door");
    case '~':
        return PlaceName::tr("Chasm");
    case '<':
        return PlaceName::tr("Start");
    case '>':
        return PlaceName::tr("Stairs");
    case keepLetter:
        return PlaceName::tr("Keep (in a vault)");
    default:
        break;
    }
    if (!tileFromLetter(letter)) {
        return PlaceName::tr("Not a tile");
    }
    return (QChar(letter).isLower() ? PlaceName::tr("Key %1") : PlaceName::tr("Lock %1"))
        .arg(QChar(letter));
}

} // namespace frostline
