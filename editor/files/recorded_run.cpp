#include "editor/files/recorded_run.h"

#include "core/lab/surveys/floor_survey.h"
#include "core/replay/verification.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUuid>

namespace frostline {
namespace {

constexpr ProblemKind emptySlot{"no_save", FROSTLINE_TR("There is no run to continue.")};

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

RecordedRun::RecordedRun(Recording recording, Game game)
    : recording_(std::move(recording)), game_(std::move(game)),
      writer_(newRunPath(recentRunsFolder(), replay().seed), 0), lock_(lockFor(writer_.path())) {
    store(writeReplay(replay()));
    pruneRecentRuns();
}

RecordedRun::RecordedRun(Recording recording, Game game, RunSlot slot, qint64 validLength)
    : recording_(std::move(recording)), game_(std::move(game)),
      writer_(slot.savePath(), validLength), slot_(std::move(slot)),
      isProfileBehind_(replay().length() > 0), isJustContinued_(isProfileBehind_) {
    store({});
}

RecordedRun::Started RecordedRun::beginTest(const Start& start, Seed seed, EventLog& log) {
    const Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        return game.problem();
    }
    return std::unique_ptr<RecordedRun>(
        new RecordedRun(Recording(start, *game, newLabel(RunKind::Test)), *game));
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
    const Result<Game> game = start ? Game::begin(*start, seed, log) : start.problem();
    if (!game) {
        return game.problem();
    }
    Recording recording(*start, *game, newLabel(kind));
    if (const std::optional<Problem> problem = slot.begin(recording.replay(), *game)) {
        return *problem;
    }
    const qint64 size = QFileInfo(slot.savePath()).size();
    return std::unique_ptr<RecordedRun>(
        new RecordedRun(std::move(recording), *game, std::move(slot), size));
}

RecordedRun::Started RecordedRun::takeOver(Replay replay) {
    const Result<Game> game = resume(replay);
    if (!game) {
        return game.problem();
    }
    replay.label = newLabel(RunKind::Test);
    return std::unique_ptr<RecordedRun>(new RecordedRun(Recording(std::move(replay)), *game));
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
            Recording(*std::move(save.replay)), *save.game, std::move(slot), save.validLength));
    case Save::Standing::Copy:
        return takeOver(*std::move(save.replay));
    case Save::Standing::Damaged:
        break;
    }
    const Result<Replay> valid = rerecordedWhileValid(*save.replay);
    return valid ? takeOver(*valid) : valid.problem();
}

std::optional<Refusal> RecordedRun::apply(const Command& command, EventLog& log) {
    const bool wasInBattle = game_.state().battle.has_value();
    const int hp = game_.state().hero.actor.hp;
    if (const std::optional<Refusal> refusal = game_.apply(command, log)) {
        return refusal;
    }
    const int depth = replay().depth;
    const std::string lines = recording_.addCommand(command, game_);
    // Whatever a player might want to take back by killing the game and restoring an older save.
    const bool needsSync =
        replay().depth != depth || game_.state().battle.has_value() != wasInBattle ||
        std::holds_alternative<EndRound>(command) || game_.state().hero.actor.hp < hp;
    isProfileBehind_ = isProfileBehind_ || std::exchange(isJustContinued_, false) || needsSync;
    store(lines);
    return std::nullopt;
}

void RecordedRun::close() {
    if (std::exchange(isOpen_, false)) {
        isProfileBehind_ = true;
        store(recording_.addCheckpoint(game_));
        release();
    }
}

void RecordedRun::store(const std::string& lines) {
    std::optional<Problem> problem = writer_.append(lines);
    if (!problem && (game_.state().isOver() || !isOpen_ || (slot_ && isProfileBehind_))) {
        problem = writer_.sync();
    }
    fault_ = problem ? writer_.path() + ": " + problemLine(*problem) : QString();
    // An end counts even if its line is lost, but other progress would make the save a copy.
    if (slot_ && (game_.state().isOver() || (isProfileBehind_ && !problem))) {
        updateProfile();
    }
    if (game_.state().isOver()) {
        release();
    }
}

void RecordedRun::updateProfile() {
    if (!game_.state().isOver()) {
        const std::optional<Problem> problem = slot_->markProgress(replay(), game_);
        isProfileBehind_ = problem.has_value();
        fault_ = problem ? problemLine(*problem) : QString();
        return;
    }
    writer_.close();
    if (const Result<Reward> reward = slot_->finish(replay(), game_)) {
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
