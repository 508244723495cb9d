// The three versions are first brought to agree on ids, on where the cells of levels lie and on
// what exists. After that, each place in which the two sides differ is settled alone.

#include "core/diff/project_merge.h"

#include "core/content/differences.h"
#include "core/content/level_cells.h"
#include "core/content/references.h"
#include "core/diff/level_alignment.h"
#include "core/diff/renames.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace frostline {
namespace {

using enum MergeSide;

constexpr MergeSide otherThan(MergeSide side) {
    return side == Ours ? Theirs : Ours;
}

/// New ids by the path of the entry.
using NewIds = std::map<Path, std::string>;
using FindRenames = std::vector<Rename> (*)(const Project& before, const Project& after);

JsonText idJson(const std::string& id) {
    return nlohmann::json(id).dump();
}

/// The first part of the path that the project lacks; it must lack some.
Path firstMissing(const Project& project, const Path& path) {
    return Node(project).at(path.parent()) ? path : firstMissing(project, path.parent());
}

class Merger {
public:
    Merger(MergeInputs inputs, const std::function<MergeSide(const Conflict&)>& choose)
        : choose_(choose), hasBase_(inputs.base.has_value()),
          base_(std::move(inputs.base).value_or(Project())), ours_(std::move(inputs.ours)),
          theirs_(std::move(inputs.theirs)) {}

    MergedProject run() && {
        if (hasBase_) {
            separateClashingIds();
            while (alignOutermostIds(findRenames)) {
            }
            alignLevelLayouts();
            alignOutermostIds(findMoves);
            // A use that was edited belongs to its entity's conflict, and has none of its own.
            settleDeletions([](const Path& place) { return place.size() <= 2; });
            settleDeletions([](const Path& place) { return place.size() > 2; });
        }
        merged_.project = ours_;
        for (const Path& place : differingPlaces(ours_, theirs_)) {
            mergePlace(place);
        }
        for (const Rename& rename : theirIds_) {
            merged_.project = withRenames(std::move(merged_.project), {rename});
        }
        return std::move(merged_);
    }

private:
    Project& version(MergeSide side) { return side == Ours ? ours_ : theirs_; }

    MergeSide ask(Conflict conflict) {
        return choose_(merged_.conflicts.emplace_back(std::move(conflict)));
    }

    Conflict conflictAt(const Path& place, Conflict::Kind kind = Conflict::Kind::Value) const {
        return {kind, place, hasBase_ ? jsonOf(Node(base_).at(place)) : std::nullopt,
                jsonOf(Node(ours_).at(place)), jsonOf(Node(theirs_).at(place))};
    }

    NewIds newIdsOf(MergeSide side, FindRenames find) {
        NewIds ids;
        for (const Rename& rename : find(base_, version(side))) {
            ids[rename.from] = rename.newId;
        }
        return ids;
    }

    /// Whether the side uses that id for something other than this entry.
    bool hasOther(MergeSide side, const NewIds& own, const Path& entry, const std::string& id) {
        const auto renamed = own.find(entry);
        return Node(version(side)).at(entry.parent() / id) &&
               (renamed == own.end() || renamed->second != id);
    }

    /// A rename to an id that the other side has taken counts as a deletion and an addition.
    void dropCollisions(NewIds& ourIds, NewIds& theirIds) {
        for (std::size_t dropped = 1; dropped > 0;) {
            std::set<Path> colliding;
            for (const auto& [side, own, other] :
                 {std::tuple(Ours, ourIds, theirIds), std::tuple(Theirs, theirIds, ourIds)}) {
                for (const auto& [entry, id] : own) {
                    if (hasOther(otherThan(side), other, entry, id) &&
                        !own.contains(entry.parent() / id)) {
                        colliding.insert(entry);
                    }
                }
            }
            for (const Path& entry : colliding) {
                ourIds.erase(entry);
                theirIds.erase(entry);
            }
            dropped = colliding.size();
        }
    }

    /// The id that the side's entry had in the base; empty if it is new.
    std::string oldIdOf(MergeSide side, const Path& entry) {
        const std::vector<Rename> renames = findRenames(base_, version(side));
        const auto found = std::ranges::find(renames, entry, &Rename::to);
        return found == renames.end() ? "" : found->from.back();
    }

