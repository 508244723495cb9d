#pragma once

#include "editor/document/viewpoint.h"
#include "editor/screens/common/live/live_simulation.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Readout;

/// The win rate of whole runs on the design as it stands, against the saved version's, on one line.
/// The window shows it under the screens that change play. It works only while it is in view.
class WinRateLine : public QWidget {
    Q_OBJECT

public:
    explicit WinRateLine(const EditorContext& context);

    const LiveSimulation& simulation() const { return simulation_; }

signals:
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         const frostline::BotSettings& bot);

protected:
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { simulation_.request(std::nullopt); }
    void resizeEvent(QResizeEvent*) override { showOrHideProgress(); }

private:
    void showOrHideProgress();
    void follow();
    void showResult();

    EditorContext context_;
    /// It waits longer than the figures of the thing being edited, which go first.
    LiveSimulation simulation_{std::chrono::milliseconds(400)};
    Readout* readout_;
    QLabel* notice_;
    QLabel* progress_;
};

} // namespace frostline
