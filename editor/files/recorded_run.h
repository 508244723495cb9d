#pragma once

#include "core/replay/live_run.h"
#include "editor/files/run_slot.h"
#include "editor/files/run_writer.h"

namespace frostline {

/// What stops a run from being played to its end: faults in the design, in the options, or in any
/// floor of this seed.
Problems startProblems(const Ruleset& rules, const StartOptions& options, Seed seed);

/// A game whose every command is in its file by the time that anyone hears of it. A real run
/// holds its project's slot until it is closed; a test run is one of the recent runs.
class RecordedRun {
public:
    using Started = Result<std::unique_ptr<RecordedRun>>;

    /// `log` gets the opening events.
    static Started beginTest(const Start& start, Seed seed, EventLog& log);
    /// A regular run has the profile's unlocks. A daily run has none, so that it is the same for
    /// everybody. Either takes the place of the run in the slot, unless the design stops it.
    static Started beginReal(RunSlot slot, const std::shared_ptr<const Ruleset>& rules,
                             RunKind kind, Seed seed, EventLog& log);
    /// Plays on from the replay's end, as a test run with a new id.
    static Started takeOver(Replay replay);
    /// Plays on from the slot's save. A copy, or the valid beginning of a damaged save, is taken
    /// over and the slot left as it is.
    static Started continueIn(RunSlot slot);

    ~RecordedRun() { close(); }

    const LiveRun& live() const { return live_; }
    const Game& game() const { return live_.game(); }
    const Replay& replay() const { return live_.recording().replay(); }
    bool isTest() const { return live_.label().kind == RunKind::Test; }
    /// Whether it still takes commands.
    bool isOpen() const { return isOpen_; }
    /// Why the files are behind the game, as plain text; empty while they are not.
    const QString& fault() const { return fault_; }
    /// Of a real run that has ended and been counted.
    const std::optional<Reward>& reward() const { return reward_; }

    /// The run must be open. One that this command ends is counted and closed before it returns.
    std::optional<Refusal> apply(const Command& command, EventLog& log, int milliseconds = 0);
    /// If `live().mayTakeBack()`.
    void takeBack();
    /// Seeks in a test run or changes its rules, which opens it again if it had ended. Its file is
    /// then behind until `saveChanges` or the next command. A real run is left as it is.
    Result<Problems> change(const std::function<Result<Problems>(LiveRun&)>& how);
    void saveChanges();
    /// Suspends the run with a checkpoint, unless it is over, and lets go of its files.
    void close();

private:
    /// A test run.
    explicit RecordedRun(LiveRun live);
    RecordedRun(LiveRun live, RunSlot slot, qint64 validLength);

    std::optional<Problem> rewriteFile();
    void store(const std::string& lines);
    void updateProfile();
    void release();

    LiveRun live_;
    RunWriter writer_;
    std::optional<RunSlot> slot_;
    /// Keeps a test run from being pruned.
    std::unique_ptr<QLockFile> lock_;
    bool isOpen_ = true;
    /// It is no beginning of the recording.
    bool isFileStale_ = false;
    /// The profile has yet to learn of progress that no copy of the save may take back: a new
    /// floor, a battle's start or end, a stop, or the first command after continuing.
    bool isProfileBehind_ = false;
    bool isJustContinued_ = false;
    QString fault_;
    std::optional<Reward> reward_;
};

} // namespace frostline
