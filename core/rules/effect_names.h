#pragma once

#include "core/content/project.h"
#include "core/effects/effect.h"

#include <map>

namespace frostline {

/// Ties the ids in effects to one project, which must outlive it. What the project lacks is left
/// unresolved.
class NameResolver {
public:
    explicit NameResolver(const Project& project) : project_(project) {}

    /// Finds each `entry`, puts in constants and counters, and gives a `status` effect that has no
    /// `to` its natural one: the foe if the status harms, and otherwise the owner.
    Effects resolved(Effects effects);
    /// The entity's place in its top-level table, which is its Id's index.
    std::optional<std::size_t> placeOf(std::string_view table, const std::string& id);

private:
    void resolve(Expression& expression);

    const Project& project_;
    std::map<std::string_view, std::vector<std::string>> ids_;
};

} // namespace frostline
