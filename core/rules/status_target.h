#pragma once

#include "core/content/project.h"
#include "core/effects/effect.h"

namespace frostline {

/// Gives a `status` effect that has no `to` its natural one: the foe if the status harms, and
/// otherwise the owner.
inline void aimByHarm(Effect& effect, const Project& project) {
    const auto status = project.statuses.find(effect.statusName.text);
    if (effect.action == Action::Status && status && !effect.target) {
        effect.target = status->harmful ? Target::Foe : Target::Self;
    }
}

} // namespace frostline
