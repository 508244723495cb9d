#include "editor/window/floor_watch.h"

#include "core/analysis/floor_survey.h"

#include <QtConcurrentRun>

namespace frostline {

FloorWatch::FloorWatch(const EditorContext& context) : context_(context) {
    connect(&context.document, &Document::changed, this, &FloorWatch::restart);
    connect(&context.viewpoint, &Viewpoint::changed, this, &FloorWatch::restart);
    connect(&attempt_, &QFutureWatcherBase::finished, this, &FloorWatch::finish);
    restart();
}

bool FloorWatch::isUpToDate() const {
    return rules_ == context_.document.rules() && seed_ == context_.viewpoint.seed();
}

// One attempt runs at a time, so that a run of edits cannot pile up work.
void FloorWatch::restart() {
    if (isUpToDate()) {
        return;
    }
    if (!std::exchange(failures_, {}).empty()) {
        emit failuresChanged();
    }
    if (!std::exchange(isTrying_, true)) {
        rules_ = context_.document.rules();
        seed_ = context_.viewpoint.seed();
        attempt_.setFuture(QtConcurrent::run(
            [rules = rules_, seed = seed_] { return floorFailures(*rules, seed); }));
    }
}

void FloorWatch::finish() {
    isTrying_ = false;
    if (isUpToDate()) {
        failures_ = attempt_.result();
        emit failuresChanged();
    } else {
        restart();
    }
}

} // namespace frostline
