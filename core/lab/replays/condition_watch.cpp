#include "core/lab/replays/condition_watch.h"

#include "core/lab/run_observer.h"
#include "core/replay/verification.h"

namespace frostline {

bool ConditionWatch::holdsAfter(const Game& game, EventLog& log) {
    keeper_.read(game, log);
    const ObservedRun soFar{.rules = start_.sharedRules(),
                            .firstDepth = start_.depth(),
                            .isSingleFight = start_.isSingleFight(),
                            .outcome = game.state().outcome,
                            .end = game.state(),
                            .ledger = LedgerKeeper(keeper_).takeLedger()};
    return condition_.match(soFar).has_value();
}

Result<std::optional<int>> firstPositionWhere(const Replay& replay, std::string_view condition) {
    const Result<SeedCondition> parsed =
        SeedCondition::parse(condition, replay.start.rules(), SearchKind::Runs);
    if (!parsed) {
        return parsed.problem();
    }
    EventLog log = LedgerKeeper::makeLog();
    std::optional<ConditionWatch> watch;
    std::optional<int> found;
    const Result<Verification> verified = verify(replay, log, [&](const Game& game) {
        if ((watch ? *watch : watch.emplace(*parsed, replay.start, game)).holdsAfter(game, log)) {
            found = game.state().commands;
        }
        return !found;
    });
    if (!verified || verified->divergence) {
        return verified ? verified->divergence->problem : verified.problem();
    }
    return found;
}

} // namespace frostline
