#pragma once

#include "core/bots/bot_settings.h"
#include "core/run/start.h"

#include <mutex>

namespace frostline {

/// There are arrivals at a depth only if so many of the first so many seeds get there.
inline constexpr int fewestArrivals = 10;
inline constexpr int arrivalAttempts = 200;

using FoundArrivals = Result<std::shared_ptr<const Arrivals>>;

/// Heroes as the bot really brings them to the depth. A seed has that of its own run, or if that
/// ends sooner, of the first run to get there among others drawn from the seed. So seeds stay
/// independent, and their intervals count how arrivals vary. Fails if whole runs have a design
/// error, or too few get there. The result means nothing once `goesOn` has said no.
FoundArrivals findArrivals(const std::shared_ptr<const Ruleset>& rules, int depth,
                           const BotSettings& bot, const std::function<bool()>& goesOn = {});

/// The design from whose runs a fight with this enemy or encounter takes its arrivals while it is
/// being edited: the edited one, but with the opponent as it was saved, so that they hold still.
std::shared_ptr<const Ruleset> withSavedOpponent(const std::shared_ptr<const Ruleset>& edited,
                                                 const Ruleset& saved, const std::string& opponent);

/// Keeps the last arrivals, for as long as no edit could have changed them. Threads may share it.
class ArrivalsCache {
public:
    /// As `findArrivals`.
    FoundArrivals find(const std::shared_ptr<const Ruleset>& rules, int depth,
                       const BotSettings& bot, const std::function<bool()>& goesOn);

private:
    struct Entry {
        std::shared_ptr<const Ruleset> rules;
        int depth = 0;
        BotSettings bot;
        std::shared_ptr<const Arrivals> arrivals;
    };

    std::mutex mutex_;
    Entry last_;
};

} // namespace frostline
