#include "core/lab/run_trace.h"

#include "core/replay/verification.h"

#include <algorithm>

namespace frostline {
namespace {

using Stage = RunTrace::Stage;

bool isTouched(const Stage& stage, const DesignChange& change) {
    const auto touches = [&](auto id) { return change.touches(id); };
    return change.touchesLayout(stage.depth) || std::ranges::any_of(stage.enemies, touches) ||
           std::ranges::any_of(stage.items, touches);
}

GameState withoutFloor(GameState state) {
    state.floor.reset();
    return state;
}

class RunPlayer {
public:
    /// Without `keepsStages` the trace has only its `run`.
    RunPlayer(const Start& start, Seed seed, bool keepsStages,
              const std::optional<Precedent>& precedent)
        : start_(start), seed_(seed), keepsStages_(keepsStages), precedent_(precedent),
          trace_{.run = {start.sharedRules(), start.depth(), start.isSingleFight()}} {}

    RunTrace fromStart(const BotSettings& bot, Counting counting = Counting::Usual) && {
        log_ = LedgerKeeper::makeLog(counting);
        std::shared_ptr<const Floor> first;
        const bool makesFloor = !start_.isSingleFight() && start_.options().state.empty();
        if (makesFloor && !(first = floorAt(start_.depth(), nullptr))) {
            return std::move(trace_);
        }
        Game game = *Game::begin(start_, seed_, log_, first.get());
        playOn(game, Bot(bot, seed_), LedgerKeeper(start_, game, counting));
        return std::move(trace_);
    }

    /// Plays as the precedent did until it takes the stairs to this one of its stages.
    RunTrace fromStage(std::size_t place) && {
        const std::vector<Stage>& stages = precedent_->trace.stages;
        trace_.stages.assign(stages.begin(), stages.begin() + static_cast<std::ptrdiff_t>(place));
        const std::shared_ptr<const RunTrace::Checkpoint>& checkpoint = stages[place].checkpoint;
        if (Game game(start_.sharedRules(), checkpoint->state); descend(game, checkpoint)) {
            playOn(game, checkpoint->bot, checkpoint->keeper);
        }
        return std::move(trace_);
    }

private:
    void playOn(Game& game, Bot bot, LedgerKeeper keeper) {
        const GameState& state = game.state();
        for (keeper.read(game, log_); !state.isOver() && !bot.hasStalled();
             keeper.read(game, log_)) {
            const Command command = bot.nextCommand(PlayerView(game));
            if (std::holds_alternative<Descend>(command) &&
                state.depth < game.rules().lastDepth()) {
                if (!descend(game, keepsStages_
                                       ? std::make_shared<const RunTrace::Checkpoint>(
                                             RunTrace::Checkpoint{withoutFloor(state), bot, keeper})
                                       : nullptr)) {
                    return;
                }
            } else if (game.apply(command, log_)) {
                break;
            }
        }
        trace_.run = observedSoFar(start_, game, keeper.ledger());
        trace_.run.outcome = state.isOver() ? state.outcome : Outcome::Stalled;
    }

    bool descend(Game& game, std::shared_ptr<const RunTrace::Checkpoint> checkpoint) {
        const std::shared_ptr<const Floor> below =
            floorAt(game.state().depth + 1, std::move(checkpoint));
        if (below) {
            game.descendTo(*below, log_);
        }
        return below != nullptr;
    }

    /// Begins a stage. Null if the floor cannot be generated, which ends the run.
    std::shared_ptr<const Floor> floorAt(int depth,
                                         std::shared_ptr<const RunTrace::Checkpoint> checkpoint) {
        Stage stage{depth, std::move(checkpoint), untouchedFloor(depth)};
        if (!stage.floor) {
            Result<Floor> floor = depth == start_.depth()
                                      ? start_.firstFloor(seed_)
                                      : buildFloor(start_.rules(), seed_, depth);
            if (floor) {
                stage.floor = std::make_shared<const Floor>(*std::move(floor));
            } else {
                trace_.run.floorProblem = floor.problem();
                trace_.run.end.depth = depth;
            }
        }
        if (keepsStages_ && stage.floor) {
            std::ranges::transform(stage.floor->monsters, std::back_inserter(stage.enemies),
                                   &Monster::enemy);
            std::ranges::transform(stage.floor->items, std::back_inserter(stage.items),
                                   &FloorItem::item);
        }
        return keepsStages_ ? trace_.stages.emplace_back(std::move(stage)).floor : stage.floor;
    }

    std::shared_ptr<const Floor> untouchedFloor(int depth) const {
        if (!precedent_ || !start_.options().level.empty()) {
            return nullptr;
        }
        const std::vector<Stage>& stages = precedent_->trace.stages;
        const auto stage = std::ranges::find(stages, depth, &Stage::depth);
        return stage == stages.end() || isTouched(*stage, precedent_->change) ? nullptr
                                                                              : stage->floor;
    }

    const Start& start_;
    Seed seed_;
    bool keepsStages_;
    std::optional<Precedent> precedent_;
    EventLog log_ = LedgerKeeper::makeLog();
    RunTrace trace_;
};

} // namespace

ObservedRun observeRun(const Start& start, Seed seed, const BotSettings& bot, Counting counting) {
    return RunPlayer(start.forSeed(seed), seed, false, {}).fromStart(bot, counting).run;
}

Result<ObservedRun> observeReplay(const Replay& replay, Counting counting,
                                  const std::function<void(const Game&)>& watch) {
    const Start& start = replay.start;
    EventLog log = LedgerKeeper::makeLog(counting);
    std::optional<LedgerKeeper> keeper;
    const Result<Game> last = playVerified(replay, log, [&](const Game& game) {
        (keeper ? *keeper : keeper.emplace(start, game, counting)).read(game, log);
        if (watch) {
            watch(game);
        }
        return true;
    });
    if (!last) {
        return last.problem();
    }
    return observedSoFar(start, *last, keeper->ledger());
}

RunTrace traceRun(const Start& start, Seed seed, const BotSettings& bot,
                  const std::optional<Precedent>& precedent) {
    const Start own = start.forSeed(seed);
    RunPlayer player(own, seed, true, precedent);
    if (!precedent || precedent->change.touches(own)) {
        return std::move(player).fromStart(bot);
    }
    const std::vector<Stage>& stages = precedent->trace.stages;
    const auto parting = std::ranges::find_if(
        stages, [&](const Stage& stage) { return isTouched(stage, precedent->change); });
    if (parting == stages.end()) {
        RunTrace same = precedent->trace;
        same.run.rules = own.sharedRules();
        return same;
    }
    // The dungeon may now end before that stage.
    const bool canResume = parting->checkpoint && parting->depth <= own.rules().lastDepth();
    return canResume ? std::move(player).fromStage(parting - stages.begin())
                     : std::move(player).fromStart(bot);
}

} // namespace frostline
