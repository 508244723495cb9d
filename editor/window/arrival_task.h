#pragma once

#include "core/run/start.h"
#include "editor/document/viewpoint.h"
#include "editor/jobs/background_task.h"

namespace frostline {

/// Finds in the background the hero with which the live figures play the tool bar's seed.
class ArrivalTask : public BackgroundTask {
    Q_OBJECT

public:
    explicit ArrivalTask(const EditorContext& context)
        : BackgroundTask(Priority::Preview), context_(context) {}

    /// Gives `take` the options with the kit, HP, wave and ice of an arrival at their depth, or the
    /// reason that there is none.
    void fillIn(StartOptions options, std::function<void(const Result<StartOptions>&)> take);

private:
    EditorContext context_;
};

} // namespace frostline
