#pragma once

#include "core/bots/bot_settings.h"
#include "core/lab/search/seed_condition.h"
#include "core/lab/surveys/floor_survey.h"

namespace frostline {

/// A floor or a run that meets the condition.
struct SearchHit {
    Seed seed;
    /// The floor's, or that at which the run ended.
    int depth = 0;
    /// By the condition's `names`.
    std::vector<int> values;
};

/// What a search found in some seeds, by seed and then depth.
struct Findings {
    std::uint64_t seeds = 0;
    std::vector<SearchHit> hits;
    /// For the floors that could not be generated, and so could not be tried or played on.
    FloorSurvey survey;

    /// Adds the findings of the seeds that follow.
    void append(const Findings& later);
};

/// The design errors that rule out a search of floors: those of the first depth that has any.
Problems floorSearchErrors(const Ruleset& rules);

/// A condition with what it is tried on. It is immutable, so threads share it.
class SeedSearch {
public:
    /// Of every depth's floor. The rules must have no `floorSearchErrors`.
    SeedSearch(SeedCondition condition, std::shared_ptr<const Ruleset> rules)
        : condition_(std::move(condition)), rules_(std::move(rules)) {}
    /// Of the end of the bot's run.
    SeedSearch(SeedCondition condition, const Start& start, const BotSettings& bot)
        : condition_(std::move(condition)), rules_(start.sharedRules()), start_(start), bot_(bot) {}

    const SeedCondition& condition() const { return condition_; }
    const std::shared_ptr<const Ruleset>& rules() const { return rules_; }
    /// Absent in a search of floors.
    std::optional<BotSettings> bot() const { return bot_; }

    Findings trySeed(Seed seed) const { return bot_ ? tryRun(seed) : tryFloors(seed); }

private:
    Findings tryFloors(Seed seed) const;
    Findings tryRun(Seed seed) const;

    SeedCondition condition_;
    std::shared_ptr<const Ruleset> rules_;
    std::optional<Start> start_;
    std::optional<BotSettings> bot_;
};

} // namespace frostline
