#pragma once

#include "core/lab/replays/expectations.h"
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

/// What happened in the recording and what happens now, a sentence each. It is not for a refusal.
QStringList differenceText(const EventDifference& difference, const Replay& replay,
                           const Ruleset& triedRules);

/// A value in which two states differ, in the designer's words.
struct FieldText {
    /// "Bone sentry at 12, 7 › Attack"
    QString name;
    QString recorded;
    QString now;
};

FieldText fieldText(const FieldDifference& difference, const Project& project);

/// Which of the replay's commands `tried` refuses next, why, and who it is still fighting.
QString refusalText(const Replay& replay, const Game& tried, const Problem& refusal);

/// "Never: died"
QString expectationText(const ReplayExpectation& expectation);

/// A line for each expectation, or each that is not met, and then one for any refusal that left one
/// open.
QStringList expectationLines(const Replay& replay, const ExpectationCheck& check,
                             bool onlyUnmet = false);

/// How a run stands after the last of a replay's commands that it accepted.
QString triedEndText(const Game& tried, const Replay& replay);

} // namespace frostline
