#pragma once

#include "editor/files/recorded_run.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"

namespace frostline::test {

/// Small floors, and unlocks for finishing a run (`veteran`) and for 1,000 battles (`legend`).
Assignments shortGame();
/// The same with a player who soon dies.
Assignments doomedGame();

/// The commands of a bot's whole run, and by position the hashes.
struct Script {
    Script(const std::shared_ptr<const Ruleset>& rules, Seed seed);

    int length() const { return static_cast<int>(commands.size()); }

    std::vector<Command> commands;
    std::vector<std::uint64_t> hashes;
    int firstInBattle = 0;
};

void overwrite(const QString& path, const QByteArray& bytes);
/// The paths of the runs in the folder.
QStringList runsIn(const QString& folder);

/// While it exists, no file of this process can grow past the size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
};

/// A project with no file, and a data folder in which nothing has been played yet.
struct SaveFixture {
    static constexpr Seed seed{3};

    explicit SaveFixture(const Assignments& assignments = shortGame());

    Result<RunSlot> claim() { return RunSlot::claim(folder, news); }
    Profile profile() const { return *RunSlot::peek(folder); }
    QString savePath() const { return folder + "/run.frostrun"; }
    QString profilePath() const { return folder + "/profile.json"; }

    std::unique_ptr<RecordedRun> begin(RunKind kind = RunKind::Regular);
    std::unique_ptr<RecordedRun> resume() { return *RecordedRun::continueIn(*claim()); }
    /// Follows the script up to the position, by default its end.
    void play(RecordedRun& run, std::optional<int> position = {}) const;
    /// Begins a regular run, plays that far, and suspends it.
    void suspendAt(int position) { play(*begin(), position); }

    DataFolder data;
    std::shared_ptr<const Ruleset> rules;
    Script script;
    QString folder;
    QStringList news;
};

} // namespace frostline::test
