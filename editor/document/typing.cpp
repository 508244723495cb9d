#include "editor/document/typing.h"

#include "editor/text/typed_leaf.h"

namespace frostline {
namespace {

Project withLanguage(const Project& project, const Path& name, const Typing& typing) {
    auto text = Node(project).at(name).as<LocalText>();
    (typing.path.back() == "ja" ? text.ja : text.en) = typing.text.toStdString();
    return withLeaf(project, name, text);
}

Project withNote(const Project& project, const Typing& typing) {
    Path entity = typing.path.parent();
    while (!Node(project).at(entity / "notes")) {
        entity = entity.parent();
    }
    const auto notes = Node(project).at(entity / "notes").as<std::string>();
    return withLeaf(project, entity / "notes",
                    notes + (notes.empty() ? "" : "\n") + typing.path.toString() + ": " +
                        typing.text.toStdString());
}

} // namespace

Project withTyping(const Project& project, const Typing& typing) {
    const Node holder = Node(project).at(typing.path.parent());
    if (holder && holder.field().kind == FieldKind::LocalText) {
        return withLanguage(project, typing.path.parent(), typing);
    }
    const Node node = Node(project).at(typing.path);
    if (!node) {
        return project;
    }
    if (const Result<Leaf> leaf = parseLeaf(node.field(), typing.text, node.leaf())) {
        return withLeaf(project, typing.path, *leaf);
    }
    const FieldKind kind = node.field().kind;
    return kind == FieldKind::Integer || kind == FieldKind::Decimal ? project
                                                                    : withNote(project, typing);
}

} // namespace frostline
