#pragma once

#include "core/run/floor_metrics.h"
#include "editor/jobs/background_task.h"

#include <QLabel>

namespace frostline {

/// The share of floors that each part of a zone's `require` rejects. It is hidden if there is none.
class RequirementNote : public QLabel {
    Q_OBJECT

public:
    static constexpr int seedCount = 500;

    RequirementNote();

    void setDesign(const std::shared_ptr<const Ruleset>& rules, int depth);

private:
    void showTally(const RequirementTally& tally);

    std::shared_ptr<const Ruleset> rules_;
    int depth_ = 0;
    BackgroundTask task_{Priority::Preview};
};

} // namespace frostline
