#include "core/diff/renames.h"

#include "core/base/hash.h"
#include "core/content/differences.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"

#include <algorithm>
#include <deque>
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
            // Without the blank cells round them, so that resizing changes nothing.
            for (const std::string& row : node.as<std::vector<std::string>>()) {
                if (const std::size_t first = row.find_first_not_of("#? "); first != row.npos) {
                    print.push_back(
                        hashOf(row.substr(first, row.find_last_not_of("#? ") + 1 - first)));
                }
            }
        } else if (!node.field().isLeaf()) {
            for (const std::string& key : node.keys()) {
                add(node.child(key), path / key, parseCell(key) ? inside : inside + '.' + key,
                    print);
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
    /// Its id is still there, but holds something quite different.
    bool isReplaced = false;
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
    const auto followed = std::ranges::count_if(
        gone.users, [&](const Path& user) { return added.users.contains(user); });
    if (followed > 0 && 2 * followed >= std::ssize(gone.users)) {
        return likeness >= enoughIfUsesFollow ? identical + likeness : 0;
    }
    // Unless its uses have followed, a replaced entry may as well have been copied and rewritten.
    return !gone.isReplaced && likeness >= (gone.users.empty() ? enoughIfUnused : identical)
               ? likeness
               : 0;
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
    std::map<Fingerprint, std::deque<std::string>> unpaired;
    for (const Entry& added : entries.added) {
        unpaired[added.print].push_back(added.id);
    }
    for (const Entry& gone : entries.gone) {
        if (std::deque<std::string>& twins = unpaired[gone.print]; !twins.empty()) {
            renames.push_back({table / gone.id, twins.front()});
            twins.pop_front();
        }
    }
}

/// By table, where there are both kinds. So far each has only its id.
std::map<Path, Candidates> candidatesOf(const Project& before, const Project& after) {
    std::map<Path, Candidates> tables;
    std::set<Path> edited;
    for (const Path& place : differingPlaces(before, after)) {
        if (place.size() > 2 && fieldAt(place.prefix(2))->isNamed()) {
            edited.insert(place.prefix(2));
        }
        if (fieldAt(place)->isNamed()) {
            Candidates& table = tables[place.parent()];
            (Node(before).at(place) ? table.gone : table.added).push_back({place.back()});
        }
    }
    for (const Path& entry : edited) {
        if (!areAlike(before, after, entry)) {
            tables[entry.parent()].gone.push_back({.id = entry.back(), .isReplaced = true});
            tables[entry.parent()].added.push_back({entry.back()});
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

/// An id is free for a rename only if what had it has been renamed too.
void dropRenamesToTakenIds(const Project& before, std::vector<Rename>& renames) {
    for (std::size_t dropped = 1; dropped > 0;) {
        std::set<Path> freed;
        std::ranges::transform(renames, std::inserter(freed, freed.end()), &Rename::from);
        dropped = std::erase_if(renames, [&](const Rename& rename) {
            return rename.from == rename.to() ||
                   (Node(before).at(rename.to()) && !freed.contains(rename.to()));
        });
    }
}

// Uses go first, since their paths hold the old ids.
Project withFreeIds(Project project, const std::vector<Rename>& renames) {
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

/// The placements of a level's table that only `own` has, by what they place.
std::multimap<std::string, std::string> placedOnlyIn(const Node& own, const Node& other) {
    std::multimap<std::string, std::string> cells;
    for (const std::string& cell : own.keys()) {
        if (const Node placed = own.child(cell); !other.child(cell)) {
            cells.emplace(placed.child(placed.keys().front()).as<std::string>() + '/' +
                              placed.child("table").as<std::string>(),
                          cell);
        }
    }
    return cells;
}

} // namespace

bool areAlike(const Project& first, const Project& second, const Path& entry) {
    Fingerprinter prints;
    return likenessOf(prints.of(first, entry), prints.of(second, entry)) >= enoughIfUsesFollow;
}

std::vector<Rename> findMoves(const Project& before, const Project& after) {
    std::vector<Rename> moves;
    for (const auto& [id, level] : before.levels) {
        for (const Path& table : {Path{"levels", id, "monsters"}, Path{"levels", id, "items"},
                                  Path{"levels", id, "objects"}}) {
            const Node old = Node(before).at(table);
            const Node now = Node(after).at(table);
            if (!now) {
                continue;
            }
            const auto gone = placedOnlyIn(old, now);
            const auto added = placedOnlyIn(now, old);
            for (const auto& [placed, cell] : gone) {
                if (gone.count(placed) == 1 && added.count(placed) == 1) {
                    moves.push_back({table / cell, added.find(placed)->second});
                }
            }
        }
    }
    return moves;
}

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
    dropRenamesToTakenIds(before, renames);
    return renames;
}

Project withRenames(Project project, const std::vector<Rename>& renames) {
    // Where one takes the id of another, all go by way of spare ids.
    const auto isTaken = [&](const Rename& rename) {
        return Node(project).at(rename.from) && Node(project).at(rename.to());
    };
    if (std::ranges::any_of(renames, isTaken) && renames.size() > 1) {
        std::vector<Rename> away;
        std::vector<Rename> back;
        for (const Rename& rename : renames) {
            away.push_back({rename.from, rename.from.back() + "_being_renamed"});
            back.push_back({away.back().to(), rename.newId});
        }
        return withFreeIds(withFreeIds(std::move(project), away), back);
    }
    return withFreeIds(std::move(project), renames);
}

std::vector<std::vector<Rename>> followRenames(Project& project, const Project& after) {
    std::vector<std::vector<Rename>> rounds;
    for (std::vector<Rename> found; !(found = findRenames(project, after)).empty();) {
        project = withRenames(std::move(project), found);
        rounds.push_back(std::move(found));
    }
    return rounds;
}

} // namespace frostline
