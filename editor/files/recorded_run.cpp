#include "editor/files/recorded_run.h"

#include "core/lab/surveys/floor_survey.h"
#include "core/replay/verification.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUuid>

namespace frostline {
namespace {

constexpr ProblemKind emptySlot{"no_save", FROSTLINE_TR("There is no run to continue.")};

constexpr ProblemKind notATest{"real_run",
                               FROSTLINE_TR("A real run keeps its rules, and cannot be rewound.")};

RunLabel newLabel(RunKind kind) {
    return {.kind = kind,
            .id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
            .started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(),
            .program = QCoreApplication::applicationVersion().toStdString()};
}

/// The commands before the first that does not play as recorded.
Result<Replay> rerecordedWhileValid(const Replay& replay) {
    EventLog log;
    const Result<Verification> verified = verify(replay, log);
    if (!verified) {
        return verified.problem();
    }
    return rerecord(replay, verified->game.state().commands, replay.start.sharedRules());
}

} // namespace

Problems startProblems(const Ruleset& rules, const StartOptions& options, Seed seed) {
    Problems problems = designErrors(rules, options);
    if (problems.empty()) {
        problems = optionProblems(rules, options);
    }
    if (problems.empty() && options.enemies.empty()) {
        problems = floorFailures(rules, seed, options.depth + (options.level.empty() ? 0 : 1));
    }
    return problems;
}

RecordedRun::RecordedRun(LiveRun live)
    : live_(std::move(live)), writer_(newRunPath(recentRunsFolder(), replay().seed), 0),
      lock_(lockFor(writer_.path())) {
    store(writeReplay(replay()));
    pruneRecentRuns();
}

RecordedRun::RecordedRun(LiveRun live, RunSlot slot, qint64 validLength)
    : live_(std::move(live)), writer_(slot.savePath(), validLength), slot_(std::move(slot)),
      isProfileBehind_(replay().length() > 0), isJustContinued_(isProfileBehind_) {
    store({});
}

RecordedRun::Started RecordedRun::beginTest(const Start& start, Seed seed, EventLog& log) {
    Result<LiveRun> live = LiveRun::begin(start, seed, newLabel(RunKind::Test), log);
    if (!live) {
        return live.problem();
    }
    return std::unique_ptr<RecordedRun>(new RecordedRun(*std::move(live)));
}

RecordedRun::Started RecordedRun::beginReal(RunSlot slot,
                                            const std::shared_ptr<const Ruleset>& rules,
                                            RunKind kind, Seed seed, EventLog& log) {
    StartOptions options;
    if (kind != RunKind::Daily) {
        options.unlocks = slot.profile().unlocksIn(rules->project);
    }
    if (const Problems problems = startProblems(*rules, options, seed); !problems.empty()) {
        return problems.front();
    }
    const Result<Start> start = Start::prepare(rules, options);
    Result<LiveRun> live =
        start ? LiveRun::begin(*start, seed, newLabel(kind), log) : start.problem();
    if (!live) {
        return live.problem();
    }
    if (const std::optional<Problem> problem =
            slot.begin(live->recording().replay(), live->game())) {
        return *problem;
    }
    const qint64 size = QFileInfo(slot.savePath()).size();
    return std::unique_ptr<RecordedRun>(new RecordedRun(*std::move(live), std::move(slot), size));
}

RecordedRun::Started RecordedRun::takeOver(Replay replay) {
    const Result<Game> game = resume(replay);
    if (!game) {
        return game.problem();
    }
    replay.label = newLabel(RunKind::Test);
    return std::unique_ptr<RecordedRun>(new RecordedRun(LiveRun(std::move(replay), *game)));
}

RecordedRun::Started RecordedRun::continueIn(RunSlot slot) {
    if (!slot.save()) {
        return Problem{.kind = emptySlot};
    }
    Save save = *slot.save();
    if (!save.replay) {
        return *save.fault;
    }
    switch (save.standing) {
    case Save::Standing::Current:
        return std::unique_ptr<RecordedRun>(new RecordedRun(
            LiveRun(*std::move(save.replay), *save.game), std::move(slot), save.validLength));
    case Save::Standing::Copy:
        return takeOver(*std::move(save.replay));
    case Save::Standing::Damaged:
        break;
    }
    const Result<Replay> valid = rerecordedWhileValid(*save.replay);
    return valid ? takeOver(*valid) : valid.problem();
}

std::optional<Refusal> RecordedRun::apply(const Command& command, EventLog& log, int milliseconds) {
    const bool wasInBattle = game().state().battle.has_value();
    const int hp = game().state().hero.actor.hp;
    const int depth = game().state().depth;
    const std::variant<std::string, Refusal> lines = live_.apply(command, log, milliseconds);
    if (const auto* refusal = std::get_if<Refusal>(&lines)) {
        return *refusal;
    }
    // Whatever a player might want to take back by killing the game and restoring an older save.
    const bool needsSync =
        replay().depth != depth || game().state().battle.has_value() != wasInBattle ||
        std::holds_alternative<EndRound>(command) || game().state().hero.actor.hp < hp;
    isProfileBehind_ = isProfileBehind_ || std::exchange(isJustContinued_, false) || needsSync;
    store(std::get<std::string>(lines));
    return std::nullopt;
}

void RecordedRun::takeBack() {
    live_.takeBack();
    isFileStale_ = true;
    saveChanges();
}

Result<Problems> RecordedRun::change(const std::function<Result<Problems>(LiveRun&)>& how) {
    Result<Problems> losses = isTest() ? how(live_) : Problem{.kind = notATest};
    if (losses) {
        isFileStale_ = true;
        isOpen_ = !game().state().isOver();
        lock_ = lock_ ? std::move(lock_) : lockFor(writer_.path());
    }
    return losses;
}

void RecordedRun::saveChanges() {
    if (isFileStale_) {
        store({});
    }
}

// The profile goes first: a save that is longer than it knows is still the real one.
std::optional<Problem> RecordedRun::rewriteFile() {
    std::optional<Problem> problem = slot_ ? slot_->markProgress(replay(), game()) : std::nullopt;
    writer_.close();
    problem = problem ? problem : saveReplay(writer_.path(), replay());
    if (problem) {
        return problem;
    }
    isFileStale_ = false;
    writer_.restartAt(QFileInfo(writer_.path()).size());
    return writer_.append({});
}

void RecordedRun::close() {
    if (std::exchange(isOpen_, false)) {
        isProfileBehind_ = true;
        store(live_.recording().addCheckpoint(game()));
        release();
    } else {
        saveChanges();
    }
}

void RecordedRun::store(const std::string& lines) {
    std::optional<Problem> problem = isFileStale_ ? rewriteFile() : writer_.append(lines);
    if (!problem && (game().state().isOver() || !isOpen_ || (slot_ && isProfileBehind_))) {
        problem = writer_.sync();
    }
    fault_ = problem ? writer_.path() + ": " + problemLine(*problem) : QString();
    // An end counts even if its line is lost, but other progress would make the save a copy.
    if (slot_ && (game().state().isOver() || (isProfileBehind_ && !problem))) {
        updateProfile();
    }
    if (game().state().isOver()) {
        release();
    }
}

void RecordedRun::updateProfile() {
    if (!game().state().isOver()) {
        const std::optional<Problem> problem = slot_->markProgress(replay(), game());
        isProfileBehind_ = problem.has_value();
        fault_ = problem ? problemLine(*problem) : QString();
        return;
    }
    writer_.close();
    if (const Result<Reward> reward = slot_->finish(replay(), game())) {
        reward_ = *reward;
    } else {
        fault_ = problemLine(reward.problem());
    }
}

void RecordedRun::release() {
    isOpen_ = false;
    writer_.close();
    slot_.reset();
    lock_.reset();
}

} // namespace frostline
