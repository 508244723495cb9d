#include "core/lab/lab.h"

#include "core/lab/run_cache.h"

#include <numeric>

namespace frostline {
namespace {

bool isQuick(const Variant& variant) {
    return variant.start.isSingleFight() && !variant.start.options().arrivals;
}

/// The reports are those of the variants in `playing`, in that order.
Lab::Reports playBatch(const Lab& lab, const Experiment& experiment,
                       const std::vector<std::size_t>& playing, SeedRange seeds) {
    const std::optional<Variant>& baseline = experiment.baseline;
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

/// Plays one seed in one variant after another.
class VariantPlayer {
public:
    VariantPlayer(Seed seed, std::shared_ptr<RunCache> cache)
        : seed_(seed), cache_(std::move(cache)) {}

    ObservedRun play(const Start& start, const BotSettings& bot) {
        for (const std::shared_ptr<const RunCache::Entry>& first : firsts_) {
            if (first->bot == bot && first->options == start.options()) {
                return cache_->playAfter(first.get(), start, seed_, bot).run;
            }
        }
        firsts_.push_back(firsts_.empty()
                              ? cache_->playAndKeep(start, seed_, bot)
                              : std::make_shared<const RunCache::Entry>(RunCache::Entry{
                                    start.options(), bot, traceRun(start, seed_, bot)}));
        return firsts_.back()->trace.run;
    }

private:
    Seed seed_;
    std::shared_ptr<RunCache> cache_;
    /// One for each bot and options. Only the first is kept for later experiments.
    std::vector<std::shared_ptr<const RunCache::Entry>> firsts_;
};

} // namespace

Lab Lab::playedBy(const BotSettings& bot, std::shared_ptr<RunCache> cache) {
    cache = cache ? std::move(cache) : std::make_shared<RunCache>(0);
    return {[bot, cache](Seed seed, std::size_t starts,
                         std::span<const Measure> measures) -> SeedPlayer {
        const bool covers = std::ranges::count(measures, Measure::Exercised) > 0;
        const bool reuses = !covers && (starts > 1 || cache->keepsRuns());
        return [=, player = VariantPlayer(seed, cache)](const Variant& variant) mutable {
            const BotSettings own = variant.bot.value_or(bot);
            return figuresIn(reuses ? player.play(variant.start, own)
                                    : observeRun(variant.start, seed, own,
                                                 covers ? Counting::WithCoverage : Counting::Usual),
                             measures);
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
        const std::uint64_t usualBatch = std::ranges::all_of(experiment.variants, isQuick) ? 32 : 4;
        runBatches({seeds[done], seeds[end - 1]}, experiment.seedsPerBatch.value_or(usualBatch),
                   batch);
        done = end;
        std::erase_if(playing, [&](std::size_t variant) {
            return experiment.isSettled && experiment.isSettled(reports, variant);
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

} // namespace frostline
