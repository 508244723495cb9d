#pragma once

#include "editor/screens/replays/playhead.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"

namespace frostline {
class ReplaysScreen;
}

namespace frostline::test {

/// The first commands of a bot's run on the sample, which reach a battle and the second floor.
const Replay& sampleReplay();

/// An editor on the sample, at the Replays screen.
struct ReplaysDriver : DataFolder, EditorDriver {
    ReplaysDriver();

    /// Gives the path. A relative name is in the data folder.
    QString write(const QString& name, const std::string& bytes) const;
    /// Opens a file with these bytes, and waits until that has succeeded or failed.
    void open(const std::string& bytes);
    void open(const Replay& replay);
    void waitForWork() const;

    ReplaysScreen* screen() const;
    const Playhead& playhead() const;
    int position() const { return playhead().position(); }
    /// Whether the game on show has the hash that is recorded for this position.
    bool shows(int position, const Replay& replay = sampleReplay()) const;
    /// The text of the label in view with this name, or nothing if it is hidden.
    QString said(const QString& name) const;
};

} // namespace frostline::test
