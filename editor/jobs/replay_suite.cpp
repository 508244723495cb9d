#include "editor/jobs/replay_suite.h"

#include "editor/files/run_file.h"
#include "editor/jobs/recorded_runs.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/replay_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct SuiteFailure {
    Q_DECLARE_TR_FUNCTIONS(frostline::SuiteFailure)

public:
    /// Empty for none.
    QString text;
    int position = 0;
};

SuiteFailure failureOfHashes(const Replay& replay) {
    EventLog log = EventLog::silent();
    const Result<Game> played = playVerified(replay, log);
    return played ? SuiteFailure() : SuiteFailure{problemLine(played.problem()), replay.length()};
}

SuiteFailure failureOfTrial(const Replay& replay, const std::shared_ptr<const Ruleset>& rules) {
    const Result<Comparison> tried = tryOn(replay, rules);
    if (!tried || tried->isSame()) {
        return {tried ? QString() : problemLine(tried.problem())};
    }
    QStringList sentences;
    if (tried->state) {
        const FieldText field =
            fieldText(tried->state->fields.front(), replay.start.rules().project);
        sentences << SuiteFailure::tr("After %1 commands, %2 was %3 and is now %4.")
                         .arg(QString::number(tried->state->position), field.name, field.recorded,
                              field.now);
    }
    if (tried->events && !tried->events->refusal) {
        sentences << SuiteFailure::tr("The events differ after %1 commands.")
                         .arg(tried->events->position);
    }
    if (tried->refusal) {
        sentences << refusalText(replay, tried->game, *tried->refusal);
    }
    return {sentences.join(' '), tried->events ? tried->events->position : tried->state->position};
}

SuiteFailure failureOfExpectations(const Replay& replay,
                                   const std::shared_ptr<const Ruleset>& rules) {
    const Result<ExpectationCheck> check = checkExpectations(replay, rules);
    if (!check || check->isMet()) {
        return {check ? QString() : problemLine(check.problem())};
    }
    const auto unmet = std::ranges::find_if(check->findings, [](const auto& finding) {
        return finding.standing != ExpectationCheck::Standing::Met;
    });
    return {expectationLines(replay, *check, true).join(' '),
            unmet->position.value_or(check->game.state().commands)};
}

void recordAgain(SuiteEntry& entry, const Replay& replay,
                 const std::shared_ptr<const Ruleset>& rules) {
    // Under the rules that it was recorded on, only damage makes it differ from itself.
    if (const QString damage =
            replay.rules == rulesVersion ? failureOfHashes(replay).text : QString();
        !damage.isEmpty()) {
        entry.failure = damage;
        return;
    }
    Result<Replay> fresh = rerecord(replay, replay.length(), rules, replay.label);
    if (fresh && fresh->length() == replay.length()) {
        fresh->expectations = replay.expectations;
        const std::optional<Problem> problem = saveReplay(entry.file, *fresh);
        entry.failure = problem ? problemLine(*problem) : QString();
        entry.isUpdated = !problem;
        if (fresh->outcome != replay.outcome) {
            entry.remark = SuiteFailure::tr("Its outcome was “%1”, and is now “%2”.")
                               .arg(labelText(replay.outcome), labelText(fresh->outcome));
        }
    }
}

SuiteEntry entryFor(const QString& path, const Suite& suite) {
    const Result<Replay> replay = loadWholeReplay(path);
    const Result<std::shared_ptr<const Ruleset>> other =
        replay ? suite.rulesFor(*replay) : replay.problem();
    if (!other) {
        return {path, problemLine(other.problem())};
    }
    const std::shared_ptr<const Ruleset> rules = *other ? *other : replay->start.sharedRules();
    const auto difference = [&] {
        return *other ? failureOfTrial(*replay, rules) : failureOfHashes(*replay);
    };
    const bool expects = !replay->expectations.empty();
    const auto [failure, position] = expects ? failureOfExpectations(*replay, rules) : difference();
    SuiteEntry entry{path, failure, position, expects};
    if (suite.updates &&
        (expects ? entry.passes() && !difference().text.isEmpty() : !entry.passes())) {
        recordAgain(entry, *replay, rules);
    }
    if (suite.updates && !entry.passes()) {
        entry.failure = SuiteFailure::tr("Left alone. %1").arg(entry.failure);
    }
    return entry;
}

} // namespace

SuiteResults runSuite(const Suite& suite, int threads, const SeedProgress& progress) {
    SuiteResults results;
    forEachFile(
        suite.files, threads, progress,
        [&](qsizetype index) { return entryFor(suite.files[index], suite); },
        [&](qsizetype, const SuiteEntry& entry) { results.push_back(entry); });
    return results;
}

} // namespace frostline
