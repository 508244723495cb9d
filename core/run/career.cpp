#include "core/run/career.h"

namespace frostline {

void Career::add(const GameState& finished, const Scoring& points) {
    ++runs;
    victories += finished.outcome == Outcome::Victory ? 1 : 0;
    battlesWon += finished.battlesWon;
    deepestDepth = std::max(deepestDepth, finished.depth);
    bestScore = std::max(bestScore, finished.score(points));
}

int Career::countOf(Milestone milestone) const {
    switch (milestone) {
    case Milestone::Depth:
        return deepestDepth;
    case Milestone::Score:
        return bestScore;
    case Milestone::BattlesWon:
        return battlesWon;
    case Milestone::Runs:
        return runs;
    case Milestone::Victories:
        break;
    }
    return victories;
}

std::vector<std::string> unlocksEarned(const Project& project, const Career& career) {
    std::vector<std::string> ids;
    for (const auto& [id, unlock] : project.unlocks) {
        if (career.countOf(unlock->earnedBy) >= unlock->atLeast) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace frostline
