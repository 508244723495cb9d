#pragma once

#include "editor/document/viewpoint.h"
#include "editor/jobs/background_task.h"

namespace frostline {

/// Generates every depth of the tool bar's seed after each edit, off the GUI thread. Validation
/// alone cannot tell that parameters which are each in range make no floor.
class FloorWatch : public QObject {
    Q_OBJECT

public:
    explicit FloorWatch(const EditorContext& context);

    /// Those of floors are absent until the design as it now stands has been tried. The warnings of
    /// content that no run can meet follow them.
    const Problems& failures() const { return failures_; }

signals:
    void failuresChanged();

private:
    void restart();

    EditorContext context_;
    /// What is being tried, or was last.
    std::shared_ptr<const Ruleset> rules_;
    Seed seed_;
    BackgroundTask task_{Priority::Preview};
    Problems failures_;
};

} // namespace frostline
