#pragma once

#include "core/lab/report.h"

namespace frostline {

/// What can be said of a difference. `Unknown` is for a figure that only one version has.
enum class Verdict { Identical, WithinNoise, Higher, Lower, Unknown };
/// The labels are plain words, such as "within noise".
std::span<const EnumName> namesOf(Verdict);

inline bool isClear(Verdict verdict) {
    return verdict == Verdict::Higher || verdict == Verdict::Lower;
}

/// A verdict, with the chance that luck alone would make so large a difference.
struct TestedVerdict {
    double chanceOfLuck = 1;
    Verdict* verdict = nullptr;
};

/// Benjamini and Yekutieli's procedure, which holds however the tests depend on each other. It
/// takes back the verdicts that could be luck among so many.
void allowForNumber(std::vector<TestedVerdict> tests);

struct PairedSummary {
    PairedTally tally;
    /// By how much the value rose, of the seeds on which it changed.
    Extremes seeds;
};

/// Two versions of a design, played on the same seeds.
struct PairedReport {
    Report before;
    Report after;
    /// Those that had a trial in either.
    std::map<Figure, PairedSummary> figures;

    void add(Seed seed, const Observations& observedBefore, const Observations& observedAfter);
    PairedReport& operator+=(const PairedReport& other);

    std::int64_t stalledRuns() const { return before.stalledRuns() + after.stalledRuns(); }

    /// After less before.
    std::optional<Estimate> difference(const Figure& figure) const;
    /// For a figure that was asked about before the seeds were played.
    Verdict verdict(const Figure& figure) const;
    /// For every figure, to be read as a list. Of those that it finds higher or lower, no more than
    /// one in twenty should be luck. The figures that were `asked` about are a list of their own.
    std::map<Figure, Verdict> verdicts(std::span<const Figure> asked = {}) const;
};

} // namespace frostline
