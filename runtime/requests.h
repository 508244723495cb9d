#pragma once

#include "runtime/hosted_run.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

// The JSON that a host sends. What cannot be read is thrown as a `Problem`.

template <class Value>
Value valueOrThrow(Result<Value> result) {
    if (!result) {
        throw result.problem();
    }
    return *std::move(result);
}

HostedRun startRun(const std::shared_ptr<const Ruleset>& rules, std::string_view settings,
                   EventLog& log);

BotSettings readBotSettings(std::string_view settings);

// A host's command is as in a run's file, except that an item may go by its `stack`: its place in
// the pack. That is how an unidentified one is written, whose id the player must not see.
RecordedCommand readHostCommand(std::string_view command, const Game& game);
nlohmann::ordered_json hostCommandJson(const Command& command, const Game& game);

} // namespace frostline
