#pragma once

#include "editor/pages/entity_page.h"

namespace frostline {

class FloorPreview;

/// The zones in depth order, beside the floor. The chosen zone and the viewpoint's depth follow
/// each other.
class DungeonPage : public EntityPage {
    Q_OBJECT

public:
    explicit DungeonPage(const EditorContext& context);

    void reveal(const Path& place) override;
    /// With separators. They are enabled only while the page is in view.
    QList<QAction*> menuActions() const;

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
