#include "editor/files/profile.h"

#include "core/base/hash.h"
#include "editor/text/career_text.h"

#include <algorithm>

namespace frostline {
namespace {

void addToHistory(std::vector<RunSummary>& history, const RunSummary& run) {
    history.insert(history.begin(), run);
    history.resize(std::min(history.size(), Profile::mostHistory));
}

void addToBest(std::vector<RunSummary>& best, const RunSummary& run) {
    best.push_back(run);
    std::ranges::stable_sort(best, std::greater(), &RunSummary::score);
    best.resize(std::min(best.size(), Profile::mostBestRuns));
}

} // namespace

RunSummary RunSummary::of(const Replay& replay, const Game& game) {
    const GameState& state = game.state();
    return {.id = replay.label.id,
            .kind = replay.label.kind,
            .seed = replay.seed,
            .time = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC(),
            .outcome = state.outcome,
            .cause = state.isOver() ? causeOfEnd(game) : QString(),
            .depth = state.depth,
            .battlesWon = state.battlesWon,
            .score = game.score(),
            .commands = replay.length(),
            .hash = hashText(replay.hashAt(replay.length()))};
}

std::vector<std::string> Profile::unlocksIn(const Project& project) const {
    const std::vector<std::string> reached = unlocksEarned(project, career);
    std::vector<std::string> ids;
    for (const auto& [id, unlock] : project.unlocks) {
        if (unlocks.contains(id) || std::ranges::count(reached, id) > 0) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<std::string> Profile::earnUnlocks(const Project& project) {
    std::vector<std::string> earned;
    for (const std::string& id : unlocksEarned(project, career)) {
        if (unlocks.insert(id).second) {
            earned.push_back(id);
        }
    }
    return earned;
}

void Profile::finishRun(const Replay& replay, const Game& game) {
    const RunSummary run = RunSummary::of(replay, game);
    career.add(game.state(), game.rules().project.score);
    addToHistory(history, run);
    addToBest(bestRuns, run);
    currentRun.reset();
}

void Profile::abandonRun() {
    if (currentRun) {
        ++runsAbandoned;
        addToHistory(history, *currentRun);
        currentRun.reset();
    }
}

} // namespace frostline
