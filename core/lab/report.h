#pragma once

#include "core/lab/run_observer.h"

#include <map>

namespace frostline {

struct SeedValue {
    Seed seed;
    double value = 0;

    friend bool operator==(SeedValue, SeedValue) = default;
};

/// The seeds with the highest and the lowest values, the most extreme first and then by seed.
/// They come out the same in whatever order and grouping the seeds arrive.
struct Extremes {
    static constexpr std::size_t most = 10;

    std::vector<SeedValue> highest;
    std::vector<SeedValue> lowest;

    void add(SeedValue seed);
    Extremes& operator+=(const Extremes& other);

    friend bool operator==(const Extremes&, const Extremes&) = default;
};

/// All that is kept of one figure, however many seeds there are.
struct Summary {
    Tally tally;
    Extremes seeds;

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// What a bot's runs, or single fights, of some seeds came to.
struct Report {
    std::int64_t runs = 0;
    /// Only those that had a trial.
    std::map<Figure, Summary> figures;

    void add(Seed seed, const Observations& observations);
    /// Exact: the sum is the report of both sets of seeds.
    Report& operator+=(const Report& other);

    // Both are empty for a figure that had no trial.
    Summary summary(const Figure& figure) const;
    Tally tally(const Figure& figure) const;
    std::optional<Estimate> estimate(const Figure& figure) const;
    /// They count as not won, so whoever shows a report must say that there are some.
    std::int64_t stalledRuns() const { return tally({Measure::StallRate}).amount; }
    /// The seeds that were left out for a floor which cannot be generated.
    std::int64_t failedFloors() const { return tally({Measure::FloorFailureRate}).amount; }
    /// In order. Causes that killed nobody are left out.
    std::vector<Figure> figuresOf(Measure measure) const;

    friend bool operator==(const Report&, const Report&) = default;
};

} // namespace frostline
