#pragma once

#include "editor/pages/entity_page.h"

namespace frostline {

/// The zones in depth order, beside the floor. The chosen zone and the viewpoint's depth follow
/// each other.
class DungeonPage : public EntityPage {
    Q_OBJECT

public:
    explicit DungeonPage(const EditorContext& context);

    void reveal(const Path& place) override;

protected:
    void refreshPanes() override;

private:
    void followDepth();
    void moveDepthIntoZone();

    int followedDepth_ = 0;
};

} // namespace frostline