    /// Where the sides have given one id to two different entities, both are kept.
    void separateClashingIds() {
        for (const Path& entry : differingPlaces(base_, ours_)) {
            if (entry.size() != 2 || !fieldAt(entry)->isNamed() || Node(base_).at(entry) ||
                !Node(theirs_).at(entry) || areAlike(ours_, theirs_, entry)) {
                continue;
            }
            if (const std::string old = oldIdOf(Ours, entry);
                !old.empty() && old == oldIdOf(Theirs, entry)) {
                continue;
            }
            const MergeSide loser = otherThan(ask(conflictAt(entry, Conflict::Kind::Clash)));
            std::string id = oldIdOf(loser, entry);
            const auto isIn = [&](const Project& project) {
                return static_cast<bool>(Node(project).at(entry.parent() / id));
            };
            if (id.empty() || isIn(version(loser))) {
                for (int number = 2; id.empty() || isIn(ours_) || isIn(theirs_) || isIn(base_);
                     ++number) {
                    id = entry.back() + '_' + std::to_string(number);
                }
            }
            version(loser) = withRenames(std::move(version(loser)), {{entry, id}});
        }
    }

    /// Makes the outermost renames of either side in all three versions. False if there were none.
    bool alignOutermostIds(FindRenames find) {
        NewIds ourIds = newIdsOf(Ours, find);
        NewIds theirIds = newIdsOf(Theirs, find);
        dropCollisions(ourIds, theirIds);
        NewIds agreed = ourIds;
        agreed.insert(theirIds.begin(), theirIds.end());
        if (agreed.empty()) {
            return false;
        }
        const std::size_t outermost = std::ranges::min_element(agreed, {}, [](const auto& each) {
                                          return each.first.size();
                                      })->first.size();
        std::erase_if(agreed, [&](const auto& each) { return each.first.size() > outermost; });
        for (const auto& [entry, id] : agreed) {
            renamed_[ourIds.contains(entry) ? Ours : Theirs].insert(entry.parent() / id);
            if (const auto theirs = theirIds.find(entry); theirs != theirIds.end()) {
                chooseId(entry, id, theirs->second);
            }
        }
        base_ = withIds(std::move(base_), {}, agreed);
        ours_ = withIds(std::move(ours_), ourIds, agreed);
        theirs_ = withIds(std::move(theirs_), theirIds, agreed);
        return true;
    }

    /// `own` are the renames that the project has made already.
    static Project withIds(Project project, const NewIds& own, const NewIds& agreed) {
        std::vector<Rename> renames;
        for (const auto& [entry, id] : agreed) {
            const Path now = own.contains(entry) ? entry.parent() / own.at(entry) : entry;
            if (now.back() != id) {
                renames.push_back({now, id});
            }
        }
        return withRenames(std::move(project), renames);
    }

    /// Our id stands until the end either way, so that no choice changes another conflict's path.
    void chooseId(const Path& entry, const std::string& ours, const std::string& theirs) {
        if (ours != theirs && ask({Conflict::Kind::Id, entry, idJson(entry.back()), idJson(ours),
                                   idJson(theirs)}) == Theirs) {
            theirIds_.insert(theirIds_.begin(), {entry.parent() / ours, theirs});
        }
    }

    bool hasSameLayout(const Project& first, const Project& second, const Path& level) const {
        return std::ranges::all_of(
            std::array{"rows", "monsters", "items", "objects"}, [&](const char* key) {
                return areEqual(Node(first).at(level / key), Node(second).at(level / key));
            });
    }

    void alignLevelLayouts() {
        for (const auto& [id, base] : Table<Level>(base_.levels)) {
            const Path level{"levels", id};
            const auto ours = ours_.levels.find(id);
            const auto theirs = theirs_.levels.find(id);
            if (!ours || !theirs || hasSameLayout(base_, ours_, level) ||
                hasSameLayout(base_, theirs_, level) || hasSameLayout(ours_, theirs_, level) ||
                alignLevels(base_.levels.edit(id), ours_.levels.edit(id),
                            theirs_.levels.edit(id))) {
                continue;
            }
            const MergeSide winner = ask(conflictAt(level / "rows"));
            for (Project* project : {&base_, &version(otherThan(winner))}) {
                takeLayout(project->levels.edit(id), winner == Ours ? *ours : *theirs);
            }
        }
    }

    /// What the side has done that needs the entry: edits inside it, and new or edited uses.
    std::vector<Path> reasonsToKeep(MergeSide side, const Path& entry,
                                    const std::vector<Reference>& uses) {
        std::vector<Path> reasons = differingPlaces(base_, version(side), entry);
        // Removing a part of something, or clearing a reference in it, agrees with deleting it all.
        std::erase_if(reasons, [&](const Path& place) {
            return holdsNothing(Node(version(side)).at(place));
        });
        std::ranges::copy_if(renamed_[side], std::back_inserter(reasons),
                             [&](const Path& renamed) { return renamed.startsWith(entry); });
        for (const Reference& use : uses) {
            if (!areEqual(Node(base_).at(use.extent()), Node(version(side)).at(use.extent()))) {
                reasons.push_back(use.extent());
            }
        }
        return reasons;
    }

