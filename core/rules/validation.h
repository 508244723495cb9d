#pragma once

#include "core/content/references.h"
#include "core/generation/plans/plan_graph.h"
#include "core/reachability/blueprint.h"

#include <map>
#include <set>

namespace frostline {

/// The design problems of a project, and which of its parts use which. A part is an entity
/// (`enemies.rat`) or a top-level record (`ice`).
class Validation {
public:
    /// With `previous`, entities that the two projects share are not checked again.
    explicit Validation(Project project, const Validation* previous = nullptr);

    /// Errors first.
    const Problems& problems() const { return problems_; }

    /// The errors in the given parts and in all that they use. A table's path stands for the
    /// table as a whole, not for its entries.
    Problems errorsAffecting(std::vector<Path> parts) const;

    /// The given parts, and all that use one of them, however indirectly.
    std::set<Path> withUsers(std::set<Path> parts) const;

    /// A level as it was read to be checked, which is too slow to do again at each edit.
    std::shared_ptr<const Blueprint> blueprintOf(const std::string& levelId) const;

    std::shared_ptr<const PlanGraph> graphOf(const std::string& planId) const {
        return graphs_.at(planId);
    }

private:
    struct PartReport {
        const void* identity = nullptr;
        Problems problems;
        std::vector<Reference> references;
        std::shared_ptr<const Blueprint> blueprint;
    };

    /// Those that no part has by itself.
    Problems crossProblems() const;
    PartReport reportOn(const Node& node, const Path& part) const;
    void checkPlans();
    void checkPart(const Path& part, const Validation* previous);

    /// Keeps the entities alive, so that no other can take the address that identifies one.
    Project project_;
    Levers levers_;
    std::map<std::string, std::shared_ptr<const PlanGraph>> graphs_;
    std::map<Path, std::shared_ptr<const PartReport>> reports_;
    Problems problems_;
};

/// An id that names nothing, or a counter where enemies would read it. With `suggest`, it looks for
/// the id that was probably meant.
std::optional<Problem> referenceProblem(const Project& project, const Reference& use,
                                        EffectContext context, bool suggest);

/// The project's problems that none of the others has.
Problems newProblems(const Project& project, std::initializer_list<const Project*> others);

/// The problems of `after` that an edit of `before` answers for: all in the parts that it changed,
/// and those that it caused elsewhere.
Problems problemsOfEdit(const Project& before, const Project& after);

} // namespace frostline
