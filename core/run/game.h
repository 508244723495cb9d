#pragma once

#include "core/run/command.h"
#include "core/run/game_state.h"
#include "core/run/start.h"

namespace frostline {

class BattleScene;
class DungeonScene;

/// A run: a pure function of its Start, its seed and the commands applied. It is a value, so a
/// copy plays on by itself. Play mode, bots, replays and the command line all go through `apply`.
class Game {
public:
    /// Fails if the first floor cannot be generated. A caller that has it already may pass it. The
    /// start must have no `arrivals`.
    static Result<Game> begin(const Start& start, Seed seed, EventLog& log,
                              const Floor* first = nullptr);

    /// Carries on from a state that these rules produced.
    Game(std::shared_ptr<const Ruleset> rules, GameState state)
        : rules_(std::move(rules)), state_(std::move(state)) {}

    const Ruleset& rules() const { return *rules_; }
    const std::shared_ptr<const Ruleset>& sharedRules() const { return rules_; }
    const GameState& state() const { return state_; }
    int score() const { return state_.score(rules_->project.score); }

    /// Why the command would be refused, without running it. Only `apply` can tell `FloorFailed`.
    std::optional<Refusal> refusalOf(const Command& command) const;

    /// Either refuses, with no change and no event, or changes the state and reports what
    /// happened. It returns when it is the player's turn again, or the run is over.
    std::optional<Refusal> apply(const Command& command, EventLog& log);

    /// As an accepted `Descend`, for a caller that has what `buildFloor` gives for the next depth.
    /// The state need not have the floor that it leaves.
    void descendTo(Floor below, EventLog& log);

    /// For a view's own copy: takes in the next event of a log `withDetails`. That keeps all that a
    /// player can see up to date, and nothing hidden, so such a copy must not be played on.
    void follow(const LoggedEvent& logged);

    /// What lies behind the refusal of this command with `FloorFailed`.
    Problem floorProblem(const Command& refused) const;

private:
    Game(const Start& start, Seed seed);

    void addKit(const Kit& kit);
    std::optional<Refusal> refusalOfDescent() const;
    std::optional<Refusal> goTo(int depth, const Command& command, EventLog& log);
    void enterFloor(Floor floor, EventLog& log);
    void actInDungeon(const Command& command, EventLog& log);
    void actInBattle(const Command& command, EventLog& log);
    void runDungeon(DungeonScene& scene, EventLog& log);
    void prepareBattle();
    void beginBattle(EventLog& log);
    void afterBattleCommand(const BattleScene& scene, EventLog& log);
    void resumeDungeon(EventLog& log);
    void end(Outcome outcome, EventLog& log);

    std::vector<int> monstersInSight() const;
    void reportSightings(const std::vector<int>& seenBefore, EventLog& log);

    std::shared_ptr<const Ruleset> rules_;
    GameState state_;
};

} // namespace frostline
