#pragma once

#include "editor/screens/common/entity_screen.h"

namespace frostline {

class FloorPreview;

/// The zones in depth order, beside the floor. The chosen zone and the viewpoint's depth follow
/// each other.
class DungeonScreen : public EntityScreen {
    Q_OBJECT

public:
    explicit DungeonScreen(const EditorContext& context);

    void reveal(const Path& place) override;
    /// Its actions are enabled only while the screen is in view.
    void fillMenu(QMenu* menu) const override;

protected:
    void refreshPanes() override;

private:
    /// Goes to the level that the floor on show is, after making one of it if it is generated.
    void editFloor();
    void followDepth();
    void moveDepthIntoZone();

    FloorPreview* preview_;
    int followedDepth_ = 0;
};

} // namespace frostline
