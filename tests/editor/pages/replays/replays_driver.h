#pragma once

#include "editor/pages/replays/playhead.h"
#include "tests/editor/window/editor_driver.h"

#include <QTemporaryDir>

namespace frostline {
class ReplaysPage;
}

namespace frostline::test {

/// The first commands of a bot's run on the sample, which reach a battle and the second floor.
const Replay& sampleReplay();

/// Points the user's data at an empty folder while it lives.
struct ScratchData {
    ScratchData();
    ~ScratchData();
    Q_DISABLE_COPY_MOVE(ScratchData)

    QTemporaryDir folder;
    QByteArray before = qgetenv("XDG_DATA_HOME");
};

/// An editor on the sample, at the Replays page.
struct ReplaysDriver : ScratchData, EditorDriver {
    ReplaysDriver();

    /// Gives the path. A relative one is in the scratch folder.
    QString write(const QString& path, const std::string& bytes) const;
    /// Opens a file with these bytes, and waits until that has succeeded or failed.
    void open(const std::string& bytes);
    void open(const Replay& replay);
    void waitForWork() const;

    ReplaysPage* page() const;
    const Playhead& playhead() const;
    int position() const { return playhead().position(); }
    /// Whether the game on show has the hash that is recorded for this position.
    bool shows(int position, const Replay& replay = sampleReplay()) const;
    /// The text of the label in view with this name, or nothing if it is hidden.
    QString said(const QString& name) const;
};

} // namespace frostline::test
