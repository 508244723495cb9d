#include "core/diff/renames.h"

#include "core/base/hash.h"
#include "core/content/differences.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"

#include <algorithm>
#include <set>

namespace frostline {
namespace {

// Likeness is the percentage of their values that two entries share. A doubtful case is better
// left as a deletion, which a merge asks about, than taken for a rename, which it follows.
constexpr int identical = 100;
constexpr int enoughIfUsesFollow = 50;
constexpr int enoughIfUnused = 60;

/// With more pairs than this in a table, only identical entries are paired.
constexpr std::size_t mostPairs = 1'000'000;

/// A sorted hash of each value of an entry that is not its field's default.
using Fingerprint = std::vector<std::uint64_t>;

class Fingerprinter {
public:
    Fingerprint of(const Project& project, const Path& entry) {
        Fingerprint print;
        add(Node(project).at(entry), entry, "", print);
        std::ranges::sort(print);
        return print;
    }

private:
    void add(const Node& node, const Path& path, const std::string& inside, Fingerprint& print) {
        if (node.field().kind == FieldKind::Rows) {
            for (int y = 0; const std::string& row : node.as<std::vector<std::string>>()) {
                print.push_back(hashOf(std::to_string(y++) + row));
            }
        } else if (!node.field().isLeaf()) {
            for (const std::string& key : node.keys()) {
                add(node.child(key), path / key, inside + '.' + key, print);
            }
        } else if (node.field().key.empty() || node.leaf() != defaultAt(node.field(), path)) {
            print.push_back(hashOf(inside + '=' + writeNode(node)));
        }
    }

    const Leaf& defaultAt(const Field& field, const Path& path) {
        if (!defaults_.contains(&field)) {
            defaults_[&field] = Node(withDefault({}, path)).at(path).leaf();
        }
        return defaults_[&field];
    }

    std::map<const Field*, Leaf> defaults_;
};

struct Entry {
    std::string id;
    Fingerprint print;
    /// The fields and tables that name it.
    std::set<Path> users;
};

struct Candidates {
    std::vector<Entry> gone;
    std::vector<Entry> added;
};

int likenessOf(const Fingerprint& first, const Fingerprint& second) {
    if (first == second) {
        return identical;
    }
    Fingerprint shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return static_cast<int>(2 * shared.size() * identical / (first.size() + second.size()));
}

/// How strongly `added` seems to be `gone` under a new id; 0 if it does not.
int evidenceOf(const Entry& gone, const Entry& added) {
    const int likeness = likenessOf(gone.print, added.print);
    if (std::ranges::any_of(gone.users,
                            [&](const Path& user) { return added.users.contains(user); })) {
        return likeness >= enoughIfUsesFollow ? identical + likeness : 0;
    }
    return likeness >= (gone.users.empty() ? enoughIfUnused : identical) ? likeness : 0;
}

/// Adds the best pairs first.
void pairLikeEntries(const Path& table, const Candidates& entries, std::vector<Rename>& renames) {
    std::multimap<int, std::pair<const Entry*, const Entry*>, std::greater<>> pairs;
    for (const Entry& gone : entries.gone) {
        for (const Entry& added : entries.added) {
            if (const int evidence = evidenceOf(gone, added); evidence > 0) {
                pairs.emplace(evidence, std::pair(&gone, &added));
            }
        }
    }
    std::set<const Entry*> paired;
    for (const auto& [evidence, pair] : pairs) {
        if (!paired.contains(pair.first) && !paired.contains(pair.second)) {
            paired.insert({pair.first, pair.second});
            renames.push_back({table / pair.first->id, pair.second->id});
        }
    }
}

void pairIdenticalEntries(const Path& table, const Candidates& entries,
                          std::vector<Rename>& renames) {
    std::map<Fingerprint, std::vector<std::string>> unpaired;
    for (auto added = entries.added.rbegin(); added != entries.added.rend(); ++added) {
        unpaired[added->print].push_back(added->id);
    }
    for (const Entry& gone : entries.gone) {
        if (std::vector<std::string>& twins = unpaired[gone.print]; !twins.empty()) {
            renames.push_back({table / gone.id, twins.back()});
            twins.pop_back();
        }
    }
}

/// By table, where there are both kinds. So far each has only its id.
std::map<Path, Candidates> candidatesOf(const Project& before, const Project& after) {
    std::map<Path, Candidates> tables;
    for (const Path& place : differingPlaces(before, after)) {
        if (const Field& field = *fieldAt(place); field.key.empty() && field.child("name")) {
            Candidates& table = tables[place.parent()];
            (Node(before).at(place) ? table.gone : table.added).push_back({place.back()});
        }
    }
    std::erase_if(tables, [](const auto& table) {
        return table.second.gone.empty() || table.second.added.empty();
    });
    return tables;
}

void describe(std::map<Path, Candidates>& tables, std::vector<Entry> Candidates::*side,
              const Project& project) {
    Fingerprinter fingerprinter;
    std::map<Path, std::vector<Reference>> uses = usesByEntity(project);
    for (auto& [table, candidates] : tables) {
        for (Entry& entry : candidates.*side) {
            entry.print = fingerprinter.of(project, table / entry.id);
            for (const Reference& use : uses[table / entry.id]) {
                const bool isRow = use.form == Reference::Form::TableKey;
                entry.users.insert(isRow ? use.path.parent() : use.path);
            }
        }
    }
}

} // namespace

std::vector<Rename> findRenames(const Project& before, const Project& after) {
    std::map<Path, Candidates> tables = candidatesOf(before, after);
    if (tables.empty()) {
        return {};
    }
    describe(tables, &Candidates::gone, before);
    describe(tables, &Candidates::added, after);
    std::vector<Rename> renames;
    for (const auto& [table, entries] : tables) {
        const bool isHuge = entries.gone.size() * entries.added.size() > mostPairs;
        (isHuge ? pairIdenticalEntries : pairLikeEntries)(table, entries, renames);
    }
    return renames;
}

// Uses go first, since their paths hold the old ids.
Project withRenames(Project project, const std::vector<Rename>& renames) {
    std::map<Path, std::vector<Reference>> uses = usesByEntity(project);
    for (const Rename& rename : renames) {
        for (const Reference& use : uses[rename.from]) {
            project = withRedirected(std::move(project), use, rename.newId);
        }
    }
    for (const Rename& rename : renames) {
        if (const Value value = Node(project).at(rename.from).copy(); value.has_value()) {
            project = withValue(withValue(std::move(project), rename.from, {}), rename.to(), value);
        }
    }
    return project;
}

} // namespace frostline
