#include "core/content/references.h"

#include "core/base/words.h"
#include "core/content/floor_names.h"
#include "core/effects/dotted_condition.h"
#include "core/effects/effect_scan.h"

#include <algorithm>
#include <ranges>

namespace frostline {
namespace {

constexpr ProblemKind badId{
    "bad_id", FROSTLINE_TR("“%1” cannot be an id: use a lower-case letter, then lower-case "
                           "letters, digits and underscores.")};
constexpr ProblemKind reservedId{
    "bad_id",
    FROSTLINE_TR("“%1” cannot be a status's id, because it is a word of the effect grammar.")};
constexpr ProblemKind idTaken{"id_taken", FROSTLINE_TR("The id “%1” is taken.")};

constexpr std::string_view statusTable = "statuses";

bool isAlwaysZero(const Node& entry) {
    if (entry.field().kind == FieldKind::Curve) {
        const auto curve = entry.as<Curve>();
        return curve.at(1) == 0 && std::ranges::all_of(curve.points(), [](const auto& point) {
                   return point.second == 0;
               });
    }
    return entry.field().kind == FieldKind::Integer && entry.as<int>() == 0;
}

std::vector<std::string_view> tablesOf(const Mention& mention) {
    return mention.action ? std::vector{infoOf(*mention.action).names.table}
                          : std::vector<std::string_view>{"constants", "counters"};
}

/// In `$pinch` and `enemy.rat`, the place is that of the id alone.
std::vector<Reference> referencesInCondition(std::string text, const Path& path) {
    std::vector<Reference> found;
    for (const Token& token : conditionTokens(text)) {
        if (const auto family = enumFromKey<FloorFamily>(familyOf(token.text));
            family && isConditionName(token)) {
            const int skipped = static_cast<int>(keyOf(*family).size()) + 1;
            found.push_back(
                {path,
                 Reference::Form::EffectText,
                 {tableOf(*family)},
                 token.text.substr(skipped),
                 false,
                 {token.place.line, token.place.column + skipped, token.place.length - skipped}});
        }
    }
    std::ranges::replace(text, '.', '_');
    for (const Mention& mention : mentionsIn(text)) {
        if (!mention.action) {
            found.push_back({path,
                             Reference::Form::EffectText,
                             {"constants"},
                             mention.id,
                             false,
                             mention.place});
        }
    }
    return found;
}

std::vector<Reference> referencesInText(const Field& field, const std::string& text,
                                        const Path& path) {
    return field.isFloorCondition ? referencesInCondition(text, path)
                                  : referencesInEffects(text, path);
}

std::string withMentionsRenamed(std::string text, const Reference& use, const std::string& newId) {
    const std::vector<Reference> mentions = referencesInText(*fieldAt(use.path), text, use.path);
    for (const Reference& mention : std::views::reverse(mentions)) {
        if (mention.id == use.id && mention.tables == use.tables) {
            text = withReplaced(std::move(text), mention.place, newId);
        }
    }
    return text;
}

/// A passage names its rooms, which are no top-level entities. With no `newId` it goes.
void redirectPassages(Project& project, const Path& room, const std::string& newId) {
    if (room.size() != 4 || room[0] != "plans" || room[2] != "rooms") {
        return;
    }
    Table<Passage>& passages = project.plans.edit(room[1]).passages;
    for (const auto& [id, passage] : Table<Passage>(passages)) {
        for (std::string Passage::*end : {&Passage::from, &Passage::to}) {
            if ((*passage).*end == room.back() && newId.empty()) {
                passages.erase(id);
            } else if ((*passage).*end == room.back()) {
                passages.edit(id).*end = newId;
            }
        }
    }
}

/// Whether a value of the field can name an entity of the table, or of any if `table` is empty.
bool canName(const Field& field, std::string_view table) {
    if ((field.cosmetic && field.isLeaf()) || field.isFloorCondition) {
        return field.isFloorCondition;
    }
    if (field.kind == FieldKind::Effects) {
        return table.empty() || table == "constants" ||
               std::ranges::any_of(
                   actionInfos, [&](const ActionInfo& info) { return info.names.table == table; });
    }
    const auto isWanted = [&](std::string_view named) { return table.empty() || named == table; };
    return std::ranges::any_of(field.refersTo, isWanted) ||
           std::ranges::any_of(field.members,
                               [&](const Field& member) { return canName(member, table); });
}

/// Leaves out the members in which `canName` is false.
void collectReferences(const Node& node, const Path& path, bool dormant, std::string_view table,
                       std::vector<Reference>& found) {
    using enum Reference::Form;
    const Field& field = node.field();
    if (field.kind == FieldKind::Reference && !node.as<std::string>().empty()) {
        found.push_back({path, Value, field.refersTo, node.as<std::string>(), dormant});
    }
    if (field.kind == FieldKind::Effects || field.isFloorCondition) {
        for (Reference& use : referencesInText(field, node.as<std::string>(), path)) {
            use.dormant = dormant;
            found.push_back(std::move(use));
        }
    }
    for (const std::string& key : node.keys()) {
        const Node child = node.child(key);
        if (field.kind == FieldKind::Table && !field.refersTo.empty()) {
            found.push_back(
                {path / key, TableKey, field.refersTo, key, dormant || isAlwaysZero(child)});
        }
        if (canName(child.field(), table)) {
            collectReferences(child, path / key, dormant || !node.isRelevant(child.field()), table,
                              found);
        }
    }
}

constexpr std::pair<std::string_view, std::string_view> tablesSharingIds[] = {
    {"enemies", "encounters"}, {"constants", "counters"}, {"tables", "enemies"},
    {"tables", "encounters"},  {"tables", "items"},       {"tables", "pages"},
    {"tables", "levels"},      {"tables", "objects"},     {"tables", "plans"}};

void moveEntry(Project& project, const Path& entry, const std::string& newId) {
    const Value value = Node(project).at(entry).copy();
    const MutableNode table = MutableNode(project).at(entry.parent());
    table.erase(entry.back());
    table.child(newId).assign(value);
}

} // namespace

std::optional<Path> Reference::resolve(const Project& project) const {
    for (const std::string_view table : tables) {
        if (Path entity = Path() / table / id; Node(project).at(entity)) {
            return entity;
        }
    }
    return std::nullopt;
}

Path Reference::extent() const {
    return form == Form::Value && fieldAt(path)->essential ? path.parent() : path;
}

std::vector<Reference> referencesIn(const Node& node, const Path& path) {
    std::vector<Reference> found;
    collectReferences(node, path, false, {}, found);
    return found;
}

std::vector<Reference> referencesInEffects(std::string_view text, const Path& path) {
    std::vector<Reference> found;
    for (const Mention& mention : mentionsIn(text)) {
        found.push_back({path, Reference::Form::EffectText, tablesOf(mention), mention.id, false,
                         mention.place, mention.action});
    }
    return found;
}

std::vector<Reference> usesOf(const Project& project, const Path& entity) {
    std::vector<Reference> uses;
    if (entity.size() == 2) {
        collectReferences(Node(project), {}, false, entity[0], uses);
    }
    std::erase_if(uses, [&](const Reference& use) {
        return use.id != entity.back() || use.resolve(project) != entity;
    });
    return uses;
}

std::map<Path, std::vector<Reference>> usesByEntity(const Project& project) {
    std::map<Path, std::vector<Reference>> uses;
    for (Reference& use : referencesIn(Node(project), {})) {
        if (const std::optional<Path> entity = use.resolve(project)) {
            uses[*entity].push_back(std::move(use));
        }
    }
    return uses;
}

std::optional<Path> namesakeOf(const Project& project, const Path& entity) {
    for (const auto& [first, second] : tablesSharingIds) {
        if (entity.size() == 2 && (entity[0] == first || entity[0] == second)) {
            if (Path other = Path() / (entity[0] == first ? second : first) / entity[1];
                Node(project).at(other)) {
                return other;
            }
        }
    }
    return std::nullopt;
}

bool isValidId(std::string_view id) {
    return !id.empty() && id.front() >= 'a' && id.front() <= 'z' &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == id.npos;
}

std::optional<Problem> idFormProblem(const Path& table, const std::string& id) {
    if (!isValidId(id)) {
        return Problem{.kind = badId, .path = table / id, .arguments = {id}};
    }
    if (table == Path() / statusTable && isReservedWord(id)) {
        return Problem{.kind = reservedId, .path = table / id, .arguments = {id}};
    }
    return std::nullopt;
}

std::optional<Problem> newIdProblem(const Project& project, const Path& table,
                                    const std::string& id) {
    if (Node(project).at(table / id) || namesakeOf(project, table / id)) {
        return Problem{.kind = idTaken, .path = table / id, .arguments = {id}};
    }
    return idFormProblem(table, id);
}

std::string unusedId(const Project& project, const Path& table, const std::string& wanted) {
    const std::string stem = isValidId(wanted) ? wanted : "new";
    std::string id = stem;
    for (int number = 2; newIdProblem(project, table, id); ++number) {
        id = stem + "_" + std::to_string(number);
    }
    return id;
}

Project withRedirected(Project project, const Reference& use, const std::string& newId) {
    if (use.form == Reference::Form::TableKey) {
        moveEntry(project, use.path, newId);
        return project;
    }
    const auto text = Node(project).at(use.path).as<std::string>();
    const bool isEffect = use.form == Reference::Form::EffectText;
    return withLeaf(std::move(project), use.path,
                    isEffect ? withMentionsRenamed(text, use, newId) : newId);
}

Project withRenamed(Project project, const Path& entry, const std::string& newId) {
    for (const Reference& use : usesOf(project, entry)) {
        project = withRedirected(std::move(project), use, newId);
    }
    redirectPassages(project, entry, newId);
    moveEntry(project, entry, newId);
    return project;
}

bool holdsNothing(const Node& node) {
    return !node || (node.field().kind == FieldKind::Reference && node.as<std::string>().empty());
}

Project withUndeleted(Project project, const Project& earlier, const Path& entry) {
    project = withValue(std::move(project), entry, Node(earlier).at(entry).copy());
    for (const Reference& use : usesOf(earlier, entry)) {
        const Path place = use.extent();
        if (holdsNothing(Node(project).at(place)) && Node(project).at(place.parent())) {
            project = withValue(std::move(project), place, Node(earlier).at(place).copy());
        }
    }
    for (const Reference& use : referencesIn(Node(earlier).at(entry), entry)) {
        if (const std::optional<Path> used = use.resolve(earlier); used && !use.resolve(project)) {
            project = withUndeleted(std::move(project), earlier, *used);
        }
    }
    return project;
}

Project withDeleted(Project project, const Path& entry) {
    for (const Reference& use : usesOf(project, entry)) {
        if (use.form == Reference::Form::TableKey || fieldAt(use.path)->essential) {
            project = withValue(std::move(project), use.extent(), {});
        } else if (use.form == Reference::Form::Value) {
            MutableNode(project).at(use.path).setLeaf(std::string());
        }
    }
    redirectPassages(project, entry, {});
    return withValue(std::move(project), entry, {});
}

} // namespace frostline
