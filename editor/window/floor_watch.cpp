#include "editor/window/floor_watch.h"

#include "core/lab/surveys/floor_survey.h"

namespace frostline {

FloorWatch::FloorWatch(const EditorContext& context) : context_(context) {
    connect(&context.document, &Document::changed, this, &FloorWatch::restart);
    connect(&context.viewpoint, &Viewpoint::changed, this, &FloorWatch::restart);
    restart();
}

void FloorWatch::restart() {
    if (rules_ == context_.document.rules() && seed_ == context_.viewpoint.seed()) {
        return;
    }
    rules_ = context_.document.rules();
    seed_ = context_.viewpoint.seed();
    if (!std::exchange(failures_, {}).empty()) {
        emit failuresChanged();
    }
    task_.start([this, rules = rules_, seed = seed_](const BackgroundTask::Progress&) {
        return [this, failures = floorFailures(*rules, seed)] {
            failures_ = failures;
            emit failuresChanged();
        };
    });
}

} // namespace frostline
