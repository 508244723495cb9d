#pragma once

#include "core/bots/bot.h"

#include <QCoreApplication>

namespace frostline {

/// How a scenario starts on one version of the design.
struct Setup {
    StartOptions options;
    /// For a fight, sentences on what the hero has.
    QString kit;
};

/// What the bots play, on whichever version of the design.
struct Scenario {
    Q_DECLARE_TR_FUNCTIONS(frostline::Scenario)

public:
    BotKind bot = BotKind::Greedy;
    SeedRange seeds;
    int depth = 1;
    /// The id of a single fight's enemy or encounter; empty for whole runs.
    std::string opponent;

    bool isFight() const { return !opponent.empty(); }
    /// A fight has the typical kit, as in the live figures. It takes some runs to find, and `goOn`
    /// may cut them short. Whole runs have the project's own.
    Setup setupOn(const std::shared_ptr<const Ruleset>& rules,
                  const std::function<bool()>& goOn) const;
    /// Sentences that say what was played.
    QString caption(const Ruleset& rules, const Setup& setup) const;

    bool operator==(const Scenario& other) const;
};

/// The name of an enemy or an encounter.
QString opponentName(const Ruleset& rules, const std::string& id);

} // namespace frostline
