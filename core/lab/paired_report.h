#pragma once

#include "core/lab/report.h"

namespace frostline {

/// What can be said of a difference. `Unknown` is for a figure that only one version has.
enum class Verdict { Identical, WithinNoise, Higher, Lower, Unknown };
/// The labels are plain words, such as "within noise".
std::span<const EnumName> namesOf(Verdict);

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

    /// After less before.
    std::optional<Estimate> difference(const Figure& figure) const;
    Verdict verdict(const Figure& figure) const;
};

} // namespace frostline
