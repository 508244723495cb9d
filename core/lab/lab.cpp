#include "core/lab/lab.h"

#include "core/lab/run_cache.h"

#include <numeric>

namespace frostline {
namespace {

constexpr std::uint64_t seedsBeforeSettling = 64;

bool isQuick(const Start& start) {
    return start.isSingleFight() && !start.options().arrivals;
}

/// The reports are those of the variants in `playing`, in that order.
Lab::Reports playBatch(const Lab& lab, const Experiment& experiment,
                       const std::vector<std::size_t>& playing, SeedRange seeds) {
    const std::optional<Start>& baseline = experiment.baseline;
    Lab::Reports reports(playing.size());
    for (std::uint64_t index = 0; index < seeds.size() && lab.goesOn(); ++index) {
        const Seed seed = seeds[index];
        const Lab::SeedPlayer play =
            lab.playerOf(seed, playing.size() + (baseline ? 1 : 0), experiment.measures);
        const Observations before = baseline ? play(*baseline) : Observations();
        for (std::size_t place = 0; place < playing.size() && lab.goesOn(); ++place) {
            const Observations after = play(experiment.variants[playing[place]]);
            if (baseline) {
                reports[place].add(seed, before, after);
            } else {
                reports[place].after.add(seed, after);
            }
        }
    }
    return reports;
}

} // namespace

Lab Lab::playedBy(const BotSettings& bot, std::shared_ptr<RunCache> cache) {
    cache = cache ? std::move(cache) : std::make_shared<RunCache>(0);
    return {[bot, cache](Seed seed, std::size_t starts,
                         std::span<const Measure> measures) -> SeedPlayer {
        return [=, first = std::shared_ptr<const RunCache::Entry>()](const Start& start) mutable {
            if (starts == 1 && !cache->keepsRuns()) {
                return figuresIn(observeRun(start, seed, bot), measures);
            }
            if (first) {
                return figuresIn(cache->playAfter(first.get(), start, seed, bot).run, measures);
            }
            first = cache->playAndKeep(start, seed, bot);
            return figuresIn(first->trace.run, measures);
        };
    }};
}

std::optional<Lab::Reports> Lab::play(const Experiment& experiment,
                                      const std::function<void(const Reports&)>& watch) const {
    Reports reports(experiment.variants.size());
    std::vector<std::size_t> playing(reports.size());
    std::iota(playing.begin(), playing.end(), 0);
    const auto add = [&](const Reports& parts) {
        if (!goesOn()) {
            return;
        }
        for (std::size_t place = 0; place < playing.size(); ++place) {
            reports[playing[place]] += parts[place];
        }
        if (watch) {
            watch(reports);
        }
    };
    const Batch batch = [&](SeedRange some) {
        return [&add, parts = playBatch(*this, experiment, playing, some)] { add(parts); };
    };
    const SeedRange seeds = experiment.seeds;
    for (std::uint64_t done = 0; done < seeds.size() && !playing.empty() && goesOn();) {
        const std::uint64_t end =
            experiment.isSettled ? std::min(std::max(2 * done, seedsBeforeSettling), seeds.size())
                                 : seeds.size();
        const std::uint64_t usualBatch = isQuick(experiment.variants.front()) ? 32 : 4;
        runBatches({seeds[done], seeds[end - 1]}, experiment.seedsPerBatch.value_or(usualBatch),
                   batch);
        done = end;
        std::erase_if(playing, [&](std::size_t variant) {
            return experiment.isSettled && experiment.isSettled(reports[variant]);
        });
    }
    return goesOn() ? std::optional(std::move(reports)) : std::nullopt;
}

std::optional<Report> Lab::report(const Start& start, SeedRange seeds) const {
    std::optional<Reports> reports = play({{start}, seeds});
    return reports ? std::optional(std::move(reports->front().after)) : std::nullopt;
}

std::optional<PairedReport> Lab::compare(const Start& before, const Start& after,
                                         SeedRange seeds) const {
    std::optional<Reports> reports = play({{after}, seeds, before});
    return reports ? std::optional(std::move(reports->front())) : std::nullopt;
}

ComparedStarts prepareComparison(
    const std::shared_ptr<const Ruleset>& before, const std::shared_ptr<const Ruleset>& after,
    const std::function<StartOptions(const std::shared_ptr<const Ruleset>&)>& optionsOn) {
    StartOptions options = optionsOn(before);
    if (!optionProblems(*after, options).empty()) {
        options = optionsOn(after);
    }
    return {Start::prepare(before, options), Start::prepare(after, options)};
}

} // namespace frostline
