#include "editor/text/change_text.h"

#include "core/content/leaf_json.h"
#include "core/content/level_cells.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/typed_leaf.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

using nlohmann::json;

struct ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)
};

constexpr int mostReasons = 3;

QString partName(const Path& part) {
    QString key = toQt(part.back());
    switch (fieldAt(part.parent())->kind) {
    case FieldKind::Rows:
        return ChangeWords::tr("Cell %1").arg(key);
    case FieldKind::Curve:
        return ChangeWords::tr("Depth %1").arg(key);
    case FieldKind::LocalText:
        return key == "ja" ? ChangeWords::tr("Japanese") : ChangeWords::tr("English");
    default:
        return key;
    }
}

/// By the names in the first of the projects that has the place, or else its entity.
QString placeIn(std::initializer_list<const Project*> projects, const Path& path) {
    const bool isPart = fieldAt(path) == nullptr;
    const Path field = isPart ? path.parent() : path;
    const Project* namer = *projects.begin();
    for (const Path& wanted : {field.prefix(2), field}) {
        const auto* found = std::ranges::find_if(projects, [&](const Project* project) {
            return static_cast<bool>(Node(*project).at(wanted));
        });
        namer = found != projects.end() ? *found : namer;
    }
    return placeName(*namer, field) + (isPart ? " › " + partName(path) : QString());
}

QString plainText(const json& value) {
    const QString text = toQt(value.is_string() ? value.get<std::string>() : value.dump());
    return text.isEmpty() ? ChangeWords::tr("(empty)") : text;
}

QString leafWords(const Field& field, const Leaf& leaf) {
    for (const EnumName& choice : field.choices) {
        if (leaf == Leaf(std::string(choice.key))) {
            return translated(choice.label);
        }
    }
    if (field.kind == FieldKind::Flag) {
        return std::get<bool>(leaf) ? ChangeWords::tr("Yes") : ChangeWords::tr("No");
    }
    if (field.kind == FieldKind::Rows) {
        const Rect size = boundsOf({.rows = std::get<std::vector<std::string>>(leaf)});
        return ChangeWords::tr("%1 × %2 cells").arg(size.width()).arg(size.height());
    }
    if (const auto* text = std::get_if<LocalText>(&leaf); text && !text->ja.empty()) {
        return toQt(text->en + " / " + text->ja);
    }
    return plainText(leafText(leaf).toStdString());
}

/// A placement goes by what it places.
QString recordWords(const Field& field, const json& record) {
    const auto placed = std::ranges::find_if(field.members, &Field::essential);
    return placed != field.members.end() ? plainText(record[placed->key])
                                         : ChangeWords::tr("(present)");
}

QString valueText(const Path& path, const JsonText& text) {
    if (!text) {
        return ChangeWords::tr("(absent)");
    }
    const json value = json::parse(*text);
    const Field* field = fieldAt(path);
    if (field == nullptr) {
        const bool isCell = fieldAt(path.parent())->kind == FieldKind::Rows;
        return isCell ? letterName(value.get<std::string>().front()) : plainText(value);
    }
    if (!field->isLeaf()) {
        return recordWords(*field, value);
    }
    const Result<Leaf> leaf = leafFromJson(*field, value, {});
    return leaf ? leafWords(*field, *leaf) : plainText(value);
}

QString reasonText(const Project& keeper, const Conflict& conflict, const Path& reason) {
    if (reason == conflict.path) {
        const Node node = Node(keeper).at(reason);
        return node && node.field().isLeaf()
                   ? leafWords(node.field(), node.leaf())
                   : (parseCell(reason.back()) ? ChangeWords::tr("Moved to %1")
                                               : ChangeWords::tr("Renamed to %1"))
                         .arg(toQt(reason.back()));
    }
    if (!reason.startsWith(conflict.path)) {
        return ChangeWords::tr("Used in %1").arg(placeName(keeper, reason.parent()));
    }
    const QString inside =
        placeName(keeper, reason).mid(placeName(keeper, conflict.path).size()).section(" › ", 1);
    const Node node = Node(keeper).at(reason);
    return node && node.field().isLeaf()
               ? ChangeWords::tr("%1: %2").arg(inside, leafWords(node.field(), node.leaf()))
               : ChangeWords::tr("Changed: %1").arg(inside);
}

QString sideText(const Project& side, const Conflict& conflict, const JsonText& value) {
    if (conflict.kind == Conflict::Kind::Id) {
        return plainText(json::parse(*value));
    }
    if (conflict.kind == Conflict::Kind::Clash) {
        return ChangeWords::tr("%1 keeps the id. The other is kept under another id.")
            .arg(entryName(side, conflict.path));
    }
    if (conflict.kind == Conflict::Kind::Value) {
        return valueText(conflict.path, value);
    }
    if (!value) {
        return ChangeWords::tr("Deleted");
    }
    QStringList lines;
    for (const Path& reason : conflict.reasons) {
        if (lines.size() == mostReasons) {
            lines << "…";
            break;
        }
        lines << reasonText(side, conflict, reason);
    }
    return lines.join('\n');
}

} // namespace

ChangeText changeText(const ProjectDiff& diff, const Change& change) {
    return {placeIn({&diff.after, &diff.renamed}, change.path),
            valueText(change.path, change.before), valueText(change.path, change.after)};
}

ChangeText changeText(const ProjectDiff& diff, const Rename& rename) {
    return {ChangeWords::tr("%1 › Id").arg(placeName(diff.after, rename.to())),
            toQt(rename.from.back()), toQt(rename.newId)};
}

ConflictText conflictText(const MergeInputs& inputs, const Conflict& conflict) {
    const Project* base = inputs.base ? &*inputs.base : &inputs.ours;
    const QString place = placeIn({&inputs.ours, &inputs.theirs, base}, conflict.path);
    const bool isId = conflict.kind == Conflict::Kind::Id;
    const bool namesId =
        conflict.kind == Conflict::Kind::Clash || (isId && !parseCell(conflict.path.back()));
    return {namesId ? ChangeWords::tr("%1 › Id").arg(place) : place,
            isId          ? toQt(conflict.path.back())
            : inputs.base ? valueText(conflict.path, conflict.base)
                          : ChangeWords::tr("(unknown)"),
            sideText(inputs.ours, conflict, conflict.ours),
            sideText(inputs.theirs, conflict, conflict.theirs)};
}

} // namespace frostline
