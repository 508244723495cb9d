#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay.h"

namespace frostline {

/// The bot's run of this seed, as a test run. Fails if a floor cannot be generated.
Result<Replay> recordBotRun(const Start& anySeed, Seed seed, const BotSettings& bot);

} // namespace frostline
