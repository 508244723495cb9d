#include "core/lab/replays/expectations.h"

#include "core/lab/replays/run_watch.h"
#include "core/replay/follower.h"

namespace frostline {
namespace {

ExpectationCheck::Standing standingOf(Demand demand, const ExpectationCheck::Finding& finding,
                                      bool isCutShort) {
    using enum ExpectationCheck::Standing;
    if (finding.fault) {
        return Broken;
    }
    if (!finding.position && isCutShort) {
        return Undecided;
    }
    return finding.position.has_value() == (demand == Demand::Must) ? Met : Broken;
}

} // namespace

Result<ExpectationCheck> checkExpectations(const Replay& replay,
                                           const std::shared_ptr<const Ruleset>& rules) {
    EventLog log = LedgerKeeper::makeLog();
    Result<Follower> follower = Follower::begin(replay, rules, log);
    if (!follower) {
        return follower.problem();
    }
    std::vector<Result<SeedCondition>> conditions;
    std::vector<ExpectationCheck::Finding> findings;
    for (const ReplayExpectation& expectation : replay.expectations) {
        const auto& parsed = conditions.emplace_back(
            SeedCondition::parse(expectation.condition, *rules, SearchKind::Runs));
        findings.push_back({.fault = parsed ? std::nullopt : std::optional(parsed.problem())});
    }
    std::optional<Problem> refusal;
    for (RunWatch watch(follower->start()); !refusal;) {
        const ObservedRun run = watch.after(follower->game(), log);
        for (std::size_t index = 0; index < findings.size(); ++index) {
            if (!findings[index].position && conditions[index] && conditions[index]->match(run)) {
                findings[index].position = run.end.commands;
            }
        }
        if (run.end.isOver() || run.end.commands == replay.length()) {
            break;
        }
        if (const Result<Command> command = follower->step(log); !command) {
            refusal = command.problem();
        }
    }
    for (std::size_t index = 0; index < findings.size(); ++index) {
        findings[index].standing =
            standingOf(replay.expectations[index].demand, findings[index], refusal.has_value());
    }
    return ExpectationCheck{follower->game(), refusal, findings};
}

} // namespace frostline
