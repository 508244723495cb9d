#include "editor/window/floor_watch.h"

#include "core/content/node.h"
#include "core/lab/surveys/floor_survey.h"
#include "core/rules/unmet_content.h"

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
    // A warning stays until the new ones are known, so that the list does not flicker.
    const auto isOutdated = [this](const Problem& problem) {
        return problem.isError() || !Node(rules_->project).at(problem.path);
    };
    if (std::erase_if(failures_, isOutdated) > 0) {
        emit failuresChanged();
    }
    task_.start([this, rules = rules_, seed = seed_](const BackgroundTask::Progress&) {
        Problems failures = floorFailures(*rules, seed);
        std::ranges::move(unmetContent(rules->project), std::back_inserter(failures));
        return [this, failures] {
            failures_ = failures;
            emit failuresChanged();
        };
    });
}

} // namespace frostline
