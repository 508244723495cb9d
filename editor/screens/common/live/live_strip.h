#pragma once

#include "editor/document/viewpoint.h"
#include "editor/screens/common/live/live_simulation.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class EntityScreen;
class Screen;
class Readout;

/// Live figures along the foot of a screen: what a bot makes of the design as it stands, against
/// the saved version on the same seeds. It works only while it is in view.
class LiveStrip : public QWidget {
    Q_OBJECT

public:
    /// Single fights at the viewpoint's depth, against the screen's current enemy or encounter.
    static LiveStrip* ofFights(EntityScreen& screen, const EditorContext& context);
    /// Whole runs, with ice and HP cost by wave.
    static LiveStrip* ofIce(Screen& screen, const EditorContext& context);

    const LiveSimulation& simulation() const { return simulation_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent*) override { showReadouts(); }

private:
    LiveStrip(Screen& screen, const EditorContext& context, bool playsFights);

    void fillControls();
    void add(Readout* readout, QBoxLayout* place);
    void follow();
    void offerHabitat();
    void showResult();
    void showReadouts();
    QString notice(const LiveResult* result) const;
    void showProgress(const LiveResult* result);

    Screen& screen_;
    EditorContext context_;
    bool playsFights_;
    std::string enemy_;
    LiveSimulation simulation_{std::chrono::milliseconds(60)};
    std::vector<Readout*> readouts_;

    /// Goes to `habitat_`, and shows only at a depth where the enemy is never met.
    QToolButton* toHabitat_;
    int habitat_ = 1;
    QLabel* progress_;
    QLabel* basis_;
    QLabel* notice_;
    /// The first column, with the bot and the progress, and the row that it begins.
    QBoxLayout* controls_;
    QBoxLayout* row_;
};

} // namespace frostline
