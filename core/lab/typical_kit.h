#pragma once

#include "core/lab/typical_start.h"

namespace frostline {

/// The start of the live fights, with all that it depends on.
struct TypicalKit {
    TypicalStart start;
    int depth = 1;
    BotKind bot = BotKind::Greedy;
    /// The design, without the edits that do not count.
    Project basis;
};

/// The `typicalStart` of the edited design, but against the enemies as they were saved, so that it
/// holds still while an enemy is edited and follows every other edit, drops included. `known` is
/// used again if nothing that counts has changed. The result means nothing once `goOn` has said no.
TypicalKit typicalKit(const std::shared_ptr<const Ruleset>& edited, const Ruleset& saved, int depth,
                      BotKind bot, const std::optional<TypicalKit>& known,
                      const std::function<bool()>& goOn);

} // namespace frostline
