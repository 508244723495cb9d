#pragma once

#include "core/replay/comparison.h"
#include "editor/text/event_text.h"

#include <QStringList>

namespace frostline {

// All plain text: it quotes what users wrote.

/// The command as an order: "Play Cleave."
QString commandText(const Command& command, const Ruleset& rules);

/// The event as it would have been reported had the player seen everybody in it.
LoggedEvent asIfSeen(LoggedEvent logged);

/// As `messageOf`, but for every event, whether or not the player saw it.
Message fullMessageOf(const LoggedEvent& logged, const Ruleset& rules);

/// What happened in the recording and what happens now, a sentence each, or why the command is
/// now refused.
QStringList differenceText(const EventDifference& difference, const Replay& replay,
                           const Ruleset& triedRules);

/// How a run stands after the last of a replay's commands that it accepted.
QString triedEndText(const Game& tried, const Replay& replay);

} // namespace frostline
