#include "core/replay/follower.h"

#include "core/replay/command_json.h"
#include "core/run/carrying.h"

namespace frostline {

Problem refusalProblem(const Game& game, const Command& command, Refusal refusal, int line) {
    Problem problem = refusal == Refusal::FloorFailed
                          ? game.floorProblem(command)
                          : Problem{.kind = {keyOf(refusal), labelOf(refusal)}};
    problem.place = {.line = line};
    return problem;
}

Result<Follower> Follower::begin(const Replay& replay, const std::shared_ptr<const Ruleset>& rules,
                                 EventLog& log) {
    Result<Start> start = carryInto(replay.start, rules);
    Result<Game> game = start ? Game::begin(*start, replay.seed, log) : start.problem();
    return game ? Result<Follower>(Follower(replay, *std::move(start), *std::move(game)))
                : game.problem();
}

Result<Command> Follower::step(EventLog& log) {
    const RecordedCommand& recorded = replay_->commands[game_.state().commands];
    const Result<Command> command =
        translatedCommand(recorded.command, replay_->start.rules(), game_.rules());
    if (!command) {
        Problem problem = command.problem();
        problem.place = {.line = recorded.line};
        return problem;
    }
    if (const std::optional<Refusal> refusal = game_.apply(*command, log)) {
        return refusalProblem(game_, *command, *refusal, recorded.line);
    }
    return *command;
}

} // namespace frostline
