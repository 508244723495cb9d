#pragma once

#include "core/bots/bot.h"

#include <QCoreApplication>

namespace frostline {

class ArrivalsCache;
class RunCache;

/// What the bots play, on whichever version of the design.
struct Scenario {
    Q_DECLARE_TR_FUNCTIONS(frostline::Scenario)

public:
    BotSettings bot;
    SeedRange seeds;
    int depth = 1;
    /// The id of a single fight's enemy or encounter; empty for whole runs.
    std::string opponent;

    /// What earlier work on this screen has left to reuse. They change no result.
    std::shared_ptr<ArrivalsCache> arrivals;
    std::shared_ptr<RunCache> runs;

    bool isFight() const { return !opponent.empty(); }
    /// A fight starts from arrivals, which take some runs to find, and `goesOn` may cut those
    /// short. Whole runs have the project's own kit.
    Result<StartOptions> optionsOn(const std::shared_ptr<const Ruleset>& rules,
                                   const std::function<bool()>& goesOn) const;

    /// Sentences that say what was played.
    QString caption(const Ruleset& rules, std::int64_t stalledRuns) const;

    bool operator==(const Scenario& other) const;
};

/// The name of an enemy or an encounter.
QString opponentName(const Ruleset& rules, const std::string& id);

} // namespace frostline
