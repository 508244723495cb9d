#pragma once

#include "core/rules/ruleset.h"
#include "editor/pages/previews/preview_panel.h"

namespace frostline {

class MapView;

/// A level or a vault as a map, with its placements, and the cells of its problems in red.
class LevelPreview : public PreviewPanel {
    Q_OBJECT

public:
    explicit LevelPreview(QWidget* parent = nullptr);

    void setDesign(std::shared_ptr<const Ruleset> rules, const std::string& levelId);
    /// The cells that are marked as faulty.
    const std::vector<Point>& faultyCells() const { return faultyCells_; }

private:
    QImage overlay() const;
    void showCursor();

    std::shared_ptr<const Ruleset> rules_;
    std::shared_ptr<const Blueprint> blueprint_;
    std::vector<Point> faultyCells_;
    MapView* map_;
    QLabel* status_;
    QLabel* cursor_;
};

} // namespace frostline
