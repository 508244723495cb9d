#include "editor/document/candidates.h"

#include "core/rules/table_weights.h"
#include "editor/text/place_name.h"

namespace frostline {
namespace {

/// The key of the one kind that the field takes; empty if it takes any.
std::string_view kindTakenBy(const Field* field) {
    if (field == fieldAt({"player", "weapon"})) {
        return keyOf(ItemKind::Weapon);
    }
    if (field == fieldAt({"player", "armour"})) {
        return keyOf(ItemKind::Armour);
    }
    if (field == fieldAt({"zones", "", "vaults", "table"}) ||
        field == fieldAt({"tables", "", "vaults"}) ||
        field == fieldAt({"plans", "", "rooms", "", "vault"})) {
        return keyOf(LevelKind::Vault);
    }
    return field == fieldAt({"zones", "", "levels"}) ? keyOf(LevelKind::Level) : std::string_view();
}

} // namespace

std::vector<Path> candidatesFor(const Project& project, const Path& place) {
    const Field* field = fieldAt(place);
    const std::string_view kind = kindTakenBy(field);
    std::multimap<QString, Path> byName;
    for (const std::string_view name : field->refersTo) {
        const Node table = Node(project).at(Path() / name);
        for (const std::string& id : table.keys()) {
            if (name == "tables"
                    ? !partFor(*project.tables.find(id), tableKindAt(place)).empty()
                    : kind.empty() || table.at({id, "kind"}).as<std::string>() == kind) {
                const Path entity = Path() / name / id;
                byName.emplace(entryName(project, entity).toLower(), entity);
            }
        }
    }
    std::vector<Path> entities;
    for (auto& [name, entity] : byName) {
        entities.push_back(std::move(entity));
    }
    return entities;
}

} // namespace frostline
