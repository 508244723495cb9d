#include "core/replay/verification.h"

#include "core/base/hash.h"
#include "core/replay/follower.h"
#include "core/replay/recording.h"
#include "core/run/state_description.h"

namespace frostline {
namespace {

constexpr ProblemKind wrongHash{
    "diverged", FROSTLINE_TR("The state here has the hash %1, not the recorded %2. This "
                             "line or one before it is damaged or missing.")};
constexpr ProblemKind otherRules{
    "diverged", FROSTLINE_TR("From here the run plays differently: it was recorded under "
                             "version %1 of the rules, and these are version %2.")};
constexpr ProblemKind wrongCheckpoint{
    "bad_checkpoint",
    FROSTLINE_TR("This checkpoint is damaged: it is not the state that the commands lead to.")};

constexpr ProblemKind refusedCommand{
    "diverged",
    FROSTLINE_TR(
        "This command is refused (%1). This line or one before it is damaged or missing.")};
constexpr ProblemKind wrongOutcome{
    "diverged", FROSTLINE_TR("The outcome here is “%1”, not the recorded “%2”.")};

/// Where the run was recorded under other rules, that is the likely cause of any mismatch.
Problem mismatch(const Replay& replay, const ProblemKind& kind, std::vector<std::string> arguments,
                 int line) {
    if (replay.rules != rulesVersion) {
        return {.kind = otherRules,
                .arguments = {std::to_string(replay.rules), std::to_string(rulesVersion)},
                .place = {.line = line}};
    }
    return {.kind = kind, .arguments = std::move(arguments), .place = {.line = line}};
}

std::optional<Problem> checkHash(const Replay& replay, const Game& game) {
    const int position = game.state().commands;
    const int line = replay.lineAt(position);
    if (const std::uint64_t hash = stateHash(game); hash != replay.hashAt(position)) {
        return mismatch(replay, wrongHash, {hashText(hash), hashText(replay.hashAt(position))},
                        line);
    }
    if (const Outcome outcome = game.state().outcome;
        position > 0 && position == replay.length() && outcome != replay.outcome) {
        return mismatch(replay, wrongOutcome,
                        {std::string(keyOf(outcome)), std::string(keyOf(replay.outcome))}, line);
    }
    return std::nullopt;
}

std::optional<Problem> checkCheckpoint(const Replay& replay, const Checkpoint& checkpoint) {
    return hashOf(checkpoint.state) == replay.hashAt(checkpoint.position)
               ? std::nullopt
               : std::optional(
                     Problem{.kind = wrongCheckpoint, .place = {.line = checkpoint.line}});
}

/// Applies the next command and checks the state after it.
std::optional<Problem> step(const Replay& replay, Game& game, EventLog& log) {
    const RecordedCommand& next = replay.commands[game.state().commands];
    if (const std::optional<Refusal> refusal = game.apply(next.command, log)) {
        return mismatch(replay, refusedCommand, {std::string(keyOf(*refusal))}, next.line);
    }
    return checkHash(replay, game);
}

/// Only for a position that has been reached before.
Game playedAgain(const Replay& replay, int position) {
    EventLog log = EventLog::silent();
    Game game = *Game::begin(replay.start, replay.seed, log);
    while (game.state().commands < position) {
        game.apply(replay.commands[game.state().commands].command, log);
    }
    return game;
}

Result<Game> lastCheckpointOf(const Replay& replay) {
    if (replay.checkpoints.empty()) {
        EventLog log = EventLog::silent();
        return Game::begin(replay.start, replay.seed, log);
    }
    const Checkpoint& last = replay.checkpoints.back();
    if (const std::optional<Problem> problem = checkCheckpoint(replay, last)) {
        return *problem;
    }
    Result<Game> game =
        readState(last.state, replay.start.sharedRules(), {.commands = last.position});
    if (game) {
        return game;
    }
    Problem problem = game.problem();
    problem.place = {.line = last.line};
    return problem;
}

} // namespace

Result<Verification> verify(const Replay& replay, EventLog& log, const PositionWatcher& watch) {
    Result<Game> game = Game::begin(replay.start, replay.seed, log);
    if (!game) {
        return game.problem();
    }
    bool goesOn = !watch || watch(*game);
    if (const std::optional<Problem> problem = checkHash(replay, *game)) {
        return Verification{*game, Divergence{0, *problem}};
    }
    auto checkpoint = replay.checkpoints.begin();
    for (int position = 0; goesOn; ++position) {
        for (; checkpoint != replay.checkpoints.end() && checkpoint->position == position;
             ++checkpoint) {
            if (const std::optional<Problem> problem = checkCheckpoint(replay, *checkpoint)) {
                return Verification{*game, Divergence{position + 1, *problem}};
            }
        }
        if (position == replay.length()) {
            break;
        }
        if (const std::optional<Problem> problem = step(replay, *game, log)) {
            return Verification{playedAgain(replay, position), Divergence{position + 1, *problem}};
        }
        goesOn = !watch || watch(*game);
    }
    return Verification{*std::move(game)};
}

Result<Game> playVerified(const Replay& replay, EventLog& log, const PositionWatcher& watch) {
    Result<Verification> verified = verify(replay, log, watch);
    if (!verified || verified->divergence) {
        return verified ? verified->divergence->problem : verified.problem();
    }
    return std::move(verified->game);
}

Result<Game> resume(const Replay& replay) {
    Result<Game> game = lastCheckpointOf(replay);
    std::optional<Problem> problem = game ? checkHash(replay, *game) : game.problem();
    EventLog log = EventLog::silent();
    while (!problem && game->state().commands < replay.length()) {
        problem = step(replay, *game, log);
    }
    return problem ? *problem : std::move(game);
}

Result<Replay> resumablePart(Replay replay) {
    Result<Game> game = lastCheckpointOf(replay);
    if (!game) {
        return game.problem();
    }
    if (replay.checkpoints.empty() && checkHash(replay, *game)) {
        return Recording(replay.start, *game, replay.label).replay();
    }
    EventLog log = EventLog::silent();
    int position = game->state().commands;
    while (position < replay.length() && !step(replay, *game, log)) {
        ++position;
    }
    replay.commands.resize(position);
    std::erase_if(replay.notes, [&](const ReplayNote& note) { return note.position > position; });
    return replay;
}

Result<Replay> rerecord(const Replay& replay, int position,
                        const std::shared_ptr<const Ruleset>& rules, RunLabel label) {
    EventLog log = EventLog::silent();
    Result<Follower> follower = Follower::begin(replay, rules, log);
    if (!follower) {
        return follower.problem();
    }
    Recording recording(follower->start(), follower->game(), std::move(label));
    auto note = replay.notes.begin();
    for (int reached = 0;; ++reached) {
        for (; note != replay.notes.end() && note->position == reached; ++note) {
            recording.addNote(*note);
        }
        if (reached >= std::min(position, replay.length())) {
            break;
        }
        const Result<Command> command = follower->step(log);
        if (!command) {
            break;
        }
        recording.addCommand(*command, follower->game(), replay.commands[reached].milliseconds);
    }
    return recording.replay();
}

} // namespace frostline
