#pragma once

#include "editor/screens/common/entity_screen.h"
#include "editor/screens/common/live/readouts.h"

namespace frostline {

/// What one more of the chosen page or item does to the win rate, on one line under its screen. It
/// works only while it is in view.
class WorthLine : public Readout {
    Q_OBJECT

public:
    /// Adds itself to the screen.
    WorthLine(EntityScreen& screen, const EditorContext& context);

protected:
    void refresh() override;
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { simulation_.request(std::nullopt); }

private:
    void follow();

    EntityScreen& screen_;
    EditorContext context_;
    LiveSimulation simulation_{std::chrono::milliseconds(400)};
    QLabel* worth_;
};

} // namespace frostline