    void settleDeletions(bool (*isDue)(const Path&)) {
        std::vector<std::pair<Path, MergeSide>> undone;
        std::vector<Path> upheld;
        for (const MergeSide deleter : {Ours, Theirs}) {
            const MergeSide keeper = otherThan(deleter);
            std::map<Path, std::vector<Reference>> uses = usesByEntity(version(keeper));
            for (const Path& entry : differingPlaces(base_, version(deleter))) {
                if (!isDue(entry) || Node(version(deleter)).at(entry) ||
                    !Node(version(keeper)).at(entry)) {
                    continue;
                }
                std::vector<Path> reasons = reasonsToKeep(keeper, entry, uses[entry]);
                if (reasons.empty()) {
                    continue;
                }
                if (askAboutDeletion(entry, std::move(reasons)) == keeper) {
                    undone.emplace_back(entry, deleter);
                } else {
                    upheld.push_back(entry);
                }
            }
        }
        for (const auto& [entry, deleter] : undone) {
            version(deleter) = withUndeleted(std::move(version(deleter)), base_, entry);
        }
        for (const Path& entry : upheld) {
            deleteEverywhere(entry);
        }
    }

    MergeSide askAboutDeletion(const Path& entry, std::vector<Path> reasons) {
        Conflict conflict = conflictAt(entry, Conflict::Kind::Deletion);
        conflict.reasons = std::move(reasons);
        return ask(std::move(conflict));
    }

    /// A field that was changed to name the entry names again what it did before.
    void deleteEverywhere(const Path& entry) {
        for (Project* project : {&ours_, &theirs_, &base_}) {
            for (const Reference& use : usesOf(*project, entry)) {
                if (const Node old = Node(base_).at(use.path);
                    old && use.form == Reference::Form::Value) {
                    *project = withLeaf(*project, use.path, old.leaf());
                }
            }
            if (Node(*project).at(entry)) {
                *project = withDeleted(std::move(*project), entry);
            }
        }
    }

    void mergePlace(const Path& place) {
        const Node ours = Node(ours_).at(place);
        const Node theirs = Node(theirs_).at(place);
        // Where both have added an optional record, each has edited its defaults.
        if (ours && theirs && !Node(base_).at(place) &&
            fieldAt(firstMissing(base_, place))->optional) {
            base_ = withDefault(base_, firstMissing(base_, place));
        }
        const Node base = hasBase_ ? Node(base_).at(place) : Node();
        MergeSide winner = Ours;
        if (hasBase_ && (!ours || !theirs)) {
            winner = static_cast<bool>(ours) == static_cast<bool>(base) ? Theirs : Ours;
        } else if (base && (areEqual(base, ours) || areEqual(base, theirs))) {
            winner = areEqual(base, ours) ? Theirs : Ours;
        } else if (!mergeParts(place, base, ours, theirs)) {
            winner = ask(conflictAt(place));
        }
        if (winner == Theirs) {
            merged_.project = withValue(std::move(merged_.project), place, theirs.copy());
        }
    }

    /// False if the field can only be taken whole.
    bool mergeParts(const Path& place, const Node& baseLeaf, const Node& ourLeaf,
                    const Node& theirLeaf) {
        if (!LeafParts::areComparable({baseLeaf, ourLeaf, theirLeaf})) {
            return false;
        }
        const LeafParts base(baseLeaf);
        const LeafParts theirs(theirLeaf);
        LeafParts merged(ourLeaf);
        for (const std::string& key : merged.keysDifferingFrom(theirs)) {
            const Conflict parts{Conflict::Kind::Value, place / key, base.at(key), merged.at(key),
                                 theirs.at(key)};
            if (parts.ours == parts.base || (parts.theirs != parts.base && ask(parts) == Theirs)) {
                merged.take(key, theirs);
            }
        }
        const std::optional<Leaf> leaf = merged.leaf();
        if (leaf) {
            merged_.project = withLeaf(std::move(merged_.project), place, *leaf);
        }
        return leaf.has_value();
    }

    const std::function<MergeSide(const Conflict&)>& choose_;
    bool hasBase_;
    Project base_;
    Project ours_;
    Project theirs_;
    /// The entries that each side renamed, under their new ids.
    std::map<MergeSide, std::set<Path>> renamed_;
    /// The conflicts of ids that went their way, the innermost first.
    std::vector<Rename> theirIds_;
    MergedProject merged_;
};

} // namespace

MergedProject mergeProjects(MergeInputs inputs,
                            const std::function<MergeSide(const Conflict&)>& choose) {
    return Merger(std::move(inputs), choose).run();
}

MergedProject mergeProjects(MergeInputs inputs, MergeSide winner) {
    return mergeProjects(std::move(inputs), [winner](const Conflict&) { return winner; });
}

} // namespace frostline
