#pragma once

#include "core/base/problem.h"
#include "core/content/references.h"

namespace frostline {

/// One way in which an enemy, a hazard or a choice brings about another.
struct FormLink {
    /// The entities, such as `enemies.slime`.
    Path from;
    Path to;
    /// `Become`, `Summon` or `Hazard`; between choices, `Offer`.
    Action action = Action::Become;
    /// The effect text, and the id in it.
    Path effects;
    TextPlace place;
    /// Null unless the text is a trait's.
    std::shared_ptr<const Trait> trait;
};

/// The links of enemies and hazards among these references.
std::vector<FormLink> formLinks(const Project& project, const std::vector<Reference>& references);

/// Forms, summons and offers that can go on without end, or that can never happen.
Problems formProblems(const Project& project, const std::vector<Reference>& references);

} // namespace frostline
