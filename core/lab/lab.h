#pragma once

#include "core/bots/bot_settings.h"
#include "core/lab/paired_report.h"

namespace frostline {

class RunCache;

/// More seeds than this are refused, so that no sum overflows.
inline constexpr std::uint64_t mostSimulatedSeeds = 100'000'000;

/// One way to play a seed.
struct Variant {
    Start start;
    /// By default the lab's.
    std::optional<BotSettings> bot;

    // NOLINTNEXTLINE(google-explicit-constructor): most variants are only a start.
    Variant(Start from, std::optional<BotSettings> player = {})
        : start(std::move(from)), bot(player) {}

    /// The very same rules, with equal options and bots.
    bool playsAs(const Variant& other) const {
        return start.sharedRules() == other.start.sharedRules() && bot == other.bot &&
               start.options() == other.start.options();
    }
};

/// A variant is first asked whether it is settled after so many seeds, and then at each doubling.
inline constexpr std::uint64_t seedsBeforeSettling = 64;

/// Variants of a design, to be played on the same seeds.
struct Experiment {
    std::vector<Variant> variants;
    SeedRange seeds;
    /// What each variant is paired with. Without it a report has only its `after`.
    std::optional<Variant> baseline;
    /// Only these are counted; with none, all.
    std::vector<Measure> measures;
    /// A variant gets no more seeds once this holds of it, given the reports of all. When it is
    /// asked does not depend on how the work is spread. Asking often makes luck look like a
    /// difference, so it should want more than a 95% interval.
    std::function<bool(const std::vector<PairedReport>&, std::size_t variant)> isSettled;
    /// By default far more work than adding up a batch's reports, yet over in a moment.
    std::optional<std::uint64_t> seedsPerBatch;
};

/// The one engine of variants × seeds. Its results do not depend on how `runBatches` works.
struct Lab {
    /// By variant.
    using Reports = std::vector<PairedReport>;
    /// Plays some seeds, on any thread, and returns what adds them to the result.
    using Batch = std::function<std::function<void()>(SeedRange seeds)>;

    /// Plays one seed from one start after another, and gives the figures of each.
    using SeedPlayer = std::function<Observations(const Variant&)>;

    /// Is called on any thread, with the number of starts that the seed is to be played from.
    std::function<SeedPlayer(Seed, std::size_t starts, std::span<const Measure>)> playerOf;
    /// Splits the seeds into batches, and runs what they return on this thread, in seed order. By
    /// default it uses no other thread.
    std::function<void(SeedRange seeds, std::uint64_t seedsPerBatch, const Batch&)> runBatches =
        [](SeedRange seeds, std::uint64_t, const Batch& batch) { batch(seeds)(); };
    /// Is asked on any thread, before each run. Once it has said no, it must keep saying so.
    std::function<bool()> goesOn = [] { return true; };

    /// A variant reuses the run of the first before it that has its bot and options. With a cache,
    /// those reuse the runs of earlier experiments.
    static Lab playedBy(const BotSettings& bot, std::shared_ptr<RunCache> cache = nullptr);

    /// Nothing if it was stopped. `watch` sees the whole reports of the seeds so far.
    std::optional<Reports> play(const Experiment& experiment,
                                const std::function<void(const Reports&)>& watch = {}) const;
    // The two simplest experiments.
    std::optional<Report> report(const Start& start, SeedRange seeds) const;
    std::optional<PairedReport> compare(const Start& before, const Start& after,
                                        SeedRange seeds) const;
};

} // namespace frostline
