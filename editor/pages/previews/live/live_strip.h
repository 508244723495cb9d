#pragma once

#include "editor/document/viewpoint.h"
#include "editor/pages/previews/live/live_simulation.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

class QToolButton;

namespace frostline {

class EditorPage;
class Readout;

/// Live figures along the foot of a page: what a bot makes of the design as it stands, against the
/// saved version on the same seeds. It works only while it is in view.
class LiveStrip : public QWidget {
    Q_OBJECT

public:
    /// Single fights at the viewpoint's depth, against what `setEnemy` names.
    static LiveStrip* ofFights(EditorPage& page, const EditorContext& context);
    /// Whole runs, with ice and HP cost by wave.
    static LiveStrip* ofIce(EditorPage& page, const EditorContext& context);

    /// An enemy or an encounter; empty for none.
    void setEnemy(const std::string& id);

    const LiveSimulation& simulation() const { return simulation_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    LiveStrip(EditorPage& page, const EditorContext& context, bool playsFights);

    void fillControls();
    void add(Readout* readout, QBoxLayout* place);
    void follow();
    void offerHabitat();
    void showResult();
    QString notice(const LiveResult* result) const;
    void showProgress(const LiveResult* result);

    EditorPage& page_;
    EditorContext context_;
    bool playsFights_;
    std::string enemy_;
    LiveSimulation simulation_;
    std::vector<Readout*> readouts_;

    QComboBox* bot_;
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
