#include "editor/window/arrival_task.h"

#include "core/lab/arrivals.h"

namespace frostline {

void ArrivalTask::fillIn(StartOptions options,
                         std::function<void(const Result<StartOptions>&)> take) {
    start([options = std::move(options), take = std::move(take), edited = context_.document.rules(),
           saved = context_.document.savedRules(), seed = context_.viewpoint.seed(),
           bot = context_.viewpoint.bot()](const Progress& progress) -> Finish {
        const std::string opponent = options.enemies.empty() ? "" : options.enemies.front();
        const FoundArrivals found =
            findArrivals(withSavedOpponent(edited, *saved, opponent), options.depth, bot,
                         [&] { return progress.goesOn(); });
        StartOptions open = options;
        open.arrivals = found ? *found : nullptr;
        return [take, filled = found ? Result(withArrival(open, *edited, seed)) : found.problem()] {
            take(filled);
        };
    });
}

} // namespace frostline
