#include "core/content/groups.h"

#include "core/base/words.h"
#include "core/content/effect_numbers.h"
#include "core/content/leaf_json.h"
#include "core/content/node.h"

namespace frostline {
namespace {

constexpr ProblemKind badGroup{
    "bad_group",
    FROSTLINE_TR(
        "“%1” is no group. Write a table of entities and then [*], [tag=WORD] or [FIELD=VALUE].")};
constexpr ProblemKind emptyGroup{
    "empty_group", FROSTLINE_TR("The group is empty: nothing matches it and has this field.")};

using Matches = std::function<bool(const Node& entry)>;

/// `test` is what stands in the brackets.
Result<Matches> matcherFor(const Path& table, const std::string& test) {
    if (test == "*") {
        return Matches([](const Node&) { return true; });
    }
    const Path keys = Path::parse(test.substr(0, test.find('=')));
    const std::string wanted = test.substr(test.find('=') + 1);
    if (keys == Path{"tag"} && fieldAt(table / "any" / "tags") != nullptr) {
        return Matches([wanted](const Node& entry) {
            return std::ranges::count(entry.child("tags").as<std::vector<std::string>>(),
                                      lowerCase(wanted), lowerCase) > 0;
        });
    }
    const Field* field = &fieldAt(table)->entry();
    for (const std::string& key : keys) {
        if (field->child(key) == nullptr) {
            return unknownKeyProblem(table / key, field->memberKeys());
        }
        field = field->child(key);
    }
    const Result<Leaf> value =
        field->isLeaf() ? leafFromText(*field, wanted, table) : Problem{badGroup, table, {test}};
    if (!value) {
        return value.problem();
    }
    return Matches([keys, value = *value](const Node& entry) {
        return entry.at(keys) && entry.at(keys).leaf() == value;
    });
}

/// The entries of the group that `key` names, below each of the `owners`.
Result<std::vector<Path>> entriesOf(const Project& project, const std::vector<Path>& owners,
                                    const std::string& key) {
    const std::size_t bracket = key.find('[');
    const std::string test = key.substr(bracket + 1, key.size() - bracket - 2);
    std::vector<Path> entries;
    for (const Path& owner : owners) {
        const Path table = owner / key.substr(0, bracket);
        const Field* field = fieldAt(table);
        if (field == nullptr || field->kind != FieldKind::Table || !key.ends_with(']') ||
            (test != "*" && test.find('=') == test.npos)) {
            return Problem{badGroup, owner, {key}};
        }
        const Result<Matches> matches = matcherFor(table, test);
        if (!matches) {
            return matches.problem();
        }
        const Node node = Node(project).at(table);
        for (const std::string& id : node.keys()) {
            if ((*matches)(node.child(id))) {
                entries.push_back(table / id);
            }
        }
    }
    return entries;
}

/// A path that no project can have counts as there, so that its fault is named when it is used.
bool isThere(const Project& project, const Path& path, Lacking lacking) {
    if (const std::optional<EffectNumber> number = EffectNumber::at(path)) {
        return static_cast<bool>(number->valueIn(project));
    }
    const Field* parent = fieldAt(path.parent());
    if (parent == nullptr) {
        return true;
    }
    const bool mayAdd = lacking == Lacking::GetsTheRow && !parent->refersTo.empty();
    return static_cast<bool>(
        Node(project).at(parent->kind == FieldKind::Table && !mayAdd ? path : path.parent()));
}

} // namespace

Path beforeGroups(const Path& path) {
    Path plain;
    for (const std::string& key : path) {
        plain = std::move(plain) / key.substr(0, key.find('['));
        if (plain.back() != key) {
            break;
        }
    }
    return plain;
}

Result<std::vector<Path>> groupMembers(const Project& project, const Path& path, Lacking lacking) {
    if (beforeGroups(path) == path) {
        return std::vector{path};
    }
    std::vector<Path> members(1);
    for (const std::string& key : path) {
        if (key.find('[') == key.npos) {
            std::ranges::for_each(members, [&](Path& member) { member = std::move(member) / key; });
        } else if (Result<std::vector<Path>> entries = entriesOf(project, members, key)) {
            members = *std::move(entries);
        } else {
            return entries;
        }
    }
    std::erase_if(members, [&](const Path& member) { return !isThere(project, member, lacking); });
    return members.empty() ? Result<std::vector<Path>>(Problem{emptyGroup, path}) : members;
}

} // namespace frostline
