#include "core/lab/replays/run_watch.h"

namespace frostline {
namespace {

/// As far as the replay plays as recorded, and `visit(const ObservedRun&, const Game&)` says to go
/// on.
Result<Game> watchRun(const Replay& replay, const auto& visit) {
    EventLog log = LedgerKeeper::makeLog();
    RunWatch watch(replay.start);
    return playVerified(replay, log,
                        [&](const Game& game) { return visit(watch.after(game, log), game); });
}

} // namespace

ObservedRun RunWatch::after(const Game& game, EventLog& log) {
    (keeper_ ? *keeper_ : keeper_.emplace(start_, game)).read(game, log);
    return observedSoFar(start_, game, keeper_->ledger());
}

Result<std::optional<int>> firstPositionWhere(const Replay& replay, std::string_view condition) {
    const Result<SeedCondition> parsed =
        SeedCondition::parse(condition, replay.start.rules(), SearchKind::Runs);
    if (!parsed) {
        return parsed.problem();
    }
    std::optional<int> found;
    const Result<Game> played = watchRun(replay, [&](const ObservedRun& run, const Game&) {
        found = parsed->match(run) ? std::optional(run.end.commands) : std::nullopt;
        return !found;
    });
    return played ? Result(found) : played.problem();
}

std::vector<PositionRange> stretchesWhere(const Replay& replay, const SeedCondition& condition,
                                          const PositionWatcher& watch) {
    std::vector<PositionRange> stretches;
    static_cast<void>(watchRun(replay, [&](const ObservedRun& run, const Game& game) {
        if (const int position = run.end.commands; condition.match(run)) {
            if (stretches.empty() || stretches.back().last < position - 1) {
                stretches.push_back({position});
            }
            stretches.back().last = position;
        }
        return !watch || watch(game);
    }));
    return stretches;
}

int positionBehind(const Replay& replay, const Figure& figure) {
    const Metric& metric = metricOf(figure.measure);
    const std::vector<SubjectKey> subjects = subjectsOf(metric.subject, replay.start.rules());
    const auto subject = std::ranges::find(
        subjects, figure, [&](const SubjectKey& key) { return Figure::of(figure.measure, key); });
    if (subject == subjects.end()) {
        return replay.length();
    }
    const bool isOffered = metric.subject == Subject::Page || metric.subject == Subject::Option ||
                           metric.subject == Subject::Item;
    int position = replay.length();
    std::int64_t largestRise = 0;
    Count before;
    static_cast<void>(watchRun(replay, [&](const ObservedRun& run, const Game&) {
        const Count now = metric.count(run, subject->which);
        const bool isFirstOffer = isOffered && before.trials == 0 && now.trials > 0;
        const std::int64_t rise = now.amount - before.amount;
        if ((rise > 0 && rise >= largestRise) || (isFirstOffer && largestRise == 0)) {
            largestRise = rise;
            position = run.end.commands;
        }
        before = now;
        return true;
    }));
    return position;
}

} // namespace frostline
