#pragma once

#include "core/replay/replay.h"
#include "core/rules/json_field.h"

namespace frostline {

// What a player decides, as a run's file has it. Stored runs and scripts depend on these names.

/// `[x, y]`, which `JsonField::cell` reads.
nlohmann::ordered_json cellJson(Point cell);

nlohmann::ordered_json commandJson(const Command& command, const Ruleset& rules);
/// Passes over the keys that a recorded command has besides.
Command readCommand(const JsonField& line, const Ruleset& rules);

/// The command that has the same ids on other rules, if they have those.
Result<Command> translatedCommand(const Command& command, const Ruleset& from, const Ruleset& to);

/// Leaves out what is at its default.
nlohmann::ordered_json optionsJson(const StartOptions& options);
StartOptions readOptions(const JsonField& options);

/// From the keys that a run's header has for it.
RunLabel readRunLabel(const JsonField& header);

} // namespace frostline
