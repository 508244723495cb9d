#pragma once

#include "core/lab/replays/run_watch.h"
#include "widgets/qt_fwd.h"

#include <QObject>

namespace frostline {

class ReplayViewer;
class TaskBar;
enum class TextRole;

/// Saves the open replay: a copy, a battle, a part, a shrunk one, or with other expectations.
class ReplaySaver : public QObject {
    Q_OBJECT

public:
    /// It is the viewer's child.
    explicit ReplaySaver(ReplayViewer& viewer);

    /// For the screen to lay out. No other work shares it, since that would take a save's place.
    TaskBar* taskBar() const { return task_; }

    QList<QAction*> commands() const { return {copy_, battle_, part_}; }
    void enableCommands(bool isViewing);
    /// Of the open replay; empty for a bot's run. `isWhole` if all of it was read.
    void setFile(const QString& path, bool isWhole);

signals:
    void noticed(const QString& sentence, frostline::TextRole role);
    /// The open replay has been saved with other expectations, and should be read again.
    void fileChanged(const QString& path);

private:
    /// Empty if the user cancels, or chooses the open file.
    QString askForPath(const QString& title, const QString& nameEnd);
    std::optional<PositionRange> battleOnShow() const;
    void askForPart();
    void savePart(const QString& title, PositionRange part);
    /// `make` runs off the GUI thread, on the replay on show.
    void saveAs(const QString& title, const QString& nameEnd,
                const std::function<Result<Replay>(const Replay&)>& make);
    bool write(const QString& path, const Result<Replay>& replay);
    void editExpectation(const ReplayExpectation& expectation, bool isWanted);

    ReplayViewer& viewer_;
    TaskBar* task_;
    QAction* copy_;
    QAction* battle_;
    QAction* part_;
    QString path_;
    bool isWhole_ = false;
};

} // namespace frostline
